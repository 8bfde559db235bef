-- Each pattern takes a scale, and returns the work of one frame.
local patterns = {}

local function filled(count, entry)
  local result = {}
  for index = 1, count do
    local key, value = entry(index)
    result[key] = value
  end
  return result
end

local Vector = {}
local function vector(x, y) return setmetatable({ x = x, y = y }, Vector) end
function Vector.__add(a, b) return vector(a.x + b.x, a.y + b.y) end
function Vector.__mul(a, factor) return vector(a.x * factor, a.y * factor) end

patterns.vectors = function(scale)
  local bodies = filled(5000 * scale, function(i) return i, { place = vector(i, i), speed = vector(1, 2) } end)
  return function()
    for _, body in ipairs(bodies) do
      local place = body.place + body.speed * 0.016 + body.speed * 0.001
      body.place.x, body.place.y = place.x, place.y
    end
  end
end

patterns.list = function(scale)
  local list = filled(5000 * scale, function(i) return i, { x = i } end)
  return function()
    for _, item in pairs(list) do item.x = item.x + 1 end
  end
end

patterns.growing_set = function(scale)
  local set = filled(5000 * scale, function(i) return { x = i }, true end)
  return function()
    set[{ x = 0 }] = true
    for item in pairs(set) do item.x = item.x + 1 end
  end
end

patterns.growing_map = function(scale)
  local map, added = filled(5000 * scale, function(i) return "cell:" .. i, { x = i } end), 0
  return function()
    added = added + 1
    map["new" .. added] = { x = 0 }
    for _, item in pairs(map) do item.x = item.x + 1 end
  end
end

patterns.copies = function(scale)
  local list = filled(2000 * scale, function(i) return i, { x = 1, y = 2, w = 3, h = 4, name = "a", health = 3 } end)
  return function()
    for index, original in ipairs(list) do
      local copy = {}
      for key, value in pairs(original) do copy[key] = value end
      list[index] = copy
    end
  end
end

local function first_key(subject)
  for key in pairs(subject) do return key end -- luacheck: ignore
end

patterns.first_key = function(scale)
  local map = filled(5000 * scale, function(i) return "key" .. i, i end)
  return function()
    for _ = 1, 200 do assert(first_key(map)) end
  end
end

patterns.worklist = function(scale)
  return function()
    local work = filled(2000 * scale, function(i) return 3 * i, i end)
    for key in first_key, work do work[key] = nil end
  end
end

patterns.path_finding = function(scale)
  local side = math.floor(60 * math.sqrt(scale))
  return function()
    local open, cost, closed = { [0] = true }, { [0] = 0 }, {}
    while next(open) do
      local best
      for cell in pairs(open) do
        if not best or cost[cell] < cost[best] then best = cell end
      end
      open[best], closed[best] = nil, true
      local right = best % side < side - 1 and best + 1 or best
      local below = best + side < side * side and best + side or best
      for _, cell in ipairs({ right, below }) do
        if not closed[cell] then open[cell], cost[cell] = true, cost[best] + 1 end
      end
    end
  end
end

patterns.addresses = function(scale)
  local list, names = filled(2000 * scale, function(i) return i, {} end), {}
  return function()
    for index, item in ipairs(list) do names[index] = tostring(item) end
    return names
  end
end

return patterns
