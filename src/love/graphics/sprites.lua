-- Fast paths for the common forms of love.graphics.draw and setColor. They make no call into C++: JIT-compiled code
-- writes the draw list's record, or the colour, straight into memory through the FFI. Each returns false for a case
-- that it does not handle, which then goes to the C++ function. Both must write exactly the same bits as the C++, or a
-- frame's hash would depend on what the JIT compiler had compiled.
--
-- Parentheses around a returned call keep it from being a tail call. LuaJIT gives up on a trace that has too many.

---@type table, table
local _, private = ...

local ffi, bit = require("ffi"), require("bit")
local cast, tonumber, metatable_of = ffi.cast, tonumber, debug.getmetatable
local abs, min, max, bor, lshift = math.abs, math.min, math.max, bit.bor, bit.lshift

-- These mirror Record and DrawList::Cursor. They are anonymous, so that they cannot clash with a game's ffi.cdef.
local Record = ffi.typeof([[struct {
  float points[8];
  struct __attribute__((packed)) { uint64_t low, high; } source;
  int32_t color, texture_and_form;
}]])
local Cursor = ffi.typeof("struct { $ *next, *last; int32_t *run_count; } *", Record)
-- An object's userdata begins with a pointer to its SubTexture or ExposedTexture, which is null once it is released.
local Proxy = ffi.typeof("struct { uint64_t low, high; float width, height; uint64_t batch; uint16_t index; } **")
local Float, Int = ffi.typeof("float"), ffi.typeof("int")

local data = { private.sprite_fast_path_data() }
local cursor = cast(Cursor, data[1]) --[[@as { next: any, last: any, run_count: integer[] }]]
local batch, matrix = cast("uint64_t *", data[2]), cast("float *", data[3])
local matrix_bits = cast("int32_t *", matrix)
local color, tint = cast("float *", data[4]), cast("int32_t *", data[5])
local textured, rotated, max_gpu_angle = lshift(data[6], 16), lshift(data[7], 16), data[8]

local Image, Canvas, Quad = debug.getregistry().Image, debug.getregistry().Canvas, debug.getregistry().Quad

-- Mirrors draw_sprite in drawable.cpp. The texture must already be bound to the current batch.
---@param texture userdata
---@param quad userdata? nil for the whole texture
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
  local exposed, part, record = cast(Proxy, texture)[0], cast(Proxy, quad or texture)[0], cursor.next
  if exposed == nil or part == nil or exposed.batch ~= batch[0] or record == cursor.last then return false end
  if kx ~= 0 or ky ~= 0 or lshift(bor(matrix_bits[1], matrix_bits[4]), 1) ~= 0 then return false end

  local zoom_x, zoom_y, points, form = matrix[0], matrix[5], record.points, textured
  local scale_x, scale_y = zoom_x * sx, zoom_y * sy
  local width, height = scale_x * part.width, scale_y * part.height
  x, y, ox, oy = zoom_x * x + matrix[12], zoom_y * y + matrix[13], scale_x * ox, scale_y * oy
  if angle == 0 then
    local left, top = x - ox, y - oy
    local right, bottom = left + width, top + height
    points[0], points[1], points[2], points[3] = left, top, right, top
    points[4], points[5], points[6], points[7] = left, bottom, right, bottom
  elseif zoom_x == zoom_y and abs(angle) < max_gpu_angle then
    points[0], points[1], points[2], points[3] = x, y, width, height
    points[4], points[5], points[6], points[7] = ox, oy, angle, 0
    form = rotated
  else
    return false
  end
  record.source.low, record.source.high = part.low, part.high
  record.color, record.texture_and_form = tint[0], bor(exposed.index, form)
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
  return (add(texture, nil, x, y, angle, sx, sy, ox, oy, kx, ky))
end

-- Stores one channel, and returns its byte shifted into place. The C++ multiplies by 255 in floats and this in doubles,
-- but both truncate to the same byte for every float from 0 to 1.
---@param index integer
---@param value number
---@return integer bits
local function set_channel(index, value)
  value = tonumber(cast(Float, min(max(value, 0), 1))) --[[@as number]]
  color[index] = value
  return (lshift(tonumber(cast(Int, value * 255)) --[[@as integer]], 8 * index))
end

-- Mirrors Style::set_color. It leaves NaN to the C++, and also colours that may be on the old scale of 0 to 255.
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
  private.set_lua_versions(graphics, "draw", { add_whole, add })
  private.set_lua_versions(graphics, "setColor", { set_color, set_color })
end
