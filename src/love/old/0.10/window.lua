-- love.window as in 0.10, where vsync is a boolean and all sizes are in pixels.

---@type table, table
local love, private = ...

local v11 = private.unchanged.window

---@param width? integer
---@param height? integer
---@param flags? table
---@return boolean
function love.window.setMode(width, height, flags)
  if type(flags) ~= "table" then return v11.setMode(width, height, flags) end
  local settings = private.copy(flags, { usedpiscale = false })
  if flags.vsync ~= nil then settings.vsync = flags.vsync and 1 or 0 end
  return v11.setMode(width, height, settings)
end

---@return integer width, integer height, table flags
function love.window.getMode()
  local width, height, flags = v11.getMode()
  flags.vsync = flags.vsync ~= 0
  return width, height, flags
end
