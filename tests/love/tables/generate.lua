-- Writes a program that changes and traverses tables in a loop, and returns a number that sums up all that it saw.
--
-- A defined program relies only on what Lua promises or games rely on, so every Lua gives the same number. A wild one
-- also depends on the order of keys, adds keys in loops, and watches the collector. Only repeatable runs agree on it.

local prelude = [[
local clear = require("table.clear")
local sum, pool = 0, { true, false, 0, -3, 2.5, 1e6, "x", "y", "z" }
for index = 1, 20 do
  for _, key in ipairs({ index, index * 7 + 20, "the key number " .. index, {} }) do pool[#pool + 1] = key end
end
local a, b, c, list, weak = {}, {}, {}, {}, setmetatable({}, { __mode = "k" })
-- The order of calls matters to `follow`, and not to `add`.
local function add(value) sum = (sum + value * value) % 1000003 end
local function follow(value) sum = (sum * 31 + value) % 1000003 end
local function verify(t)
  local seen, count = 0, 0
  for _ in pairs(t) do seen = seen + 1 end
  for _, key in ipairs(pool) do count = count + (t[key] and 1 or 0) end
  assert(seen >= count, "a key was missed")
  add(seen)
end
]]

-- T and U are tables, K is a key, F is a field, and N is a number.
local defined = {
  "T[K] = i % 97 + N", "T[K] = i % 89 + N", "T[K] = N", "T[K] = nil", "T.F = i % 13", "T.F = nil", "add(T.F or 1)",
  "for j = 1, i % 40 do T[j] = j + N end",
  "for j = i % 9, 40 do T[j] = nil end",
  "if i % N == 0 then T = { x = i % 2 == 0 and 1 or nil, y = 2, z = i % 3 == 0 and 3 or nil, 4, 5 } end",
  "do local t = { x = i % 2 == 0 and 1 or nil, y = 2 } next(t) t.x = 5 for _, v in pairs(t) do add(v) end end",
  "T.F = nil next(T) T.F = N",
  "if i % (N + 20) == 0 then clear(T) end",
  "T[{}] = i % 5 + 1",
  "T['fresh ' .. i % (N * 9)] = i % 5 + 1",
  "for _, v in pairs(T) do add(v) end",
  "for k in next, T do add(T[k]) end",
  "for k, v in pairs(T) do if (v + i) % 3 == 0 then T[k] = nil end end",
  "for k, v in pairs(T) do T[k] = (v + N) % 101 end",
  "for k, v in pairs(T) do if v % 2 == 0 then T[k] = nil end next(T) add(v) end",
  "if i % 9 == 0 then for _, v in pairs(T) do for _, w in pairs(U) do add(v + w) end end end",
  "do local copy = {} for k, v in pairs(T) do copy[k] = v end U = copy end",
  "if i % (N + 9) == 0 then while next(T) ~= nil do local k, v = next(T) add(v) T[k] = nil end end",
  "add(next(T) == nil and 1 or 2)",
  "list = { i % 7, 2 } for _, v in pairs(list) do follow(v) if #list < N + 9 then list[#list + 1] = v + 1 end end",
  "for j, v in pairs(list) do follow(v) if v % 3 == 0 then table.remove(list, j) end end",
  "verify(T)",
  "if i % 70 == 0 then collectgarbage() end",
}

local wild = {
  "for _, v in pairs(T) do follow(v) end",
  "for k, v in pairs(T) do follow(v) if v % 4 == 0 then T[K] = v + 1 end if v % 3 == 0 then T[k] = nil end end",
  "for k, v in pairs(T) do if v % 5 == 0 then T[k] = nil T[{}] = v + 1 end follow(v) end",
  "for _, v in pairs(T) do T.F = nil follow(next(T) == nil and 0 or v) T.F = N end",
  "for k, v in pairs(T) do follow(v) T[k] = nil if v % 2 == 0 then break end end",
  "follow(select(2, next(T, K)) or 0)",
  "do local k = next(T) if k ~= nil then weak[k] = i end weak[{}] = i end",
  "if i % 20 == 0 then for _, v in pairs(weak) do follow(v) end end",
  "collectgarbage('step', N * 3)",
  "if i % 30 == 0 then follow(collectgarbage('count') * 1024) end",
}

return function(seed, is_wild)
  local random = love.math.newRandomGenerator(seed)
  local function pick(choices) return choices[random:random(#choices)] end
  local lines = { prelude, "for i = 1, 200 do" }
  for _ = 1, random:random(4, 14) do
    local parts = { T = pick({ "a", "a", "b", "c" }), U = pick({ "a", "b", "c" }), F = pick({ "x", "y", "z" }),
      N = random:random(2, 12), K = ("pool[(i * %d + %d) %% #pool + 1]"):format(random:random(9), random:random(80)) }
    local statement = pick(is_wild and random:random(2) == 1 and wild or defined)
    lines[#lines + 1] = statement:gsub("%u", parts)
    if random:random(2) == 1 then lines[#lines + 1] = ("T[K] = i % 97 + N"):gsub("%u", parts) end
  end
  lines[#lines + 1] = "end verify(a) verify(b) verify(c) return sum"
  return table.concat(lines, "\n")
end
