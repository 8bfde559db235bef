-- Under --watch, a file that the game writes itself must not count as an edit.

---@type table, table
local _, private = ...

local find, type = string.find, type

---@param library table
---@param name string
---@param file_written fun(first: any, second: any): any
local function report_writes(library, name, file_written)
  local original = library[name]
  library[name] = function(...)
    local file = file_written(...)
    if type(file) == "string" then private.send_written_file(file) end
    return original(...)
  end
end

report_writes(io, "open", function(file, mode) return type(mode) == "string" and find(mode, "[wa+]") and file end)
report_writes(io, "output", function(file) return file end)
report_writes(os, "rename", function(_, file) return file end)
report_writes(os, "remove", function(file) return file end)
