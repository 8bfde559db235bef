-- How a test ends badly, and where.

---@type table, table
local _, private = ...
setfenv(1, private.testing.pristine)

local deepest, longest = 40, 20000

-- `file` holds the tests, and `place` is the best that is known when no line of that is running. `first` is the first
-- message that was raised here: it fails the test even if a pcall or a coroutine has swallowed it.
local failure = { file = "", place = "" }

-- The verdict of each message that was raised here. They are plain strings, as they may pass through the game.
---@type table<string, string>
local verdicts = {}

-- The line that called into this folder, and the lines of the tests that led there.
---@return string[]
function failure.places()
  local places = {}
  for level = 2, deepest do
    local call = debug.getinfo(level, "Sl")
    if not call then break end
    local file = string.match(call.source, "^@(.*)")
    if file and (#places == 0 or file == failure.file) then places[#places + 1] = file .. ":" .. call.currentline end
  end
  places[1] = places[1] or failure.place
  return places
end

---@param verdict string "failed" or "broken"
---@param text string
function failure.raise(verdict, text)
  verdicts[text], failure.first = verdict, failure.first or text
  error(text, 0)
end

---@param message string
---@param places? string[]
---@return string
local function placed(message, places)
  places = places or failure.places()
  return table.concat({ places[1] .. ": " .. message, unpack(places, 2) }, "\n  from ")
end

-- For an expectation that does not hold.
---@param message string
function failure.fail(message) failure.raise("failed", placed(message)) end

-- For anything else.
---@param message string
---@param places? string[]
function failure.stop(message, places) failure.raise("broken", placed(message, places)) end

-- Calls a function of the driver's, whose errors are the fault of the test.
---@param action function
---@param ... any
---@return any
function failure.blame(action, ...)
  local succeeded, result = pcall(action, ...)
  if succeeded then return result end
  if verdicts[result] then error(result, 0) end
  failure.stop(tostring(result))
end

-- Refuses what is likely a typing slip.
---@param what string
---@param name any
---@param known table<string, any>
function failure.unknown(what, name, known)
  local names = {}
  for key in pairs(known) do
    names[#names + 1] = key
  end
  table.sort(names)
  local choices = #names > 0 and "; there are " .. table.concat(names, ", ") or ""
  failure.stop(string.format("there is no %s %s%s", what, private.testing.show.value(name), choices))
end

---@param message any
---@return string
local function trace(message)
  if verdicts[message] then return message end
  local text = private.describe_error(type(message) == "string" and message or private.testing.show.value(message))
  if string.find(text, "^[^\n]*global 'game' %(a nil value%)") then
    text = text .. "\nA test is given the game: it(name, function(game) ... end)"
  end
  return (string.gsub(text, ": in function 'body'", ": in the test"))
end

-- Calls a function of the test's from within the driver, so that its error keeps its traceback.
---@param action function
---@return any
function failure.call_back(action)
  local succeeded, result = xpcall(action, trace)
  if not succeeded then failure.raise(verdicts[result] or "broken", result) end
  return result
end

---@param trial function
---@return string verdict, string message
function failure.judge(trial)
  local succeeded, message = xpcall(trial, trace)
  if succeeded and not failure.first then return "passed", "" end
  message = tostring(failure.first or message)
  return verdicts[message] or "broken", #message > longest and string.sub(message, 1, longest) .. "..." or message
end

return failure
