-- Replaces those of Lua's functions whose answers differ from run to run.

---@type table, table
local _, private = ...

-- Compiled code may put off making a table until it is needed, which would change the order of their ages.
local options = require("jit.opt")
local set_options = options.start
---@param ... string|integer
function options.start(...)
  set_options(...)
  set_options("-sink")
end
set_options("-sink")

private.run_script("repeatable/collector")
private.run_script("repeatable/traversal")
private.run_script("repeatable/addresses")
private.run_script("repeatable/calendar")
private.ask = private.run_script("repeatable/ask")
private.run_script("repeatable/environment")
private.run_script("repeatable/files")
if private.is_untrusted() then private.run_script("trust/loaders") end

-- thread/start.lua calls this hook before a thread's code runs.
function private.prepare_thread()
  -- The scheduler keeps a thread's time, and reading it waits for a turn, which a fast path must not do.
  private.when_opened("love.timer", function(timer) timer.getTime = private.read_clock end)
  -- Ending the process would leave a replay unchecked and a test without a verdict, so this asks the game to quit.
  rawset(os, "exit", function(status)
    require("love.event").push("quit", status == false and 1 or tonumber(status) or 0)
    require("love.thread").newChannel():demand()
  end)
end
