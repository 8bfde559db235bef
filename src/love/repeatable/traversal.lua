-- `pairs` and `next`, in the order of key_order.hpp.

---@type table, table
local _, private = ...

local native_next, native_pairs, rawget, setmetatable, type = next, pairs, rawget, setmetatable, type
local metatable_of, rawequal = debug.getmetatable, rawequal
local ordered_keys, following_key = private.ordered_keys, private.following_key

local weak_keys, weak_values = { __mode = "k" }, { __mode = "v" }

-- `next` cannot afford to look through a large table at each call, so it keeps a roll of the keys, and learns of new
-- ones only when it reaches the roll's end. A roll keeps none of them alive.
---@class Roll
---@field keys any[]
---@field places table<any, integer>
---@field first integer the keys before this one were found cleared
---@field last integer
---@field may_lack_keys boolean

---@type table<table, Roll>
local rolls = setmetatable({}, weak_keys)

---@param roll Roll
---@param subject table
local function drop_cleared_keys(roll, subject)
  local keys, places, last = setmetatable({}, weak_values), setmetatable({}, weak_keys), 0
  for place = roll.first, roll.last do
    local key = roll.keys[place]
    if rawget(subject, key) ~= nil then
      last = last + 1
      keys[last] = key
    end
    -- A traversal may stand at a key that it has cleared.
    if key ~= nil then places[key] = last end
  end
  roll.keys, roll.places, roll.first, roll.last = keys, places, 1, last
end

---@param roll Roll
---@param subject table
---@return integer place of the first new key
local function add_new_keys(roll, subject)
  local new_keys, count, all = {}, 0, 0
  for key in native_next, subject do
    all = all + 1
    local place = roll.places[key] or 0
    if place < roll.first or not rawequal(roll.keys[place], key) then new_keys[key], count = true, count + 1 end
  end
  roll.may_lack_keys = false
  if count == 0 then return roll.last + 1 end
  -- At most once in a traversal, which may add no keys.
  if roll.last == 0 or roll.last > 2 * all then drop_cleared_keys(roll, subject) end
  local ordered, last = ordered_keys(new_keys), roll.last
  for index = 1, count do
    local key = ordered == count and index or ordered[index]
    roll.keys[last + index], roll.places[key] = key, last + index
  end
  roll.last = last + count
  return last + 1
end

---@param roll Roll
---@param subject table
---@param start integer
---@return any key, any value
local function first_from(roll, subject, start)
  local keys = roll.keys
  for place = start, roll.last do
    local key = keys[place]
    local value = rawget(subject, key)
    if value ~= nil then return key, value end
    if place == roll.first then roll.first = place + 1 end
  end
  if not roll.may_lack_keys then return nil end
  return first_from(roll, subject, add_new_keys(roll, subject))
end

---@param subject table
---@param key? any
---@return any key, any value
local function ordered_next(subject, key)
  if type(subject) ~= "table" then return native_next(subject, key) end
  local roll = rolls[subject]
  if not roll then
    local following, value, is_large = following_key(subject, key)
    if following ~= nil then return following, value end
    if not is_large then return nil end
    roll = { keys = {}, places = {}, first = 1, last = 0, may_lack_keys = false }
    rolls[subject] = roll
    add_new_keys(roll, subject)
  end
  if key == nil then roll.may_lack_keys = true end
  local start = (roll.places[key] or 0) + 1
  return first_from(roll, subject, start > roll.first and start or roll.first)
end

-- `pairs` takes the keys as they are when it is called.
---@class Walk
---@field subject table
---@field keys any[]|false false for the keys of a list
---@field count integer
---@field place integer
---@field key any

local walk_mark = {}

---@param walk Walk
---@param key any
---@return integer
local function place_of(walk, key)
  if key == nil or not walk.keys then return key or 0 end
  for place = 1, walk.count do
    if rawequal(walk.keys[place], key) then return place end
  end
  return walk.count
end

-- Some libraries take this for `next` itself, or start it again from an earlier key.
---@param walk Walk
---@param key any
---@return any key, any value
local function step(walk, key)
  if metatable_of(walk) ~= walk_mark then return ordered_next(walk, key) end
  local place, keys, count = rawequal(key, walk.key) and walk.place or place_of(walk, key), walk.keys, walk.count
  if place >= count then return nil end
  place = place + 1
  key = place
  if keys then key = keys[place] end
  walk.place, walk.key = place, key
  local value = rawget(walk.subject, key)
  if value ~= nil then return key, value end
  return step(walk, key)
end

-- Where `next` has a roll, `pairs` must agree with it.
---@param roll Roll
---@param subject table
---@return any[]
local function keys_on(roll, subject)
  add_new_keys(roll, subject)
  local keys, count = {}, 0
  for place = roll.first, roll.last do
    local key = roll.keys[place]
    if rawget(subject, key) ~= nil then keys[count + 1], count = key, count + 1 end
  end
  return keys
end

-- Saves sorting again while a table's keys stay the same.
---@type table<table, any[]>
local last_keys = setmetatable({}, { __mode = "kv" })

---@param subject table
---@return function step, table state, nil key
local function ordered_pairs(subject)
  if type(subject) ~= "table" then return native_pairs(subject) end
  local roll = rolls[subject]
  local keys = roll and keys_on(roll, subject) or ordered_keys(subject, last_keys[subject])
  local walk = { subject = subject, keys = false, count = keys, place = 0, key = nil }
  if type(keys) == "table" then
    last_keys[subject], walk.keys, walk.count = keys, keys, #keys
  end
  return step, setmetatable(walk, walk_mark), nil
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
