-- Replaces `next` in a build with the system's LuaJIT. Each traversal sorts the keys as it starts. Objects
-- are numbered when they are first sorted, so their order can differ from run to run.

local native_next, rawget, type, sort, floor = next, rawget, type, table.sort, math.floor

local kinds = { number = 1, string = 2, boolean = 3 }
local serials, last_serial = setmetatable({ [false] = 1, [true] = 2 }, { __mode = "k" }), 2
---@type table<table, any[]>
local sorted_keys = setmetatable({}, { __mode = "kv" })

---@param key any
---@return integer kind, number|string rank
local function rank_of(key)
  local kind = kinds[type(key)] or 4
  if kind <= 2 then return (kind == 1 and key >= 0 and key < 2 ^ 53 and key % 1 == 0) and 0 or kind, key end
  if not serials[key] then serials[key], last_serial = last_serial + 1, last_serial + 1 end
  return kind, serials[key]
end

---@param a any
---@param b any
---@return boolean
local function is_before(a, b)
  local kind, rank = rank_of(a)
  local other_kind, other_rank = rank_of(b)
  return kind < other_kind or kind == other_kind and rank < other_rank
end

---@param subject table
---@param key? any
---@return any key, any value
local function ordered_next(subject, key)
  -- The original function raises the right error for anything but a table.
  if type(subject) ~= "table" then return native_next(subject, key) end
  -- This is how a loop sees what it has appended.
  if key ~= nil and rank_of(key) == 0 and rawget(subject, key + 1) ~= nil then return key + 1, subject[key + 1] end
  local keys = key ~= nil and sorted_keys[subject]
  if not keys then
    keys = {}
    for each in native_next, subject do keys[#keys + 1] = each end
    sort(keys, is_before)
    sorted_keys[subject] = keys
  end
  local low, high = 1, key == nil and 1 or #keys + 1
  while low < high do
    local middle = floor((low + high) / 2)
    if is_before(key, keys[middle]) then high = middle else low = middle + 1 end
  end
  for position = low, #keys do
    local value = rawget(subject, keys[position])
    if value ~= nil then return keys[position], value end
  end
  return nil
end

_G.next = ordered_next
return ordered_next
