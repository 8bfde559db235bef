-- The date follows the frames, and the time zone is UTC.

---@type table, table
local _, private = ...

local date, floor, time, sub, tonumber, type = os.date, math.floor, os.time, string.sub, tonumber, type

---@return number
local function now() return private.calendar_start() + private.read_clock() end
private.calendar_time = now

---@param fields? table
---@return number?
rawset(os, "time", function(fields)
  if fields == nil then return floor(now()) end
  if type(fields) ~= "table" or not (fields.year and fields.month and fields.day) then return time(fields) end
  return private.utc_time(fields.year, fields.month, fields.day, tonumber(fields.hour) or 12, tonumber(fields.min) or 0,
    tonumber(fields.sec) or 0)
end)

---@param pattern? string
---@param moment? number
---@return string|table
rawset(os, "date", function(pattern, moment)
  pattern = pattern or "%c"
  if type(pattern) == "string" and sub(pattern, 1, 1) ~= "!" then pattern = "!" .. pattern end
  return date(pattern, moment or floor(now()))
end)

-- Starting took a while, which differs with the seed, since some games take their own seed from it.
---@return number
rawset(os, "clock", function() return private.read_clock() + private.calendar_start() % 997 / 1024 end)
