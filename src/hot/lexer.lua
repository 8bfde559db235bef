-- Splits Lua source into tokens. The source has already been compiled, so there are no mistakes to report.

local byte, find, rep, sub = string.byte, string.find, string.rep, string.sub

---@class Tokens
---@field source string with "\n" for every line end
---@field texts string[] the last is "", for the end of the file
---@field starts integer[] offsets in the source
---@field lines integer[]

---@param pattern string
---@return table<integer, boolean> set of the bytes that match
local function bytes_like(pattern)
  local set = {}
  for code = 0, 255 do
    set[code] = find(string.char(code), pattern) ~= nil
  end
  return set
end

local is_space, is_digit, is_word = bytes_like("%s"), bytes_like("%d"), bytes_like("[%w_\128-\255]")
local is_quote, is_comparison = bytes_like("['\"]"), bytes_like("[=~<>]")
local backslash, bracket, colon, dash, dot, equals, plus = byte("\\[:-.=+", 1, 7)

-- Each of these takes the offset of a token's first byte, and returns that of its last.

---@param source string
---@param at integer
---@return integer? last or nil if no long string starts here
local function long_string_end(source, at)
  local _, opened = find(source, "^%[=*%[", at)
  return opened and (select(2, find(source, "]" .. rep("=", opened - at - 1) .. "]", opened, true)))
end

---@param source string
---@param at integer
---@return integer
local function string_end(source, at)
  local quote = byte(source, at)
  repeat
    at = at + 1
    local code = byte(source, at)
    if code == backslash then at = at + 1 end
  until code == quote or not code
  return at
end

---@param source string
---@param at integer
---@return integer
local function number_end(source, at)
  local exponent = find(source, "^0[xX]", at) and "^[pP]" or "^[eE]"
  while true do
    local code = byte(source, at + 1)
    local is_sign = (code == dash or code == plus) and find(source, exponent, at)
    if not (is_word[code] or code == dot or is_sign) then return at end
    at = at + 1
  end
end

---@param source string
---@param at integer
---@return integer
local function token_end(source, at)
  local code, following = byte(source, at, at + 1)
  if is_digit[code] or code == dot and is_digit[following] then return number_end(source, at) end
  if is_word[code] then
    while is_word[byte(source, at + 1)] do
      at = at + 1
    end
    return at
  end
  if is_quote[code] then return string_end(source, at) end
  if code == bracket then return long_string_end(source, at) or at end
  if code == dot and following == dot then return at + (byte(source, at + 2) == dot and 2 or 1) end
  local is_pair = is_comparison[code] and following == equals or code == colon and following == colon
  return is_pair and at + 1 or at
end

---@param source string
---@return Tokens
return function(source)
  -- Lua skips a byte order mark and a first line that starts with "#".
  source = source:gsub("^\239\187\191", ""):gsub("\r\n?", "\n"):gsub("^#[^\n]*", "") .. "\n"
  local texts, starts, lines, count = {}, {}, {}, 0
  local at, line, line_end = 1, 1, find(source, "\n", 1, true)
  while at <= #source do
    local code = byte(source, at)
    if is_space[code] then
      at = at + 1
    elseif code == dash and byte(source, at + 1) == dash then
      at = (long_string_end(source, at + 2) or find(source, "\n", at, true)) + 1
    else
      while line_end < at do
        line, line_end = line + 1, find(source, "\n", line_end + 1, true)
      end
      local last = token_end(source, at)
      count = count + 1
      texts[count], starts[count], lines[count] = sub(source, at, last), at, line
      at = last + 1
    end
  end
  texts[count + 1], starts[count + 1], lines[count + 1] = "", #source + 1, line
  return { source = source, texts = texts, starts = starts, lines = lines }
end
