-- Keeps a million tables while it makes garbage, and prints the CPU time of its slowest frame in milliseconds.
-- Argument: the kind of garbage that each frame makes besides 1,000 tables.
local ffi = require("ffi")
ffi.cdef("long clock(void);")
local function now() return tonumber(ffi.C.clock()) / 1000 end

local map, names = {}, setmetatable({}, { __mode = "k" })
for y = 1, 1000 do
  map[y] = {}
  for x = 1, 1000 do map[y][x] = { id = 1, is_solid = false } end
end

---@type table<string, fun()>
local litter = {}

function litter.tables() end

function litter.images() love.graphics.newImage(love.image.newImageData(512, 512)) end

function litter.small_objects()
  for _ = 1, 1000 do love.math.newTransform() end
end

function litter.addresses()
  for _ = 1, 1000 do map.name = tostring({}) end
end

function litter.weak_keys()
  for _ = 1, 1000 do names[{}] = "lost" end
end

local cache, cached = setmetatable({}, { __mode = "v" }), 0
function litter.weak_cache()
  for _ = 1, 1000 do
    cached = cached + 1
    cache[cached] = {}
  end
end

local listeners = setmetatable({}, { __mode = "k" })
function litter.weak_set()
  for _ = 1, 200 do listeners[{ calls = 0 }] = true end
  for listener in pairs(listeners) do listener.calls = listener.calls + 1 end
end

local world = love.physics.newWorld()
function litter.bodies()
  for _ = 1, 300 do love.physics.newBody(world):destroy() end
end

function litter.count() map.memory = collectgarbage("count") end

local make_litter = litter[love.arg.parseGameArguments(arg)[1]]
-- This is long enough for a recorded run to collect once with no other cause than time.
local frames = 2400
local frame, last, slowest = 0, nil, 0
function love.update()
  frame = frame + 1
  if frame > 5 then slowest = math.max(slowest, now() - last) end
  last = now()
  local row = map[frame % 1000 + 1]
  for x = 1, 1000 do row[x] = { id = frame, is_solid = true } end
  names[row[1]] = "first"
  make_litter()
  if frame < frames then return end
  assert(next(names))
  print(slowest)
  love.event.quit()
end
