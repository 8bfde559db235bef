-- Defines `describe`, `it` and `before_each`. The script returns the list of tests that they fill, followed by the
-- three functions.

---@type table, table
local _, private = ...
setfenv(1, private.testing.pristine)

local failure, show = private.testing.failure, private.testing.show

---@class TestOptions
---@field seed? integer
---@field args? string[]
---@field saves? table<string, string>
---@field timeout? number
---@field skip? boolean|string

---@class Group
---@field prefix string the start of its tests' names
---@field options TestOptions
---@field setups function[]

---@class Test
---@field name string
---@field line integer
---@field options TestOptions
---@field groups Group[] the enclosing groups, outermost first
---@field body function

---@class Tests
---@field [integer] Test
---@field is_closed? boolean
local tests = {}

---@type Group[]
local groups = { { prefix = "", options = {}, setups = {} } }

---@param holder any
---@param key_type string
---@return boolean
local function holds_strings(holder, key_type)
  if type(holder) ~= "table" then return false end
  for key, value in pairs(holder) do
    if type(key) ~= key_type or type(value) ~= "string" then return false end
  end
  return true
end

-- Each option has a description of its valid values, and a function that checks one.
---@type table<string, [string, fun(value: any): boolean]>
local kinds = {
  seed = {
    "a whole number from 0",
    function(seed) return type(seed) == "number" and seed >= 0 and seed <= 2 ^ 53 and seed % 1 == 0 end,
  },
  args = { "a list of strings", function(args) return holds_strings(args, "number") end },
  saves = { "a table of file names and their content", function(saves) return holds_strings(saves, "string") end },
  timeout = {
    "seconds, above 0 and up to 1000000",
    function(seconds) return type(seconds) == "number" and seconds > 0 and seconds <= 1e6 end,
  },
  skip = { "a boolean or a reason", function(skip) return type(skip) == "boolean" or type(skip) == "string" end },
}

---@param word string
---@param body any
local function check_call(word, body)
  if tests.is_closed then failure.stop(word .. " cannot be called inside a test") end
  if type(body) ~= "function" then failure.stop(word .. " takes a function, not " .. show.value(body)) end
end

---@param word string
---@param name any
---@param own any the options, which may be left out
---@param body any
---@return string name, TestOptions options, function body the name and options include those of the enclosing groups
local function read_call(word, name, own, body)
  if type(name) ~= "string" then failure.stop(word .. " takes a name first, not " .. show.value(name)) end
  if type(own) ~= "table" then own, body = body or {}, own end
  check_call(word, body)
  if type(own) ~= "table" then failure.stop(word .. " takes its options as a table, not " .. show.value(own)) end
  local options = private.copy(groups[#groups].options)
  for key, value in pairs(own) do
    if not kinds[key] then failure.unknown("option", key, kinds) end
    if not kinds[key][2](value) then
      failure.stop(string.format("%s takes %s, not %s", key, kinds[key][1], show.value(value)))
    end
    options[key] = value
  end
  return groups[#groups].prefix .. name, options, body
end

---@param ... any a name, perhaps options, and a function
local function describe(...)
  local name, options, body = read_call("describe", ...)
  groups[#groups + 1] = { prefix = name .. " ", options = options, setups = {} }
  body()
  groups[#groups] = nil
end

---@param ... any a name, perhaps options, and a function
local function it(...)
  local name, options, body = read_call("it", ...)
  local line = math.max(debug.getinfo(body, "S").linedefined, 0)
  tests[#tests + 1] = { name = name, line = line, options = options, groups = { unpack(groups) }, body = body }
end

---@param body function
local function before_each(body)
  check_call("before_each", body)
  table.insert(groups[#groups].setups, body)
end

return { tests, describe, it, before_each }
