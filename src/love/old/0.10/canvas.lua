-- Canvases as in 0.10. Each has a stencil buffer, and a canvas may stay active during calls such as present, for which
-- LÖVE 11 raises an error.

---@type table, table
local love, private = ...

local graphics, v11, Canvas = love.graphics, private.unchanged.graphics, debug.getregistry().Canvas
local get_canvas, set_canvas = v11.getCanvas, v11.setCanvas

---@param width? integer
---@param height? integer
---@param format? string
---@param msaa? integer
---@return userdata
function graphics.newCanvas(width, height, format, msaa)
  local settings = type(format) == "table" and format
    or { format = format == "srgb" and "srgba8" or format, msaa = msaa, dpiscale = 1 }
  return v11.newCanvas(width or v11.getWidth(), height or v11.getHeight(), settings)
end

---@return table<string, boolean>
function graphics.getCanvasFormats()
  local formats = v11.getCanvasFormats()
  formats.srgb = formats.srgba8
  return formats
end

-- Stencil buffers cost memory and time, so they are requested only once the game has used the stencil.
local uses_stencil = false

---@param first? userdata|userdata[]
---@param ... any
---@return nil
local function activate(first, ...)
  if first == nil then return set_canvas() end
  if not uses_stencil then return set_canvas(first, ...) end
  local targets = type(first) == "table" and { unpack(first) } or { first, ... }
  targets.stencil = true
  return set_canvas(targets)
end
graphics.setCanvas = activate

for _, name in ipairs({ "stencil", "setStencilTest" }) do
  local action = v11[name]
  graphics[name] = function(first, ...)
    if first == nil then return action() end
    uses_stencil = true
    activate(get_canvas())
    return action(first, ...)
  end
end

-- LÖVE 11 would read a number in the last argument as a value to clear the stencil to.
---@type function
local stencil = graphics.stencil
function graphics.stencil(draw, action, value, keeps) return stencil(draw, action, value, keeps and true or false) end

---@param active userdata[]
---@param succeeded boolean
---@param ... any
---@return any ...
local function restore(active, succeeded, ...)
  activate(unpack(active))
  if not succeeded then error(..., 0) end
  return ...
end

---@param draw function
---@param ... any
function Canvas:renderTo(draw, ...)
  local active = { get_canvas() }
  activate(self)
  restore(active, pcall(draw, ...))
end

-- Wraps a function so that no canvas is active while it runs.
---@param action function
---@return function
local function without_canvas(action)
  return function(...)
    if not get_canvas() then return action(...) end
    local active = { get_canvas() }
    set_canvas()
    return restore(active, pcall(action, ...))
  end
end

graphics.present = without_canvas(v11.present)
if love.event then love.event.pump = without_canvas(love.event.pump) end
if love.window then
  love.window.setMode = without_canvas(love.window.setMode)
  love.window.setFullscreen = without_canvas(love.window.setFullscreen)
end

local read = without_canvas(Canvas.newImageData)

---@param x? integer
---@param y? number
---@param width? integer
---@param height? integer
---@return userdata
function Canvas:newImageData(x, y, width, height)
  if x == nil then return read(self) end
  return read(self, 1, 1, x, y, width, height)
end

---@param keeps_alpha? boolean
---@return userdata
function graphics.newScreenshot(keeps_alpha)
  return keeps_alpha and private.screen_pixels_with_alpha() or private.screen_pixels()
end
