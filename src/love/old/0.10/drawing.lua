-- Colours, text, blending, sprite batches and particles as in 0.10.

---@type table, table
local love, private = ...

local graphics, v11, types = love.graphics, private.unchanged.graphics, debug.getregistry()
local colour = private.run_script("old/colour")
local unit, units, bytes, unit_text = colour.unit, colour.units, colour.bytes, colour.unit_text

local set_colour, get_colour, print, printf = v11.setColor, v11.getColor, v11.print, v11.printf

function graphics.setColor(r, g, b, a) return set_colour(units(r, g, b, a)) end
function graphics.getColor() return bytes(get_colour()) end
function graphics.setBackgroundColor(r, g, b, a) return v11.setBackgroundColor(units(r, g, b, a)) end
function graphics.getBackgroundColor() return bytes(v11.getBackgroundColor()) end
function graphics.print(text, ...) return print(unit_text(text), ...) end
function graphics.printf(text, ...) return printf(unit_text(text), ...) end

---@param first? number|number[] red, or the first canvas's colour
---@param ... any
---@return nil
function graphics.clear(first, ...)
  if first == nil then return v11.clear() end
  if type(first) == "table" then return v11.clear(colour.unit_tables(first, ...)) end
  return v11.clear(units(first, ...))
end

---@param first number|number[]|number[][] in the last form, each point may have a colour
---@param ... any
---@return nil
function graphics.points(first, ...)
  if type(first) ~= "table" or type(first[1]) ~= "table" then return v11.points(first, ...) end
  local points = {}
  for index, point in ipairs(first) do
    points[index] = { point[1], point[2], unit(point[3]), unit(point[4]), unit(point[5]), unit(point[6]) }
  end
  return v11.points(points)
end

---@param mode string
---@param alpha_mode? string
---@return nil
function graphics.setBlendMode(mode, alpha_mode)
  return v11.setBlendMode(mode, mode == "multiply" and "premultiplied" or alpha_mode)
end

function graphics.intersectScissor(x, ...)
  if x == nil then return v11.setScissor() end
  return v11.intersectScissor(x, ...)
end

function graphics.newText(font, text) return v11.newText(font, unit_text(text)) end

local Text = types.Text
for _, name in ipairs({ "add", "addf", "set", "setf" }) do
  local method, clear = Text[name], name:find("set") and Text.clear
  Text[name] = function(self, text, ...)
    if text == nil and clear then return clear(self) end
    return method(self, unit_text(text), ...)
  end
end

local SpriteBatch = types.SpriteBatch
local set_batch_colour, get_batch_colour = SpriteBatch.setColor, SpriteBatch.getColor

function SpriteBatch:setColor(r, g, b, a)
  if r == nil then return set_batch_colour(self) end
  return set_batch_colour(self, units(r, g, b, a))
end

function SpriteBatch:getColor() return bytes(get_batch_colour(self)) end

SpriteBatch.setBufferSize = private.resize_batch

local ParticleSystem = types.ParticleSystem
local set_colours, get_colours = ParticleSystem.setColors, ParticleSystem.getColors

---@param ... number|number[] four numbers or a table for each colour
---@return nil
function ParticleSystem:setColors(...)
  if type(...) == "table" then return set_colours(self, colour.unit_tables(...)) end
  local components = { ... }
  for index, value in ipairs(components) do
    components[index] = unit(value)
  end
  return set_colours(self, unpack(components))
end

---@return number[] ...
function ParticleSystem:getColors()
  local colours = { get_colours(self) }
  for index, each in ipairs(colours) do
    colours[index] = { bytes(unpack(each)) }
  end
  return unpack(colours)
end
