-- love.mouse as in 0.9, where buttons have names.

---@type table
local love = ...

---@type fun(button: number): boolean
local is_down = love.mouse.isDown
local numbers = { l = 1, r = 2, m = 3, x1 = 4, x2 = 5 }

---@param button? string
---@param ... any
---@return boolean
local function any_down(button, ...)
  if button == nil then return false end
  local number = numbers[button] or tonumber(button)
  if number and is_down(number) then return true end
  return any_down(...)
end
love.mouse.isDown = any_down
