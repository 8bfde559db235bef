-- Defines `expect` and its matchers. The script returns `expect`, and a check that every `expect` was followed by a
-- matcher.

---@type table, table
local _, private = ...
setfenv(1, private.testing.pristine)

local testing = private.testing
local failure, show = testing.failure, testing.show

local most_differences = 12

-- A matcher returns whether it holds and what was expected. It may add a description of the actual value, and details.
---@type table<string, fun(actual: any, ...: any): boolean, string, string?, string[]?>
local matchers = {}

-- A value of the wrong type fails the test even under `never`.
---@param actual any
---@param kind string
local function require_kind(actual, kind)
  if type(actual) == kind then return end
  failure.fail("the value is of the wrong type\n  expected: a " .. kind .. "\n  actual:   " .. show.value(actual))
end

---@param argument any
---@param kind string
local function require_argument(argument, kind)
  if type(argument) ~= kind then failure.stop(string.format("this takes a %s, not %s", kind, show.value(argument))) end
end

---@param actual any
---@param expected any
---@param comparison Comparison
---@param wording string with %s for the expected value
---@return boolean, string, nil, string[]?
local function compare(actual, expected, comparison, wording)
  local differences = show.differences(actual, expected, comparison)
  local has_details = type(actual) == "table" and type(expected) == "table"
  return #differences == 0, string.format(wording, show.value(expected)), nil, has_details and differences or nil
end

function matchers.to_be(actual, expected)
  local hint = type(actual) == "table" and type(expected) == "table" and { "to_equal compares what tables hold" }
  return actual == expected, show.value(expected), nil, hint or nil
end

function matchers.to_equal(actual, expected) return compare(actual, expected, {}, "%s") end

function matchers.to_include(actual, fields)
  require_argument(fields, "table")
  require_kind(actual, "table")
  return compare(actual, fields, { is_partial = true }, "a table with %s")
end

function matchers.to_be_near(actual, expected, within)
  within = within or 1e-6
  require_argument(within, "number")
  require_kind(actual, type(expected))
  return compare(actual, expected, { within = within, is_partial = true }, "%s, give or take " .. within)
end

---@type table<string, fun(a: number, b: number): boolean>
local orders = {
  above = function(a, b) return a > b end,
  below = function(a, b) return a < b end,
  at_least = function(a, b) return a >= b end,
  at_most = function(a, b) return a <= b end,
}
for name, holds in pairs(orders) do
  matchers["to_be_" .. name] = function(actual, bound)
    require_argument(bound, "number")
    require_kind(actual, "number")
    return holds(actual, bound), string.gsub(name, "_", " ") .. " " .. show.value(bound)
  end
end

function matchers.to_be_truthy(actual) return not not actual, "anything but false or nil" end

function matchers.to_be_falsy(actual) return not actual, "false or nil" end

function matchers.to_be_a(actual, kind)
  require_argument(kind, "string")
  return type(actual) == kind, "a " .. kind
end

function matchers.to_have_length(actual, length)
  require_argument(length, "number")
  if type(actual) ~= "string" then require_kind(actual, "table") end
  return #actual == length, "a length of " .. length, string.format("a length of %d: %s", #actual, show.value(actual))
end

function matchers.to_contain(actual, part)
  if type(actual) == "string" then
    require_argument(part, "string")
    return string.find(actual, part, 1, true) ~= nil, "a string that contains " .. show.value(part)
  end
  require_kind(actual, "table")
  local is_there = false
  for _, item in next, actual do
    is_there = is_there or #show.differences(item, part, {}) == 0
  end
  return is_there, "a table that contains " .. show.value(part)
end

function matchers.to_match(actual, pattern)
  require_argument(pattern, "string")
  require_kind(actual, "string")
  return string.find(actual, pattern) ~= nil, "a string that matches " .. show.value(pattern)
end

function matchers.to_fail(action, part)
  require_argument(part or "", "string")
  require_kind(action, "function")
  local earlier = failure.first
  local succeeded, message = pcall(action)
  local holds = not succeeded and string.find(tostring(message), part or "", 1, true) ~= nil
  -- An expectation may be meant to fail, as in the test of a helper, but only if the test says how.
  if holds and part and message == failure.first then failure.first = earlier end
  return holds,
    part and "an error with " .. show.value(part) or "an error",
    succeeded and "no error" or "the error " .. show.value(message)
end

function matchers.to_look_like(game, name, tolerance)
  if not rawequal(game, testing.game) then failure.stop("write it as expect(game).to_look_like(NAME)") end
  require_argument(name, "string")
  tolerance = tolerance or {}
  require_argument(tolerance, "table")
  local known = { channel = true, pixels = true }
  for key, value in pairs(tolerance) do
    if not known[key] then failure.unknown("tolerance", key, known) end
    require_argument(value, "number")
  end
  local difference = testing.compare_screen(name, tolerance.channel, tolerance.pixels)
  if difference then
    local advice = "\n  If the actual picture is right, run again with --update-golden."
    failure.fail(string.format("the screen does not look like %s: %s%s", show.value(name), difference, advice))
  end
  return true, "a screen like " .. show.value(name), "just that"
end

---@param name string
---@param is_negated boolean
---@param actual any
---@param ... any
local function apply(name, is_negated, actual, ...)
  if is_negated and name == "to_look_like" then failure.stop("to_look_like cannot go with never") end
  local holds, expected, actual_text, details = matchers[name](actual, ...)
  if holds ~= is_negated then return end
  local lines = {
    string.format("%s%s does not hold", is_negated and "never." or "", name),
    "expected: " .. (is_negated and "not " or "") .. expected,
    "actual:   " .. (actual_text or show.value(actual)),
  }
  details = not is_negated and details or {}
  for index = 1, math.min(#details, most_differences) do
    lines[#lines + 1] = "  " .. details[index]
  end
  if #details > most_differences then lines[#lines + 1] = "  and " .. #details - most_differences .. " more" end
  failure.fail(table.concat(lines, "\n  "))
end

-- This holds the location of each `expect` that has not had its matcher yet, by serial number.
---@type table<integer, string[]>
local unfinished, expect_count = {}, 0

---@param actual any
---@param is_negated boolean
---@param number integer
---@return table
local function expectation(actual, is_negated, number)
  return setmetatable({}, {
    __index = function(self, name)
      if name == "never" then return expectation(actual, not is_negated, number) end
      if not matchers[name] then failure.unknown("matcher", name, matchers) end
      return function(...)
        unfinished[number] = nil
        -- A matcher may be called with a dot or a colon.
        apply(name, is_negated, actual, select(rawequal((...), self) and 2 or 1, ...))
      end
    end,
  })
end

---@param actual any
---@return table
local function expect(actual)
  expect_count = expect_count + 1
  unfinished[expect_count] = failure.locations()
  return expectation(actual, false, expect_count)
end

local function check_finished()
  local _, locations = next(unfinished)
  if not locations then return end
  failure.stop("this expect checks nothing; call a matcher, as in expect(value).to_be(true)", locations)
end

return { expect, check_finished }
