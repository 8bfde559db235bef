-- Hides the two effects of the JIT compiler that would make a repeatable run differ from its replay.

local jit, options = require("jit"), require("jit.opt")
local set_options, status = options.start, jit.status

-- Allocation sinking lets compiled code create a table late, or not at all. That would change the order of the serial
-- numbers (see serial_heap.hpp), so it stays off whatever options the game sets.
---@param ... string|integer
function options.start(...)
  set_options(...)
  set_options("-sink")
end
set_options("-sink")

-- The results after the first name the processor's features.
function jit.status() return (status()) end
