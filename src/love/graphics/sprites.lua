-- The usual cases of draw and setColor, with no call at all: compiled code writes the record itself. Each must give the
-- very same bits as the C++, which still gets every other case.

---@type table, table
local _, private = ...

local ffi, bit = require("ffi"), require("bit")
local cast, tonumber, metatable_of = ffi.cast, tonumber, debug.getmetatable
local abs, min, max, bor, lshift = math.abs, math.min, math.max, bit.bor, bit.lshift

-- Without names, which a game's own declarations could clash with.
local Record = ffi.typeof([[struct {
  float points[8];
  struct __attribute__((packed)) { uint64_t low, high; } source;
  int32_t color, texture_and_form;
}]])
local Cursor = ffi.typeof("struct { $ *next, *last; int32_t *run_count; } *", Record)
-- What a userdata begins with: its Cutout or TextureFace.
local Proxy = ffi.typeof("struct { uint64_t low, high; float width, height; uint64_t batch; uint16_t index; } **")
local Float, Int = ffi.typeof("float"), ffi.typeof("int")

local parts = { private.sprite_parts() }
local cursor = cast(Cursor, parts[1]) --[[@as { next: any, last: any, run_count: integer[] }]]
local batch, matrix = cast("uint64_t *", parts[2]), cast("float *", parts[3])
local matrix_bits = cast("int32_t *", matrix)
local color, tint = cast("float *", parts[4]), cast("int32_t *", parts[5])
local textured, turned, largest_angle = lshift(parts[6], 16), lshift(parts[7], 16), parts[8]

local Image, Canvas, Quad = debug.getregistry().Image, debug.getregistry().Canvas, debug.getregistry().Quad

-- As draw_placed in drawable.cpp.
---@param texture userdata
---@param quad userdata? none for the whole texture
---@param x number
---@param y number
---@param angle number
---@param sx number
---@param sy number
---@param ox number
---@param oy number
---@param kx number
---@param ky number
---@return boolean
local function add(texture, quad, x, y, angle, sx, sy, ox, oy, kx, ky)
  local kind = metatable_of(texture)
  if kind ~= Image and kind ~= Canvas or quad and metatable_of(quad) ~= Quad then return false end
  local face, part, record = cast(Proxy, texture)[0], cast(Proxy, quad or texture)[0], cursor.next
  if face == nil or part == nil or face.batch ~= batch[0] or record == cursor.last then return false end
  if kx ~= 0 or ky ~= 0 or lshift(bor(matrix_bits[1], matrix_bits[4]), 1) ~= 0 then return false end

  local zoom_x, zoom_y, points, form = matrix[0], matrix[5], record.points, textured
  local across, down = zoom_x * sx, zoom_y * sy
  local width, height = across * part.width, down * part.height
  x, y, ox, oy = zoom_x * x + matrix[12], zoom_y * y + matrix[13], across * ox, down * oy
  if angle == 0 then
    local left, top = x - ox, y - oy
    local right, bottom = left + width, top + height
    points[0], points[1], points[2], points[3] = left, top, right, top
    points[4], points[5], points[6], points[7] = left, bottom, right, bottom
  elseif zoom_x == zoom_y and abs(angle) < largest_angle then
    points[0], points[1], points[2], points[3] = x, y, width, height
    points[4], points[5], points[6], points[7] = ox, oy, angle, 0
    form = turned
  else
    return false
  end
  record.source.low, record.source.high = part.low, part.high
  record.color, record.texture_and_form = tint[0], bor(face.index, form)
  cursor.next, cursor.run_count[0] = record + 1, cursor.run_count[0] + 1
  return true
end

---@param texture userdata
---@param x number
---@param y number
---@param angle number
---@param sx number
---@param sy number
---@param ox number
---@param oy number
---@param kx number
---@param ky number
---@return boolean
local function add_whole(texture, x, y, angle, sx, sy, ox, oy, kx, ky)
  return add(texture, nil, x, y, angle, sx, sy, ox, oy, kx, ky)
end

-- For every float from 0 to 1, this product cuts to the same byte as that of floats does.
---@param index integer
---@param value number
---@return integer bits
local function set_channel(index, value)
  value = tonumber(cast(Float, min(max(value, 0), 1))) --[[@as number]]
  color[index] = value
  return lshift(tonumber(cast(Int, value * 255)) --[[@as integer]], 8 * index)
end

-- As Style::set_color. NaNs are left to it, and so are colours that may be from 0 to 255.
---@param r number
---@param g number
---@param b number
---@param a number
---@return boolean
local function set_color(r, g, b, a)
  local is_usual = r + g + b < 15 and a == a
  if is_usual then tint[0] = bor(set_channel(0, r), set_channel(1, g), set_channel(2, b), set_channel(3, a)) end
  return is_usual
end

---@param graphics table
return function(graphics)
  private.add_twins(graphics, "draw", { add_whole, add })
  private.add_twins(graphics, "setColor", { set_color, set_color })
end
