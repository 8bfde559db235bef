-- What a game can learn from the system, other programs and its devices is fixed or recorded. A replay and the monkey
-- run no command, as one could change any file.

---@type table, table
local _, private = ...

local getenv, execute, popen, set_locale = os.getenv, os.execute, io.popen, os.setlocale
local find, upper = string.find, string.upper
local ipairs, pairs, tostring, type = ipairs, pairs, tostring, type

---@param name string of one of LÖVE's modules
---@param change fun(module: table)
function private.when_opened(name, change)
  local open = package.preload[name]
  package.preload[name] = function(...)
    local module = open(...)
    change(module)
    return module
  end
end
local when_opened = private.when_opened

when_opened("love.graphics", function(graphics)
  function graphics.getRendererInfo() return "OpenGL", "3.3 (Core Profile)", "Coinop", "Coinop" end
end)

when_opened("love.system", function(system)
  local open_url = system.openURL
  function system.openURL(url) return open_url(type(url) == "string" and private.with_real_paths(url) or url) end
end)

-- The status goes on with the features of the processor.
local jit = require("jit")
local jit_status = jit.status
function jit.status() return (jit_status()) end

-- An empty name means the locale of the environment.
rawset(os, "setlocale", function(name, ...) return set_locale(name == "" and "C" or name, ...) end)
rawset(os, "tmpname", private.new_temporary_file)

if not private.has_journal() then return end
local ask = private.ask
private.run_script("repeatable/streams")

---@param holder table
---@param name string of one of its functions
local function record_answers(holder, name)
  local action = holder[name]
  holder[name] = function(...) return ask(name, action, ...) end
end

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

-- A command may have a secret in it, so its answer is known only by the moment at which it was asked for.
rawset(os, "execute", function(command)
  if type(command) ~= "string" then return execute(command) end
  return ask("execute", function() return not may_run(command) and 0 or execute(command) end)
end)

-- Each read is an answer of its own, since a game may start a program that never ends, and read little or nothing.
rawset(io, "popen", function(command, mode)
  if type(command) ~= "string" then return popen(command, mode) end
  local pipe
  ask("start", function() pipe = may_run(command) and popen(command, mode) end)
  pipe = pipe or io.tmpfile()
  private.record_reads(pipe, "popen")
  return pipe
end)

-- What the graphics card can do. Each of these fills a table, which may be the game's own.
when_opened("love.graphics", function(graphics)
  for name in ("getSystemLimits getSupported getCanvasFormats getImageFormats getTextureTypes"):gmatch("%S+") do
    local get = graphics[name]
    graphics[name] = function(...)
      local filled, is_readable = get(...), ...
      if type(is_readable) ~= "boolean" then is_readable = nil end
      for key, value in pairs(ask(name .. " " .. tostring(is_readable), get, is_readable)) do
        filled[key] = value
      end
      return filled
    end
  end
  record_answers(debug.getregistry().Shader, "getWarnings")
  record_answers(debug.getregistry().Canvas, "getMSAA")
end)

when_opened("love.window", function(window) record_answers(window, "showMessageBox") end)

-- A recording holds no sound, so its run must not depend on any.
when_opened("love.audio", function(audio)
  if private.is_recorded_or_replayed() then audio.getRecordingDevices = function() return {} end end
end)
