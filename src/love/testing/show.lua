-- Formats values for a test's messages, and lists the differences between two values.

---@type table, table
local _, private = ...
setfenv(1, private.testing.pristine)

local most_fields, deepest, longest_string = 8, 2, 400

local show = {}

---@param a any
---@param b any
---@return boolean
local function comes_first(a, b)
  if type(a) ~= type(b) then return type(a) < type(b) end
  if type(a) == "number" or type(a) == "string" then return a < b end
  return false
end

-- Returns the keys of all the tables together, sorted.
---@param ... table
---@return any[]
local function keys_of(...)
  local keys, seen = {}, {}
  for _, holder in ipairs({ ... }) do
    for key in next, holder do
      if not seen[key] then keys[#keys + 1] = key end
      seen[key] = true
    end
  end
  table.sort(keys, comes_first)
  return keys
end

---@param key any
---@return boolean
local function is_name(key) return type(key) == "string" and string.find(key, "^[%a_][%w_]*$") ~= nil end

-- Formats a number with as many digits as are needed to tell it from every other.
---@param number number
---@return string
local function number_text(number)
  local text = tostring(number)
  return tonumber(text) == number and text or string.format("%.17g", number)
end

---@param value any
---@param depth? integer
---@return string
function show.value(value, depth)
  if type(value) == "number" then return number_text(value) end
  if type(value) == "string" then
    local quoted = string.gsub(string.format("%q", string.sub(value, 1, longest_string)), "\\\n", "\\n")
    return #value > longest_string and quoted .. "..." or quoted
  end
  if type(value) ~= "table" then return (select(2, pcall(tostring, value))) end
  depth = depth or 0
  local keys, fields = keys_of(value), {}
  if #keys == 0 then return "{}" end
  if depth >= deepest then return "{...}" end
  for index = 1, math.min(#keys, most_fields) do
    local key = keys[index]
    local label = key == index and "" or (is_name(key) and key or "[" .. show.value(key, deepest) .. "]") .. " = "
    fields[index] = label .. show.value(rawget(value, key), depth + 1)
  end
  if #keys > most_fields then fields[#fields + 1] = string.format("and %d more", #keys - most_fields) end
  return "{ " .. table.concat(fields, ", ") .. " }"
end

---@class Comparison
---@field is_partial? boolean whether fields that are not expected are ignored
---@field within? number how far apart numbers may be

-- Returns one line for each field in which the values differ. Only a partial comparison sees inherited fields.
---@param actual any
---@param expected any
---@param comparison Comparison
---@return string[]
function show.differences(actual, expected, comparison)
  local lines, compared = {}, {}

  ---@param have any
  ---@param want any
  ---@param path string
  local function compare(have, want, path)
    if have == want then return end
    local within = comparison.within
    if within and type(have) == "number" and type(want) == "number" and math.abs(have - want) <= within then return end
    if type(have) ~= "table" or type(want) ~= "table" then
      lines[#lines + 1] = string.format("%s: expected %s, actual %s", path, show.value(want), show.value(have))
      return
    end
    compared[have] = compared[have] or {}
    if compared[have][want] then return end
    compared[have][want] = true
    for _, key in ipairs(comparison.is_partial and keys_of(want) or keys_of(want, have)) do
      local step = is_name(key) and "." .. key or "[" .. show.value(key, deepest) .. "]"
      local field = rawget(have, key)
      if comparison.is_partial then field = have[key] end
      compare(field, rawget(want, key), path .. step)
    end
  end

  compare(actual, expected, "")
  return lines
end

return show
