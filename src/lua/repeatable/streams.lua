-- Intercepts each read of an open file, in a run that has a journal. What comes from a pipe or standard input is
-- recorded as it is read. An ordinary file goes into the recording only at its first read, because a game may open a
-- file just to see whether it exists.

---@type table, table
local _, private = ...

local methods = getmetatable(io.stdin).__index
local read, lines, io_read, io_lines, input = methods.read, methods.lines, io.read, io.lines, io.input
local ask, select, unpack = private.ask, select, unpack

-- Standard input is no key here: that would give it a place in the order of keys, which it has in no other run.
local stdin = io.stdin
---@type table<file*, string>
local questions = setmetatable({}, { __mode = "k" })
---@type table<file*, function>
local first_reads = setmetatable({}, { __mode = "k" })

---@param file file*
---@param question string the name under which its reads are recorded
function private.record_reads(file, question) questions[file] = question end

---@param file file*
---@param action function
function private.before_first_read(file, action) first_reads[file] = action end

-- Call this before each read. The result is nil unless the file's reads are recorded.
---@param file any
---@return string? question
local function prepare(file)
  local action = first_reads[file]
  if action then
    first_reads[file] = nil
    action()
  end
  return file == stdin and "stdin" or questions[file]
end

---@param file file*
---@param ... any the formats
---@return function
local function recorded_lines(file, ...)
  local formats, count = { ... }, select("#", ...)
  return function() return ask(prepare(file), read, file, unpack(formats, 1, count)) end
end

function methods.read(...)
  local question = prepare((...))
  if question then return ask(question, read, ...) end
  return read(...)
end

function methods.lines(...)
  if prepare((...)) then return recorded_lines(...) end
  return lines(...)
end

rawset(io, "read", function(...)
  local question = prepare(input())
  if question then return ask(question, io_read, ...) end
  return io_read(...)
end)

rawset(io, "lines", function(...)
  if ... == nil and prepare(input()) then return recorded_lines(input()) end
  return io_lines(...)
end)
