-- Makes what a game can learn from the operating system and from other programs either fixed or recorded (see ask.lua).
-- A replay and a monkey's run execute no shell command at all, because a command could change any file.

---@type table, table
local _, private = ...

local getenv, execute, popen, set_locale = os.getenv, os.execute, io.popen, os.setlocale
local find, upper = string.find, string.upper
local ipairs, type = ipairs, type

-- An empty name would select the locale that the environment variables name.
rawset(os, "setlocale", function(name, ...) return set_locale(name == "" and "C" or name, ...) end)
rawset(os, "tmpname", private.new_temporary_file)

---@param action function os.execute or io.popen
---@return function
local function with_paths_on_disk(action)
  return function(command, ...)
    return action(type(command) == "string" and private.on_disk(command) or command, ...)
  end
end

if jit.os == "Windows" then
  execute, popen = with_paths_on_disk(execute), with_paths_on_disk(popen)
  rawset(os, "execute", execute)
  rawset(io, "popen", popen)
end
-- Many games learn which system they are on from this separator.
rawset(package, "config", (private.system_name == "Windows" and "\\" or "/") .. package.config:sub(2))

-- Only a run that is recorded, replayed or watched has a journal to keep answers in.
if not private.has_journal() then return end
local ask = private.ask
private.run_script("lua/repeatable/streams")

-- A variable with such a name is never recorded, because people share recordings.
---@param name string
---@return boolean
local function looks_secret(name)
  for _, word in ipairs({ "TOKEN", "SECRET", "PASSW", "CREDENTIAL", "KEY%f[%A]", "AUTH%f[%A]" }) do
    if find(upper(name), word) then return true end
  end
  return false
end

rawset(os, "getenv", function(name)
  if type(name) ~= "string" or looks_secret(name) then return getenv(name) end
  return ask("getenv " .. name, getenv, name)
end)

---@param command string
---@return boolean
local function may_run(command)
  if private.runs_commands() then return true end
  private.warn_of_command(command)
  private.has_skipped_command = true
  return false
end

-- A command may contain a secret too, so it is not part of the question. Its result is found by the order of the calls.
rawset(os, "execute", function(command)
  if type(command) ~= "string" then return execute(command) end
  return ask("execute", function() return not may_run(command) and 0 or execute(command) end)
end)

-- Each read is recorded separately, because a game may start a program that never ends, and read little or nothing.
rawset(io, "popen", function(command, mode)
  if type(command) ~= "string" then return popen(command, mode) end
  local pipe
  ask("start", function() pipe = may_run(command) and popen(command, mode) end)
  pipe = pipe or io.tmpfile()
  private.record_reads(pipe, "popen")
  return pipe
end)
