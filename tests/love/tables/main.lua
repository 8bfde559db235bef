-- Runs generated programs that change and traverse tables, and prints a number for each.
-- Arguments: "defined" or "wild", the first seed, how many programs, and options for the compiler or "off".
local generate = require("generate")

local kind, first, count = unpack(love.arg.parseGameArguments(arg))
local options = { select(4, unpack(love.arg.parseGameArguments(arg))) }
if options[1] == "off" then jit.off() elseif options[1] then jit.opt.start(unpack(options)) end
-- The collector then runs all the time.
if options[1] then collectgarbage("setpause", 100) end

for seed = tonumber(first), first + count - 1 do
  print(seed, assert(loadstring(generate(seed, kind == "wild"), "program " .. seed))())
end
love.event.quit()
