-- ImageData:mapPixel, in Lua so that the JIT compiles the game's function into the loop.

---@type table, table
local _, private = ...

local ffi = require("ffi")
local floor, jit_status, lease_pixels, type = math.floor, require("jit").status, private.lease_pixels, type

local ImageData = debug.getregistry().ImageData
local get_pixel, set_pixel = ImageData.getPixel, ImageData.setPixel

---@alias PixelFunction fun(x: integer, y: integer, r: number, g: number, b: number, a: number): ...: number

---@param share number
---@return number
local function byte(share) return share > 0 and (share < 1 and share * 255 + 0.5 or 255) or 0 end

---@param bytes ffi.cdata* the row's first byte
---@param change PixelFunction
---@param y integer
---@param left integer
---@param right integer
local function map_bytes(bytes, change, y, left, right)
  for x = left, right do
    local at = x * 4
    local r, g, b, a = change(x, y, bytes[at] / 255, bytes[at + 1] / 255, bytes[at + 2] / 255, bytes[at + 3] / 255)
    if type(r) ~= "number" or type(g) ~= "number" or type(b) ~= "number" then
      error("bad result from the function given to ImageData:mapPixel (expected number)", 3)
    end
    bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3] = byte(r), byte(g), byte(b), byte(a or 1)
  end
end

---@param value any
---@param default integer
---@param position integer
---@return integer
local function whole(value, default, position)
  if value == nil then return default end
  if type(value) == "number" then return floor(value) end
  error(("bad argument #%d to ImageData:mapPixel (expected number)"):format(position), 3)
end

---@param change PixelFunction
---@param left? number
---@param top? number
---@param width? number
---@param height? number
function ImageData:mapPixel(change, left, top, width, height)
  local lease, full_width, full_height, format, address = lease_pixels(self)
  if type(change) ~= "function" then error("bad argument #1 to ImageData:mapPixel (expected function)", 2) end
  left, top = whole(left or 0, 0, 2), whole(top or 0, 0, 3)
  local right, bottom = left + whole(width, full_width, 4) - 1, top + whole(height, full_height, 5) - 1
  local fits = left >= 0 and top >= 0 and right < full_width and bottom < full_height and right >= 0 and bottom >= 0
  if not (fits and left < full_width and top < full_height) then error("Invalid rectangle dimensions", 2) end

  -- Without the JIT, the FFI is the slower way.
  local bytes = format == "rgba8" and jit_status() and ffi.cast("uint8_t*", address)
  for y = top, bottom do
    if bytes then
      map_bytes(bytes + y * full_width * 4, change, y, left, right)
    else
      for x = left, right do set_pixel(self, x, y, change(x, y, get_pixel(self, x, y))) end
    end
  end
  lease:release()
end
