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
