-- Replaces os.time, os.date and os.clock with versions that follow the game's clock. The run's start time and its
-- offset from UTC are fixed when it is recorded. So local time is computed here as UTC plus that offset, and the C
-- library is asked only about UTC, whatever the time zone of the machine that replays.

---@type table, table
local _, private = ...

local date, floor, time, sub, tonumber, type = os.date, math.floor, os.time, string.sub, tonumber, type
local format, gsub = string.format, string.gsub

local offset = private.utc_offset()
local minutes = floor(math.abs(offset) / 60)
local zone = format("%s%02d%02d", offset < 0 and "-" or "+", floor(minutes / 60), minutes % 60)
local zone_fields = { ["%z"] = zone, ["%Z"] = offset ~= 0 and zone or nil }

---@return number
local function now() return private.calendar_start() + private.read_clock() end
-- This also stands in for LuaSocket's gettime.
private.calendar_time = now

---@param fields? table
---@return number?
rawset(os, "time", function(fields)
  if fields == nil then return floor(now()) end
  if type(fields) ~= "table" or not (fields.year and fields.month and fields.day) then return time(fields) end
  return private.utc_time(fields.year, fields.month, fields.day, tonumber(fields.hour) or 12, tonumber(fields.min) or 0,
    tonumber(fields.sec) or 0) - offset
end)

---@param pattern? string
---@param moment? number
---@return string|table
rawset(os, "date", function(pattern, moment)
  pattern = pattern or "%c"
  moment = moment or floor(now())
  local is_local = type(pattern) == "string" and sub(pattern, 1, 1) ~= "!" and tonumber(moment)
  if not is_local then return date(pattern, moment) end
  return date("!" .. gsub(pattern, "%%.", zone_fields), moment + offset)
end)

-- Some games seed a generator from os.clock as they start, so it begins at a fraction that depends on the start time.
---@return number
rawset(os, "clock", function() return private.read_clock() + private.calendar_start() % 997 / 1024 end)
