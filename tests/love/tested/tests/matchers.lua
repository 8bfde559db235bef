it("each matcher holds for one value and not for another", function()
  local loop = {}
  loop.next = loop
  for _, case in ipairs({
    { "to_be", 1, "1", 1 },
    { "to_equal", { 1, { a = 2 } }, { 1, { a = 2, b = 3 } }, { 1, { a = 2 } } },
    { "to_equal", { next = loop }, { next = {} }, loop },
    { "to_include", setmetatable({ b = 1 }, { __index = { a = 1 } }), { a = 2 }, { a = 1 } },
    { "to_be_near", { x = 1.05 }, { x = 0 / 0 }, { x = 1 }, 0.1 },
    { "to_be_above", 2, 1, 1 },
    { "to_be_below", 0, 1, 1 },
    { "to_be_at_least", 1, 0, 1 },
    { "to_be_at_most", 1, 2, 1 },
    { "to_be_truthy", 0, false },
    { "to_be_falsy", false, "" },
    { "to_be_a", {}, 1, "table" },
    { "to_have_length", "ab", { 1 }, 2 },
    { "to_contain", "a.c", "abc", "a.c" },
    { "to_contain", { { 1 } }, { 1 }, { 1 } },
    { "to_match", "a1", "ab", "%d" },
    { "to_fail", function() error("boom") end, function() error("bang") end, "boom" },
  }) do
    local name, good, bad = unpack(case)
    expect(good)[name](unpack(case, 4))
    expect(bad).never[name](unpack(case, 4))
    expect(function() expect(bad)[name](unpack(case, 4)) end).to_fail(name .. " does not hold")
    expect(function() expect(good).never[name](unpack(case, 4)) end).to_fail(name .. " does not hold")
  end
end)

it("a value of the wrong type fails with never too", function()
  expect(function() expect(nil).never.to_be_above(1) end).to_fail("expected: a number")
end)

it("they work whatever the game does to the standard library", function()
  rawset(string, "format", nil)
  rawset(_G, "type", "enemy")
  local function compare() expect({ 0.1 + 0.2 }).to_equal({ 0.3 }) end
  expect(compare).to_fail("[1]: expected 0.3, actual 0.30000000000000004")
end)
