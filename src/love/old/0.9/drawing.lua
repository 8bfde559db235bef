-- Clearing, blending, stencils, points and text as in 0.9.

---@type table, table
local love, private = ...

local graphics, v11, Font = love.graphics, private.unchanged.graphics, debug.getregistry().Font
local floor, tonumber = math.floor, tonumber

function graphics.clear() return v11.clear(v11.getBackgroundColor()) end

---@type fun(mode: string, alpha_mode?: string)
local set_blend_mode = graphics.setBlendMode
local new_modes = { additive = "add", subtractive = "subtract", multiplicative = "multiply" }
local old_modes = { add = "additive", subtract = "subtractive", multiply = "multiplicative" }

---@param mode string
---@return nil
function graphics.setBlendMode(mode)
  if mode == "premultiplied" then return set_blend_mode("alpha", "premultiplied") end
  return set_blend_mode(new_modes[mode] or mode)
end

---@return string
function graphics.getBlendMode()
  local mode, alpha_mode = v11.getBlendMode()
  return mode == "alpha" and alpha_mode == "premultiplied" and "premultiplied" or old_modes[mode] or mode
end

local stencil, set_stencil_test = graphics.stencil, graphics.setStencilTest
for name, comparison in pairs({ setStencil = "greater", setInvertedStencil = "equal" }) do
  ---@param draw? function
  graphics[name] = function(draw)
    set_stencil_test()
    if draw == nil then return end
    stencil(draw, "replace", 1)
    set_stencil_test(comparison, 0)
  end
end

local point_style = "smooth"

---@param style "rough"|"smooth"
function graphics.setPointStyle(style)
  if style ~= "rough" and style ~= "smooth" then error("Invalid point style: " .. tostring(style), 2) end
  point_style = style
end

function graphics.getPointStyle() return point_style end

-- A smooth point is round, which shows only when it is large. The transform does not change a point's size.
function graphics.point(x, y)
  local size = v11.getPointSize()
  if point_style == "rough" or size <= 2 then return v11.points(x, y) end
  x, y = v11.transformPoint(x, y)
  v11.push()
  v11.origin()
  v11.circle("fill", x, y, size / 2)
  v11.pop()
end

local function rounded(value) return tonumber(value) and floor(value + 0.5) or value end

for _, name in ipairs({ "print", "printf" }) do
  local print = graphics[name]
  graphics[name] = function(text, x, y, ...) return print(text, rounded(x), rounded(y), ...) end
end

local get_wrap = Font.getWrap

---@param text string
---@param limit number
---@return number width, integer lines
function Font:getWrap(text, limit)
  local width, lines = get_wrap(self, text, limit)
  return width, #lines
end
