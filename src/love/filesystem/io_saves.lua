-- Games also save with io.open, which empties the old file at once. So its content is kept until the frame ends, and
-- put back if an error stops the game while the new one is still open. A log is left alone, as it tells of the error.

---@type table, table
local _, private = ...

local setmetatable, weak_values = setmetatable, { __mode = "v" }
local open, file_type, find, lower, next, type = io.open, io.type, string.find, string.lower, next, type

-- The handles are weak, since a game may leave it to the collector to close a file.
---@type table<string, { file: file*?, content: string }>
local replaced, frame = {}, -1

rawset(io, "open", function(...)
  local name, mode = ...
  local is_save = type(name) == "string" and type(mode) == "string" and find(mode, "^w")
    and not find(lower(name), "log[^/]*$")
  local content = is_save and private.content_to_restore(name)
  if not content then return open(...) end
  local file, message, code = open(...)
  if not file then return nil, message, code end
  if frame ~= private.frames_ended() then replaced, frame = {}, private.frames_ended() end
  replaced[name] = setmetatable({ file = file, content = content }, weak_values)
  return file
end)

function private.restore_io_saves()
  if frame ~= private.frames_ended() then return end
  for name, save in next, replaced do
    if file_type(save.file) == "file" then private.restore_content(name, save.content) end
  end
  replaced = {}
end
