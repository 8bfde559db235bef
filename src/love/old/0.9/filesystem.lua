-- love.filesystem as in 0.9.

---@type table, table
local love, private = ...

local v11 = private.unchanged.filesystem

---@param folder string
---@param visit? fun(name: string)
---@return string[]
function love.filesystem.getDirectoryItems(folder, visit)
  local names = v11.getDirectoryItems(folder)
  if not visit then return names end
  for _, name in ipairs(names) do
    visit(name)
  end
  return names
end

---@param name string
---@param order? boolean|"first"|"last"
---@return nil
function love.filesystem.setIdentity(name, order) return v11.setIdentity(name, order ~= "first" and order and true) end
