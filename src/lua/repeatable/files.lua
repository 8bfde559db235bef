-- In a repeatable run, sends the paths that Lua's own functions accept through the file overlay (see
-- files/file_overlay.hpp). The overlay records the files that the game reads, and may redirect a write to a copy. This
-- script does not wrap io.open, io.lines, dofile and loadfile, because the API has reasons of its own to wrap them. It
-- offers what those wrappers need in `private.overlay_files`.

---@type table, table
local _, private = ...

local error, find, ipairs, pcall, select, sub, type = error, string.find, ipairs, pcall, select, string.sub, type
local file_type, open, remove, rename = io.type, io.open, os.remove, os.rename

---@alias Access "probe"|"load"|"read"|"append"|"replace"|"unlink"

local files = {}
private.overlay_files = files

-- This is set while a test's own code is calling a file function.
local is_direct = false

---@param succeeded boolean
---@param ... any
---@return any ...
local function end_direct_call(succeeded, ...)
  is_direct = false
  if not succeeded then error((...), 0) end
  return ...
end

-- What the game does with a file is undone after a test, but a test may write a report of its own.
---@param action function io.open, io.output, os.remove or os.rename
---@return function
function private.on_real_files(action)
  return function(...)
    is_direct = true
    return end_direct_call(pcall(action, ...))
  end
end

