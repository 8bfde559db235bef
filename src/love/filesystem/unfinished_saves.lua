-- A game need not close a File, so one that is left open replaces the old save by itself. That must not happen when an
-- error has cut the writing short. LuaJIT tells nobody of an error that the game catches, so pcall, xpcall and
-- coroutine.resume are wrapped to see it.

---@type table, table
local _, private = ...

local pcall, resume, xpcall = pcall, coroutine.resume, xpcall

-- The Files that have been opened for writing, in order.
---@type table<integer, userdata>
local files, file_count = setmetatable({}, { __mode = "v" }), 0

---@param file userdata
function private.note_file_opened(file)
  file_count = file_count + 1
  files[file_count] = file
end

---@param first integer the number of the first File that the error concerns
function private.abandon_saves(first)
  for number = first, file_count do
    if files[number] then private.abandon_save(files[number]) end
  end
end

---@param earlier_count integer of the Files, when the protected call began
---@param succeeded boolean
---@param ... any
---@return boolean, any ...
local function conclude(earlier_count, succeeded, ...)
  if not succeeded and file_count > earlier_count then private.abandon_saves(earlier_count + 1) end
  return succeeded, ...
end

-- These count the calls in progress, and must not find a wrapper among them.
local counts_levels = {}
for _, action in ipairs({ error, getfenv, setfenv, debug.getinfo, debug.getlocal, debug.setlocal, debug.traceback }) do
  counts_levels[action] = true
end

-- A tail call leaves no trace of the wrapper, so a wrong argument is reported at the game's line.
---@param ... any
---@return boolean, any ...
function _G.pcall(...)
  local action = ...
  if action == nil or counts_levels[action] then return pcall(...) end
  return conclude(file_count, pcall(...))
end

local type = type

---@param ... any
---@return boolean, any ...
function _G.xpcall(...)
  local action, handler = ...
  if type(handler) ~= "function" or counts_levels[action] then return xpcall(...) end
  return conclude(file_count, xpcall(...))
end

---@param ... any
---@return boolean, any ...
rawset(coroutine, "resume", function(...)
  if type((...)) ~= "thread" then return resume(...) end
  return conclude(file_count, resume(...))
end)
