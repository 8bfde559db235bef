-- Converts between the old colours, whose components run from 0 to 255 ("bytes"), and LÖVE 11's, which run from 0 to 1
-- ("units"). Anything that is not a number passes through unchanged, so that LÖVE 11's function raises the error.

local floor, tonumber, type = math.floor, tonumber, type

---@param value any
---@return any
local function unit(value)
  local number = tonumber(value)
  return number and number / 255 or value
end

-- The result is rounded to a thousandth, so that a getter returns what was set although it was stored as a float.
---@param value number
---@return number
local function byte(value) return floor(value * 255000 + 0.5) / 1000 end

---@param r number|number[] red, or the whole colour
---@param g? number
---@param b? number
---@param a? number
---@return number r, number g, number b, number a
local function units(r, g, b, a)
  if type(r) == "table" then r, g, b, a = r[1], r[2], r[3], r[4] end
  return unit(r), unit(g), unit(b), unit(a or 255)
end

---@param r? number
---@param g? number
---@param b? number
---@param a? number
---@return number? r, number? g, number? b, number? a
local function bytes(r, g, b, a)
  if r and g and b and a then return byte(r), byte(g), byte(b), byte(a) end
end

-- Converts each argument that is a table, and leaves the others.
---@param ... any
---@return any ...
local function unit_tables(...)
  local list, count = { ... }, select("#", ...)
  for index = 1, count do
    if type(list[index]) == "table" then list[index] = { units(list[index]) } end
  end
  return unpack(list, 1, count)
end

---@param text any a string, or a list of colours and strings
---@return any
local function unit_text(text)
  if type(text) ~= "table" then return text end
  local copy = {}
  for index, part in ipairs(text) do
    copy[index] = type(part) == "table" and { units(part) } or part
  end
  return copy
end

return { unit = unit, byte = byte, units = units, bytes = bytes, unit_tables = unit_tables, unit_text = unit_text }
