-- Keeps a million tables while it makes garbage, and prints the CPU time of its slowest frame in milliseconds.
local ffi = require("ffi")
ffi.cdef("long clock(void);")
local function now() return tonumber(ffi.C.clock()) / 1000 end

local map, names = {}, setmetatable({}, { __mode = "k" })
for y = 1, 1000 do
  map[y] = {}
  for x = 1, 1000 do map[y][x] = { id = 1, is_solid = false } end
end

local frame, last, slowest = 0, nil, 0
function love.update()
  frame = frame + 1
  if frame > 5 then slowest = math.max(slowest, now() - last) end
  last = now()
  for x = 1, 1000 do map[frame][x] = { id = frame, is_solid = true } end
  names[map[frame][1]] = "first"
  if frame < 400 then return end
  assert(next(names))
  print(slowest)
  love.event.quit()
end
