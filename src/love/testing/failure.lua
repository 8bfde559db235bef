-- Raises and classifies the failures of a test, and finds the line to blame for each. A test has "failed" if an
-- expectation did not hold, and is "broken" if anything else went wrong.

---@type table, table
local _, private = ...
setfenv(1, private.testing.pristine)

local deepest, longest = 40, 20000

-- `file` is the file of tests. `location` is blamed when none of its lines is on the stack. `first` is the first
-- message that was raised here, which fails the test even if a pcall or a coroutine has swallowed it.
local failure = { file = "", location = "" }

-- This maps each message that was raised here to its verdict. Messages are plain strings, because they may pass through
-- the game's own error handling.
---@type table<string, string>
local verdicts = {}

-- Returns the line that called the test API, followed by the lines in the file of tests that led to it.
---@return string[]
function failure.locations()
  local locations = {}
  for level = 2, deepest do
    local call = debug.getinfo(level, "Sl")
    if not call then break end
    local file = string.match(call.source, "^@(.*)")
    if file and (#locations == 0 or file == failure.file) then
      locations[#locations + 1] = file .. ":" .. call.currentline
    end
  end
  locations[1] = locations[1] or failure.location
  return locations
end

---@param verdict string "failed" or "broken"
---@param text string
function failure.raise(verdict, text)
  verdicts[text], failure.first = verdict, failure.first or text
  error(text, 0)
end

---@param message string
---@param locations? string[]
---@return string
local function with_locations(message, locations)
  locations = locations or failure.locations()
  return table.concat({ locations[1] .. ": " .. message, unpack(locations, 2) }, "\n  from ")
end

-- Raises the failure of an expectation.
---@param message string
function failure.fail(message) failure.raise("failed", with_locations(message)) end

-- Raises any other failure.
---@param message string
---@param locations? string[]
function failure.stop(message, locations) failure.raise("broken", with_locations(message, locations)) end

-- Calls a function of the driver, and blames any error in it on the line of the test.
---@param action function
---@param ... any
---@return any
function failure.blame(action, ...)
  local succeeded, result = pcall(action, ...)
  if succeeded then return result end
  if verdicts[result] then error(result, 0) end
  failure.stop(tostring(result))
end

-- Raises an error for an unknown name, and lists the known ones.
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
  text = text .. private.describe_locals()
  if string.find(text, "^[^\n]*global 'game' %(a nil value%)") then
    text = text .. "\nA test is given the game: it(name, function(game) ... end)"
  end
  return (string.gsub(text, ": in function 'body'", ": in the test"))
end

-- Calls a function of the test from within the driver, so that its error keeps its traceback.
---@param action function
---@return any
function failure.call_back(action)
  local succeeded, result = xpcall(action, trace)
  if not succeeded then failure.raise(verdicts[result] or "broken", result) end
  return result
end

---@param job function
---@return string verdict, string message
function failure.judge(job)
  local succeeded, message = xpcall(job, trace)
  if succeeded and not failure.first then return "passed", "" end
  message = tostring(failure.first or message)
  return verdicts[message] or "broken", #message > longest and string.sub(message, 1, longest) .. "..." or message
end

return failure
