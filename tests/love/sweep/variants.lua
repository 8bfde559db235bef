-- Derives from one correct call the ways in which games bend it. A variant is a function that changes a list of
-- arguments in place, so that each can be applied to new objects.

local show = require("show")

local function stand_ins(value)
  if type(value) == "boolean" then return { not value, 0, 1, "false" } end
  if type(value) == "string" then return { false, true, 2, "", value:upper() } end
  if type(value) ~= "number" then return { false, true, 2, "" } end
  local list = { false, true, "", tostring(value), 0, -1 }
  if value % 1 == 0 then list[#list + 1], list[#list + 2] = value + 0.75, -0.75 end
  return list
end

-- Replaces each value of `holder`, and of the tables in it, one at a time. `find` leads from the arguments to `holder`.
local function add_replacements(variants, holder, keys, find)
  for _, key in ipairs(keys) do
    -- A hole in the middle of a list leaves its length undefined.
    if holder.n or type(key) == "string" or key == #holder then
      variants[#variants + 1] = function(arguments) find(arguments)[key] = nil end
    end
    for _, stand_in in ipairs(stand_ins(holder[key])) do
      variants[#variants + 1] = function(arguments) find(arguments)[key] = stand_in end
    end
    if type(holder[key]) == "table" then
      add_replacements(variants, holder[key], show.sorted_keys(holder[key]), function(all) return find(all)[key] end)
    end
  end
end

-- The first variant changes nothing.
return function(sample)
  local variants, positions = { function() end }, {}
  for position = 1, sample.n do
    positions[position] = position
  end
  -- The call stops early, or goes on with one nil or with nils up to its full length and beyond.
  for kept = 0, sample.n do
    for _, length in ipairs({ kept, kept + 1, sample.n, sample.n + 2 }) do
      variants[#variants + 1] = function(arguments)
        for position = kept + 1, sample.n do
          arguments[position] = nil
        end
        arguments.n = length
      end
    end
  end
  -- The first few arguments are nil, and the rest are given.
  for last = 2, sample.n - 1 do
    variants[#variants + 1] = function(arguments)
      for position = 1, last do
        arguments[position] = nil
      end
    end
  end
  for _, extra in ipairs({ 1, "extra", true }) do
    variants[#variants + 1] = function(arguments) arguments[sample.n + 1], arguments.n = extra, sample.n + 1 end
  end
  add_replacements(variants, sample, positions, function(arguments) return arguments end)
  return variants
end
