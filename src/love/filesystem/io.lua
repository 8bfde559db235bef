-- Wraps those of Lua's own functions that open a file by name: io.open, io.lines, dofile and loadfile. Each has this
-- one wrapper, which does up to three things:
--
-- 1. A game that reads its files with these functions was always started from its own folder. So a relative name that
--    is not in the working directory is looked for in the game's folder.
-- 2. Games also save with io.open, which empties the old file at once. So the old content is kept until the frame ends,
--    and put back if an error stops the game while the file is still open.
-- 3. In a repeatable run, the call then goes through the file overlay: see lua/repeatable/files.lua.

---@type table, table
local _, private = ...

local file_type, find, lower, next = io.type, string.find, string.lower, next
local setmetatable, type = setmetatable, type

---@class FileFunctions
---@field open fun(name: any, mode: any): file*?, string?, integer?
---@field open_to_load? fun(name: string): file*?
---@field data_path fun(name: string): string returns the path from which to read data
---@field code_path fun(name: string): string returns the path from which to load code

local function unchanged(name) return name end

---@type FileFunctions
local files = private.overlay_files or { open = io.open, data_path = unchanged, code_path = unchanged }
local open = files.open

---@param name string
---@return boolean
local function is_readable(name)
  local file = (files.open_to_load or open)(name)
  return file ~= nil and file:close() == true
end

local game_folder = private.source() .. "/"

---@param name string
---@return string
local function locate(name)
  local is_in_game = name ~= "" and not private.is_rooted(name) and not is_readable(name)
    and is_readable(game_folder .. name)
  return is_in_game and game_folder .. name or name
end

private.redirect_path(io, "lines", function(name) return files.data_path(locate(name)) end)
for _, key in ipairs({ "dofile", "loadfile" }) do
  private.redirect_path(_G, key, function(name) return files.code_path(locate(name)) end)
end

-- The files that were emptied in the frame `backup_frame`, by name. A backup holds its file weakly, since a game may
-- leave it to the garbage collector to close a file.
---@type table<string, { file: file*?, content: string }>
local backups, backup_frame = {}, -1
local weak_values = { __mode = "v" }

rawset(io, "open", function(name, mode)
  if type(name) ~= "string" then return open(name, mode) end
  if mode == nil or mode == "r" or mode == "rb" then return open(locate(name), mode) end
  -- A log is not put back, because its new content may describe the error.
  local is_save = type(mode) == "string" and find(mode, "^w") and not find(lower(name), "log[^/\\]*$")
  local content = is_save and private.content_to_restore(name)
  if not content then return open(name, mode) end
  local file, message, code = open(name, mode)
  if not file then return nil, message, code end
  if backup_frame ~= private.frames_ended() then backups, backup_frame = {}, private.frames_ended() end
  backups[name] = setmetatable({ file = file, content = content }, weak_values)
  return file
end)

-- Windows' own function gives a name at the top of the drive, where few users may write.
if jit.os == "Windows" and not private.is_repeatable then rawset(os, "tmpname", private.temporary_file) end

function private.restore_io_saves()
  if backup_frame ~= private.frames_ended() then return end
  for name, backup in next, backups do
    if file_type(backup.file) == "file" then private.restore_content(name, backup.content) end
  end
  backups = {}
end