-- Returns the path that is really to be used for a name, and tells the overlay of the access.
---@param name any
---@param access Access
---@param makes_folders? boolean
---@return any path
local function resolve(name, access, makes_folders)
  if type(name) ~= "string" then return name end
  -- A replay keeps the game's path as it was typed, though the game may now be elsewhere.
  local typed = private.typed_game_path
  if typed and sub(name, 1, #typed + 1) == typed .. "/" then name = private.game_path() .. sub(name, #typed + 1) end
  return private.io_path(name, access, makes_folders or private.has_skipped_command == true, is_direct)
end

-- Restores the game's own name for a file in an error message that has the path of a copy.
---@param name any
---@param path any
---@param ... any the results of a call on that path
---@return any result, any message, any ...
local function with_own_name(name, path, ...)
  local result, message = ...
  if result or name == path or type(message) ~= "string" then return ... end
  local first, last = find(message, path, 1, true)
  if not first then return ... end
  return result, sub(message, 1, first - 1) .. name .. sub(message, last + 1), select(3, ...)
end

-- The outcome is recorded, since it depends on folders and permissions that a replay's machine need not share.
---@param name string
---@param mode string
---@return file*? file, string? message, integer? code
local function open_to_write(name, mode)
  if find(mode, "^r") or find(mode, "^a.*%+") then resolve(name, "read") end
  local access, file = find(mode, "^w") and "replace" or "append", nil
  ---@param makes_folders boolean
  ---@return string? message, integer? code
  local function try(makes_folders)
    local path = resolve(name, access, makes_folders)
    local opened, message, code = with_own_name(name, path, open(path, mode))
    file = opened
    return message, code
  end
  local message, code = private.ask("open " .. name, try, false)
  if not message and not file then message, code = try(true) end
  if message then return nil, message, code end
  return file
end

---@param file file*
---@return boolean
local function is_open(file) return file_type(file) == "file" end

---@param ... any the results of opening a file
---@return any ...
local function watched(...)
  if ... then private.watch_open_file(..., is_open) end
  return ...
end

---@param name any
---@param mode any
---@return file*? file, string? message, integer? code
function files.open(name, mode)
  if type(name) ~= "string" then return open(name, mode) end
  private.note_open_file()
  if type(mode) == "string" and find(mode, "[wa+]") then return watched(open_to_write(name, mode)) end
  local is_deferred = private.before_first_read and not find(name, "^/dev/")
  local path = resolve(name, is_deferred and "probe" or "read")
  local file, message, code = with_own_name(name, path, open(path, mode))
  if not file then return nil, message, code end
  if is_deferred then private.before_first_read(file, function() resolve(name, "read") end) end
  -- That makes the file a key. It must become one in every run, or --vary would put later keys in another order.
  local _ = { [file] = true }
  return watched(file)
end

-- Unlike `files.open`, this does not put the file into the recording.
---@param name string
---@return file*?
function files.open_to_load(name) return open(resolve(name, "load")) end

-- The outcome is recorded, since it depends on what else a folder holds, and on permissions.
---@param question string
---@param try fun(makes_folders: boolean): true?, string?, integer?
---@return true? succeeded, string? message, integer? code
local function change(question, try)
  local has_tried = false
  local succeeded, message, code = private.ask(question, function()
    has_tried = true
    return try(false)
  end)
  if not succeeded then return nil, message, code end
  if not has_tried then try(true) end
  return true
end

rawset(os, "remove", function(name)
  if type(name) ~= "string" then return remove(name) end
  return change("remove " .. name, function()
    local path = resolve(name, "unlink")
    return with_own_name(name, path, remove(path))
  end)
end)

rawset(os, "rename", function(name, new_name)
  if type(name) ~= "string" or type(new_name) ~= "string" then return rename(name, new_name) end
  -- Renaming a file to its own name is the usual way to ask whether it exists.
  if name == new_name then
    local path = resolve(name, "probe")
    return with_own_name(name, path, rename(path, path))
  end
  return change("rename " .. name, function(makes_folders)
    resolve(name, "load")
    local path = resolve(name, "unlink")
    return with_own_name(name, path, rename(path, resolve(new_name, "unlink", makes_folders)))
  end)
end)

local output = io.output
rawset(io, "output", function(...)
  if type((...)) ~= "string" then return output(...) end
  local file, message = open_to_write(..., "w")
  if not file then error("bad argument #1 to 'output' (" .. message .. ")", 2) end
  return output(file)
end)

---@param name string
---@return string path
function files.data_path(name) return resolve(name, "read") end

-- Raises an error for a file that a replay must not run.
---@param name string
---@return string path
function files.code_path(name)
  local path = resolve(name, "load")
  private.vet_file(path, name)
  return path
end

local redirect = private.redirect_path
redirect(io, "input", files.data_path)
redirect(package, "loadlib", files.code_path)
if private.has_ffi then
  redirect(require("ffi"), "load", function(name) return find(name, "[/\\]") and files.code_path(name) or name end)
end

-- Windows cannot open a fixed path, so there each template is tried in its real form.
if jit.os == "Windows" then
  local search_path, gmatch = package.searchpath, string.gmatch
  rawset(package, "searchpath", function(name, templates, separator, replacement)
    for template in gmatch(type(templates) == "string" and templates or "", "[^;]+") do
      local real = private.on_disk(template)
      local file = search_path(name, real, separator, replacement)
      local fixed_start = real ~= template and find(template, "?", 1, true)
      if file and not fixed_start then return real == template and file or template end
      if file then return sub(template, 1, fixed_start - 1) .. sub(file, find(real, "?", 1, true) or 1) end
    end
    return search_path(name, templates, separator, replacement)
  end)
end

---@param search function one of Lua's own searchers
---@param paths string the field of `package` that it reads
---@param name string
---@return function|string|nil
local function search_on_disk(search, paths, name)
  local templates = package[paths]
  package[paths] = private.on_disk(templates)
  local succeeded, result = pcall(search, name)
  package[paths] = templates
  if not succeeded then error(result, 0) end
  return result
end

-- Lua's own searchers open files themselves, and a game may have pointed them at its save folder. The last one looks
-- for "a.b" in the library "a".
for index, paths in ipairs({ "path", "cpath", "cpath" }) do
  local search, search_path = package.loaders[index + 1], package.searchpath
  package.loaders[index + 1] = function(name)
    local module = index == 3 and string.match(name, "^[^.]*") or name
    local file = type(package[paths]) == "string" and search_path(module, package[paths])
    if file then private.vet_file(private.io_path(file, "load", false, false), file) end
    if file and private.on_disk(file) ~= file then return search_on_disk(search, paths, name) end
    return search(name)
  end
end
