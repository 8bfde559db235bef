-- A prototype is the compiled code that all the closures of one function share. Lua itself tells only the lines on
-- which a function was written, and one line may hold several.

local util = require("jit.util")
local funcinfo, funck, type = util.funcinfo, util.funck, type

local prototypes = {}

---@param closure function
---@return any prototype or nil for a C function
function prototypes.of(closure) return funcinfo(closure).proto end

---@param outer any a closure or a prototype
---@return any[] prototypes of the functions that are written directly inside it, in the order of the source
function prototypes.inside(outer)
  local found = {}
  for index = 1, funcinfo(outer).gcconsts do
    local constant = funck(outer, -index)
    if type(constant) == "proto" then found[#found + 1] = constant end
  end
  return found
end

return prototypes
