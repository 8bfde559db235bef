-- love.keyboard as in 0.10, where a key that does not exist is simply not down.

---@type table
local love = ...

for _, name in ipairs({ "isDown", "isScancodeDown" }) do
  local is_down = love.keyboard[name]
  ---@type table<string, boolean>
  local exists = {}

  ---@param key? string|string[]
  ---@param ... any
  ---@return boolean
  local function any_down(key, ...)
    if key == nil then return false end
    if type(key) == "table" then return any_down(unpack(key)) end
    if exists[key] == nil then exists[key] = pcall(is_down, key) end
    if exists[key] and is_down(key) then return true end
    return any_down(...)
  end
  love.keyboard[name] = any_down
end
