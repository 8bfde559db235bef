-- Lua's own functions, which a run that must repeat replaces. LÖVE's pass the plain tests too.

local function keys_by_pairs(subject)
  local keys = {}
  for key in pairs(subject) do
    keys[#keys + 1] = key
  end
  return keys
end

local function keys_by_next(subject)
  local keys = {}
  for key in next, subject do
    keys[#keys + 1] = key
  end
  return keys
end

local function named(count)
  local subject = {}
  for index = 1, count do
    subject["key" .. index] = index
  end
  return subject
end

coinop_test("keys come as numbers, strings, booleans, then by age", function()
  local aged = { {}, function() return arg end, coroutine.create(print), love.math.newTransform(), {} }
  local expected = { -1, 0.5, 1, 2, 10, "", "10", "B", "a", "a\0b", "b", false, true, unpack(aged) }
  for _, extra in ipairs({ 0, 40 }) do
    for _ = 1, extra do
      expected[#expected + 1] = {}
    end
    local subject = {}
    for index = #expected, 1, -1 do
      subject[expected[index]] = index
    end
    for _, keys in ipairs({ keys_by_pairs(subject), keys_by_next(subject) }) do
      same(#keys, #expected)
      for index, key in ipairs(keys) do
        same(subject[key], index)
      end
    end
  end
end)

coinop_test("compiled code makes tables in the same order", function()
  for round = 1, 2000 do
    local first, second = {}, {}
    local subject = { [second] = 2 }
    _G.escaped = subject
    if round % 3 == 0 then
      subject[first] = 1
      same(select(2, next(subject)), 1)
    end
  end
end)

-- Each traversal clears, assigns, asks and nests at random; between them, keys come and go.
test("a traversal meets each key that stays, once", function()
  local random = love.math.newRandomGenerator(5)
  local pool = { true, false }
  for index = 1, 25 do
    pool[#pool + 1], pool[#pool + 2], pool[#pool + 3] = index, "k" .. index, {}
  end
  local function traverse(subject, depth)
    local unmet = {}
    for _, key in ipairs(pool) do
      unmet[#unmet + 1] = subject[key] ~= nil
    end
    local step, state = next, subject
    if random:random(2) == 1 then step, state = pairs(subject) end
    for key, place in step, state do
      assert(unmet[place] and subject[key] == place, "a key came twice, or after it was cleared")
      unmet[place] = false
      local roll = random:random(12)
      if roll <= 3 then subject[key] = nil end
      if roll == 4 then subject[key] = place end
      local other = pool[random:random(#pool)]
      if roll == 5 and subject[other] then subject[other] = nil end
      if random:random(3) == 1 then assert(subject[key] == nil or next(subject) ~= nil) end
      if depth < 2 and random:random(25) == 1 then traverse(subject, depth + 1) end
    end
    for place, key in ipairs(pool) do
      assert(not (unmet[place] and subject[key]), "a key was missed")
    end
  end
  for _ = 1, 150 do
    local subject = {}
    for _ = 1, 12 do
      for _ = 1, random:random(0, 50) do
        local place = random:random(#pool)
        subject[pool[place]] = random:random(5) > 1 and place or nil
      end
      if random:random(2) == 1 then next(subject) end
      traverse(subject, 1)
    end
  end
end)

test("next agrees with pairs, also about the last key", function()
  for _, count in ipairs({ 3, 50 }) do
    local subject = named(count)
    next(subject)
    subject.added = true
    local keys = keys_by_pairs(subject)
    same(keys_by_next(subject), keys)
    same({ next(subject, keys[#keys]) }, { nil })
  end
end)

test("what pairs gives can stand for next, and can go back", function()
  local step = pairs({ a = 1 })
  same({ step({ b = 2 }) }, { "b", 2 })
  local again, state = pairs(named(3))
  local first = again(state, nil)
  local second = again(state, first)
  again(state, second)
  same(again(state, first), second)
end)

-- If any of these were quadratic, the test would run for hours.
coinop_test("large tables are drained, walked and asked about in linear time", function()
  local subject, count = named(100000), 0
  for key in next, subject do
    subject[key], count = nil, count + 1
    if next(subject) == nil then break end
  end
  same(count, 100000)
  subject = named(100000)
  while next(subject) do
    local key, value = next(subject)
    subject[key], count = nil, count + 1
    if value ~= true then subject[{}] = true end
  end
  same(count, 300000)
end)

test("traversing keeps nothing alive", function()
  local witness = setmetatable({}, { __mode = "k" })
  local function make()
    local subject = named(50)
    subject[subject], witness[subject] = true, true
    keys_by_pairs(subject)
    keys_by_next(subject)
  end
  jit.off(make)
  make()
  collectgarbage()
  collectgarbage()
  same(next(witness), nil)
end)

coinop_test("garbage does not bring on a collection", function()
  local cache = setmetatable({}, { __mode = "v" })
  collectgarbage()
  cache.entry = {}
  for index = 1, 200000 do
    cache.latest = { index }
  end
  same(cache.entry, {})
end)

test("wrong arguments are errors", function()
  fails("bad argument #1 to 'pairs' (table expected, got nil)", function()
    for _ in pairs(nil) do end
  end)
  fails("bad argument #1 to 'next' (table expected, got number)", function() local _ = next(1) end)
  fails("bad argument #1 to 'format' (number expected, got table)", function() local _ = ("%d"):format({}) end)
  fails("value expected", tostring)
  fails("'day' missing", os.time, { year = 2000, month = 1 })
end)

test("an address is written the same way by tostring, %s and %p", function()
  local subject, other = {}, {}
  local text = tostring(subject)
  same(("%d%% %s|%5s|table: %p"):format(1, subject, "x", subject), "1% " .. text .. "|    x|" .. text)
  assert(tostring(subject):match("^table: 0x%x+$") and tostring(subject) ~= tostring(other))
  same(("%s"):format(setmetatable({}, { __tostring = function() return "0x12345678" end })), "0x12345678")
  assert(tostring(love.math.newTransform()):match("^Transform: 0x%x+$"))
end)

coinop_test("a square is the same whether it is compiled or not", function()
  local function square(value) return value ^ 2 end
  jit.off(square)
  for index = 1, 20000 do
    same(square(index * 0.37), (index * 0.37) * (index * 0.37))
  end
end)

coinop_test("the calendar is UTC's", function()
  same(os.date("%F %T"), "2030-01-01 00:00:00")
  same(os.time(os.date("*t")), os.time())
  same(os.time({ year = 1970, month = 1, day = 2 }), 36 * 3600)
  same(math.floor(require("socket").gettime()), os.time())
end)
