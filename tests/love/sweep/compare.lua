-- Holds Coinop's lines to LÖVE's.

local intended = require("intended")

local number = "%-?%d[%d.]*e?[+-]?%d*"

local function masked(text)
  for _, mask in ipairs(intended.masks) do
    text = text:gsub(mask[1], mask[2])
  end
  return text
end

-- The programs round differently, and a picture may differ a little along its edges.
local function agree(ours, theirs)
  if ours == theirs then return true end
  if ours:gsub(number, "#") ~= theirs:gsub(number, "#") then return false end
  local next_of_theirs = theirs:gmatch(number)
  local picture_at = ours:find('"picture ', 1, true) or math.huge
  for at, text in ours:gmatch("()(" .. number .. ")") do
    local other = next_of_theirs()
    local a, b = tonumber(text), tonumber(other)
    local allowed = a and b and (at > picture_at and 0.25 + math.abs(b) / 100 or 1e-4 + math.abs(b) / 1e4)
    if text ~= other and not (allowed and math.abs(a - b) <= allowed) then return false end
  end
  return true
end

local function find_rule(rules, key)
  for _, rule in ipairs(rules) do
    for _, pattern in ipairs(rule) do
      if key:find(pattern) then return rule end
    end
  end
end

local function is_lenient(key, theirs)
  return theirs == "refused" and intended.lenient:find("%f[%w]" .. key:match("(%w+)%(") .. "%f[%W]") ~= nil
end

return function(part, found, expected_file)
  local expected, ours, keys = {}, {}, {}
  for line in io.lines(expected_file) do
    local key, outcome = masked(line):match("^(.-)\t(.*)$")
    if key then expected[key], keys[#keys + 1] = outcome, key end
  end
  for _, line in ipairs(found) do
    local key = masked(line.key)
    ours[key] = masked(line.outcome)
    if not expected[key] then keys[#keys + 1] = key end
  end

  local rules, used = intended.differences[part], {}
  local faults, explained, lenient = 0, 0, 0
  for _, key in ipairs(keys) do
    local mine, theirs = ours[key] or "absent", expected[key] or "absent"
    if not agree(mine, theirs) then
      local rule = find_rule(rules, key)
      if rule then
        explained, used[rule] = explained + 1, true
      elseif is_lenient(key, theirs) then
        lenient = lenient + 1
      else
        faults = faults + 1
        print(("%s\n  LÖVE:   %s\n  Coinop: %s"):format(key, theirs, mine))
      end
    end
  end
  for _, rule in ipairs(rules) do
    if not used[rule] then
      faults = faults + 1
      print("This is no longer a difference: " .. rule.why)
    end
  end
  print(("%d compared, %d differ as intended, %d are accepted only by Coinop, %d faults"):format(#keys, explained,
    lenient, faults))
  return faults == 0 and #keys > 0
end
