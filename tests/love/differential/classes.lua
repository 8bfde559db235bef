-- Writes a random loop that reads and changes objects of many classes, and the classes too. Its compiled form takes the
-- lookups of cmake/patches/luajit-varied-classes.patch. The program appends what it reads to its argument.

-- Classes inherit through tables and functions. Their fields, and so their layouts, differ.
local prelude = [[
local out = ...
local seed = %d
local function choose(count) seed = seed * 16807 %% 2147483647 return seed %% count + 1 end
local keys, values = { "x", "y", "z" }, { 1, 2.5, 7, "text", true, false }
local function filled(fields)
  for index = 1, choose(9) do fields["filler" .. choose(40)] = index end
  for _, key in ipairs(keys) do
    if choose(4) == 1 then fields[key] = values[choose(#values)] end
  end
  return fields
end
local classes, objects = {}, {}
for index = 1, 8 do
  local class = filled({})
  class.__index = choose(8) > 1 and class or function(_, key) return class[key] or 9 end
  if index == 1 or choose(2) == 1 then function class:get() return self.y or index end end
  classes[index] = setmetatable(class, index > 1 and classes[choose(index - 1)] or nil)
end
for index = 1, 23 do objects[index] = setmetatable(filled({}), classes[choose(8)]) end
local function note(value) out[#out + 1] = value == nil and "nil" or value end
for i = 1, 250 do
  local a, b, class, key = objects[i %% 23 + 1], objects[i * 5 %% 23 + 1], classes[i %% 8 + 1], keys[i %% 3 + 1]
]]

-- In these, KEY stands for the name of a field, and RARE for a condition that seldom holds.
local readings = {
  "note(a.KEY)", "note(b.KEY)", "note(a[key])", "note(a:get())", "note(a.KEY == b.KEY)",
  "do local before = a.KEY class.KEY = i note(before) note(a.KEY) class.KEY = nil end",
  "do local made = setmetatable({}, class) note(made.KEY) made.KEY = i note(made.KEY) end",
  "do local old = getmetatable(a) setmetatable(a, { __index = class }) note(a.KEY) setmetatable(a, old) end",
  "do local own = rawget(a, 'KEY') a.KEY = nil note(a.KEY) a.KEY = own end",
}
local changes = {
  "if RARE then a.KEY = i end", "if RARE then b.KEY = nil end", "if RARE then class.KEY = values[i % 7] end",
  "if RARE then setmetatable(a, class) end", "if RARE then class.__index = class end",
  "if RARE then class.__index = function(_, name) return class[name] or i end end",
}

return function(seed)
  local random = love.math.newRandomGenerator(seed)
  local function pick(list) return list[random:random(#list)] end
  local lines = { prelude:format(seed) }
  for index = 1, random:random(2, 4) do
    local pattern = pick(index % 2 == 1 and readings or pick({ readings, changes }))
    lines[#lines + 1] = pattern:gsub("%u%u+", { KEY = pick({ "x", "y", "z" }), RARE = "i % 11 == " .. index })
  end
  return table.concat(lines, "\n") .. "\nend"
end
