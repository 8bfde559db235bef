-- love.filesystem as in 0.10.

---@type table, table
local love, private = ...

local v11 = private.unchanged.filesystem

---@param ... any
---@return userdata
function love.filesystem.newFileData(...)
  local contents, name, decoder = ...
  if decoder == nil then return v11.newFileData(...) end
  if decoder == "base64" then contents = require("love.data").decode("string", "base64", contents) end
  return v11.newFileData(contents, name)
end

---@param name string
---@return integer? size, string? message
function love.filesystem.getSize(name)
  local info = v11.getInfo(name)
  if not info then return nil, ("Could not open file %s. Does not exist."):format(name) end
  return info.size or 0
end
