-- Sets up the table that the scripts of a swap share. They run between the game's frames, when it may have replaced any
-- global, so they get a copy of the standard library as it was at the start.

---@type table, table
local hot, private = ...

local pristine = private.copy(_G)
for _, name in ipairs({ "debug", "jit", "math", "string", "table" }) do
  pristine[name] = private.copy(_G[name])
end
setfenv(1, pristine)

local imported = {}

-- Runs a script once, and returns its result.
---@param name string
---@return any
function hot.import(name)
  imported[name] = imported[name] or setfenv(hot.compile_script(name), pristine)(hot, private)
  return imported[name]
end

-- Calls a function that runs the game's code.
---@param action function
---@param ... any
---@return string? error
function hot.attempt(action, ...)
  local succeeded, message = xpcall(action, hot.describe_error, ...)
  return not succeeded and tostring(message) or nil
end
