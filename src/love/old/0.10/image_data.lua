-- ImageData as in 0.10, whose components are integers from 0 to 255.

---@type table
local love = ...

local floor, tonumber, type = math.floor, tonumber, type
local ImageData, new_image_data = debug.getregistry().ImageData, love.image.newImageData
local get_pixel, set_pixel, map_pixel = ImageData.getPixel, ImageData.setPixel, ImageData.mapPixel

---@param value any
---@return any
local function unit(value)
  local number = tonumber(value)
  return number and floor(number) / 255 or value
end

local function units(r, g, b, a) return unit(r), unit(g), unit(b), unit(a or 255) end

local function bytes(r, g, b, a)
  return floor(r * 255 + 0.5), floor(g * 255 + 0.5), floor(b * 255 + 0.5), floor(a * 255 + 0.5)
end

function ImageData:getPixel(x, y) return bytes(get_pixel(self, x, y)) end

function ImageData:setPixel(x, y, r, g, b, a)
  if type(r) == "table" then r, g, b, a = r[1], r[2], r[3], r[4] end
  return set_pixel(self, x, y, units(r, g, b, a))
end

---@param map fun(x: integer, y: integer, ...: integer): number, number, number, number?
---@param ... any
---@return nil
function ImageData:mapPixel(map, ...)
  if type(map) ~= "function" then return map_pixel(self, map, ...) end
  return map_pixel(self, function(x, y, r, g, b, a) return units(map(x, y, bytes(r, g, b, a))) end, ...)
end

-- In 0.10 the third argument is the pixels, whereas in LÖVE 11 it is their format.
---@param ... any
---@return userdata
function love.image.newImageData(...)
  local width, height, pixels = ...
  if type(pixels) == "string" and #pixels == (tonumber(width) or 0) * (tonumber(height) or 0) * 4 then
    return new_image_data(width, height, "rgba8", pixels)
  end
  local image = new_image_data(...) --[[@as any]]
  if image:getFormat() ~= "rgba16" then return image end
  -- 0.10 decodes every file at 8 bits a channel.
  local converted = new_image_data(image:getDimensions()) --[[@as any]]
  converted:paste(image, 0, 0)
  return converted
end
