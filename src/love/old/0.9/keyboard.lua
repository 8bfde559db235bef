-- love.keyboard as in 0.9, where the space bar is " ".

---@type table
local love = ...

local keyboard = love.keyboard
local is_down = keyboard.isDown

local function new_name(key) return key == " " and "space" or key end

---@param key? string
---@param ... any
---@return boolean
local function any_down(key, ...)
  if key == nil then return false end
  if is_down(new_name(key)) then return true end
  return any_down(...)
end
keyboard.isDown = any_down

for _, name in ipairs({ "getKeyFromScancode", "getScancodeFromKey" }) do
  local convert = keyboard[name]
  keyboard[name] = function(key)
    local result = convert(new_name(key))
    return result == "space" and " " or result
  end
end
