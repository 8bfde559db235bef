-- Writes values as text that is the same in both programs, with no addresses and no order of keys.

local show = {}

local function escape(letter) return ("\\%03d"):format(letter:byte()) end

function show.sorted_keys(holder)
  local keys = {}
  for key in pairs(holder) do
    keys[#keys + 1] = key
  end
  table.sort(keys, function(a, b)
    if type(a) == type(b) then return a < b end
    return type(a) < type(b)
  end)
  return keys
end

function show.is_object(value) return type(value) == "userdata" and (getmetatable(value) or {}).typeOf ~= nil end

function show.value(value)
  if show.is_object(value) then return value:type() end
  if type(value) == "number" then return value ~= value and "nan" or ("%.7g"):format(value + 0) end
  if type(value) == "string" then return '"' .. value:sub(1, 64):gsub("[%c\128-\255]", escape) .. '"' end
  if type(value) == "boolean" or value == nil then return tostring(value) end
  if type(value) ~= "table" then return type(value) end
  local parts = {}
  for position, key in ipairs(show.sorted_keys(value)) do
    parts[position] = (key == position and "" or key .. "=") .. show.value(value[key])
  end
  return "{" .. table.concat(parts, ",") .. "}"
end

-- A list whose field `n` is its length, as it may hold nils.
function show.pack(...) return { n = select("#", ...), ... } end

function show.list(list, first)
  local parts = {}
  for position = first or 1, list.n do
    parts[#parts + 1] = show.value(list[position])
  end
  return table.concat(parts, ", ")
end

return show
