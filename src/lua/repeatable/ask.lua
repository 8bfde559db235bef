-- Records and replays the results of calls that cannot be made to repeat, such as os.getenv. The script returns
-- ask(question, action, ...). In a recorded run, that calls `action` and stores its results under the name `question`.
-- In a replay, it returns the stored results without calling `action`. See session/answers.hpp for the storage.

---@type table, table
local _, private = ...

local pairs, select, tonumber, type, unpack = pairs, select, tonumber, type, unpack
local concat, format, match, sub = table.concat, string.format, string.match, string.sub

-- Serialises values. The format is not Lua source, because a recording may come from anyone. Each value is a letter for
-- its type, a length, a colon and that many bytes, as in "s2:hi". A table's bytes are its keys and values in turn.
---@param ... any
---@return string
local function encode(...)
  local parts = {}
  for index = 1, select("#", ...) do
    local value = select(index, ...)
    local kind, bytes = type(value), value and "1" or ""
    if kind == "string" then bytes = value end
    if kind == "number" then bytes = format("%.17g", value) end
    if kind == "table" then
      local fields = {}
      for key, item in pairs(value) do
        fields[#fields + 1] = encode(key, item)
      end
      bytes = concat(fields)
    end
    parts[index] = (value == nil and "-" or sub(kind, 1, 1)) .. #bytes .. ":" .. bytes
  end
  return concat(parts)
end

---@param text string
---@return any[] values, integer count
local function decode(text)
  local values, count, at = {}, 0, 1
  while true do
    local letter, length, first = match(text, "^(.)(%d+):()", at)
    if not letter then return values, count end
    at, count = first + tonumber(length), count + 1
    local bytes = sub(text, first, at - 1)
    if letter == "s" then values[count] = bytes end
    if letter == "n" then values[count] = tonumber(bytes) end
    if letter == "b" then values[count] = bytes ~= "" end
    if letter == "t" then
      local fields, field_count = decode(bytes)
      values[count] = {}
      for index = 1, field_count - 1, 2 do
        values[count][fields[index]] = fields[index + 1]
      end
    end
  end
end

---@param question string
---@param action function returns strings, numbers, booleans, nils and tables of those
---@param ... any its arguments
---@return any ...
return function(question, action, ...)
  local answer = private.recall_answer(question)
  if not answer then
    answer = encode(action(...))
    private.remember_answer(question, answer)
  end
  local values, count = decode(answer)
  return unpack(values, 1, count)
end
