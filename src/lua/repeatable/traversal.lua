-- Replaces `pairs` and `next` with versions that visit keys in the same order in every run (see key_order.hpp).
--
-- `pairs` is the easy one: it takes a sorted snapshot of the keys, and steps through that.
--
-- `next` has no state of its own, so it must find the key that follows a given key. In a small table it simply searches
-- all the keys. In a large one that would make a loop quadratic, so the table gets an index: a list of its keys, and a
-- map from each key to its position. Lua cannot tell us when a key is added. So the index is checked for new keys only
-- when a traversal reaches its end, and they are appended, not sorted in. That also keeps `next(t)` cheap for a game
-- that uses it to test for emptiness, or to remove keys one by one. Once a table has an index, `pairs` follows it too.

---@type table, table
local _, private = ...

local native_next, native_pairs, rawget, setmetatable, type = next, pairs, rawget, setmetatable, type
local metatable_of, rawequal = debug.getmetatable, rawequal
local ordered_keys, following_key = private.ordered_keys, private.following_key

local weak_keys, weak_values = { __mode = "k" }, { __mode = "v" }

-- An index holds its keys weakly. It may list keys that have since been removed, and the code skips those.
---@class KeyIndex
---@field keys any[]
---@field positions table<any, integer>
---@field first integer every key before this position is known to have been removed
---@field last integer
---@field may_lack_keys boolean whether a traversal has started since the last check for new keys

---@type table<table, KeyIndex>
local indexes = setmetatable({}, weak_keys)

-- Rebuilds an index without the keys that have been removed.
---@param index KeyIndex
---@param subject table
local function compact(index, subject)
  local keys, positions, last = setmetatable({}, weak_values), setmetatable({}, weak_keys), 0
  for position = index.first, index.last do
    local key = index.keys[position]
    if rawget(subject, key) ~= nil then
      last = last + 1
      keys[last] = key
    end
    -- A loop may have just removed its current key, so such a key keeps the position of the one before it.
    if key ~= nil then positions[key] = last end
  end
  index.keys, index.positions, index.first, index.last = keys, positions, 1, last
end

-- Appends the keys that the index lacks, in sorted order.
---@param index KeyIndex
---@param subject table
---@return integer position of the first new key
local function add_new_keys(index, subject)
  local new_keys, count, all = {}, 0, 0
  for key in native_next, subject do
    all = all + 1
    local position = index.positions[key] or 0
    if position < index.first or not rawequal(index.keys[position], key) then new_keys[key], count = true, count + 1 end
  end
  index.may_lack_keys = false
  if count == 0 then return index.last + 1 end
  -- Compacting also gives a new index its weak tables. It happens at most once in a traversal, which may not add keys.
  if index.last == 0 or index.last > 2 * all then compact(index, subject) end
  local ordered, last = ordered_keys(new_keys), index.last
  for number = 1, count do
    local key = ordered == count and number or ordered[number]
    index.keys[last + number], index.positions[key] = key, last + number
  end
  index.last = last + count
  return last + 1
end

-- Returns the first key, from position `start` on, that is still in the table.
---@param index KeyIndex
---@param subject table
---@param start integer
---@return any key, any value
local function first_from(index, subject, start)
  local keys = index.keys
  for position = start, index.last do
    local key = keys[position]
    local value = rawget(subject, key)
    if value ~= nil then return key, value end
    if position == index.first then index.first = position + 1 end
  end
  if not index.may_lack_keys then return nil end
  return first_from(index, subject, add_new_keys(index, subject))
end

---@param subject table
---@param key? any
---@return any key, any value
local function ordered_next(subject, key)
  -- The original function raises the right error for anything but a table.
  if type(subject) ~= "table" then return native_next(subject, key) end
  local index = indexes[subject]
  if not index then
    local following, value, is_large = following_key(subject, key)
    if following ~= nil then return following, value end
    if not is_large then return nil end
    index = { keys = {}, positions = {}, first = 1, last = 0, may_lack_keys = false }
    indexes[subject] = index
    add_new_keys(index, subject)
  end
  if key == nil then index.may_lack_keys = true end
  local start = (index.positions[key] or 0) + 1
  return first_from(index, subject, start > index.first and start or index.first)
end

-- The state of one `pairs` loop.
---@class Cursor
---@field subject table
---@field keys any[]|false the snapshot, or false if the keys are 1 to `count`
---@field count integer
---@field position integer
---@field key any the key at `position`

-- This empty metatable identifies a Cursor.
local cursor_tag = {}

---@param cursor Cursor
---@param key any
---@return integer
local function position_of(cursor, key)
  if key == nil or not cursor.keys then return key or 0 end
  for position = 1, cursor.count do
    if rawequal(cursor.keys[position], key) then return position end
  end
  return cursor.count
end

-- The iterator that `pairs` returns. Lua's own is `next`, so some libraries call it with another table, or with a key
-- other than the last one.
---@param cursor Cursor
---@param key any
---@return any key, any value
local function step(cursor, key)
  if metatable_of(cursor) ~= cursor_tag then return ordered_next(cursor, key) end
  local position, keys = rawequal(key, cursor.key) and cursor.position or position_of(cursor, key), cursor.keys
  if position >= cursor.count then return nil end
  position = position + 1
  key = position
  if keys then key = keys[position] end
  cursor.position, cursor.key = position, key
  local value = rawget(cursor.subject, key)
  if value ~= nil then return key, value end
  return step(cursor, key)
end

-- Returns a snapshot in the order of an index, so that `pairs` agrees with `next`.
---@param index KeyIndex
---@param subject table
---@return any[]
local function indexed_keys(index, subject)
  add_new_keys(index, subject)
  local keys, count = {}, 0
  for position = index.first, index.last do
    local key = index.keys[position]
    if rawget(subject, key) ~= nil then keys[count + 1], count = key, count + 1 end
  end
  return keys
end

-- Each table's latest snapshot, which saves sorting again while its keys stay the same.
---@type table<table, any[]>
local last_keys = setmetatable({}, { __mode = "kv" })

---@param subject table
---@return function step, table state, nil key
local function ordered_pairs(subject)
  if type(subject) ~= "table" then return native_pairs(subject) end
  local index = indexes[subject]
  local keys = index and indexed_keys(index, subject) or ordered_keys(subject, last_keys[subject])
  local cursor = { subject = subject, keys = false, count = keys, position = 0, key = nil }
  if type(keys) == "table" then
    last_keys[subject], cursor.keys, cursor.count = keys, keys, #keys
  end
  return step, setmetatable(cursor, cursor_tag), nil
end

_G.next, _G.pairs = ordered_next, ordered_pairs

---@param subject table
---@param action fun(key: any, value: any): any
---@return any
rawset(table, "foreach", function(subject, action)
  for key, value in ordered_pairs(subject) do
    local result = action(key, value)
    if result ~= nil then return result end
  end
end)
