-- Runs generated programs that change and traverse tables, and prints a number for each.
-- Arguments: "defined" or "wild", the first seed, how many programs,
-- and the compiler's options between commas, or "off".
local generate = require("generate")

local kind, first, count, options = unpack(love.arg.parseGameArguments(arg))
if options then
  for option in options:gmatch("[^,]+") do
    if option == "off" then jit.off() else jit.opt.start(option) end
  end
  -- LuaJIT's collector then runs all the time.
  collectgarbage("setpause", 100)
end

for seed = tonumber(first), first + count - 1 do
  print(seed, assert(loadstring(generate(seed, kind == "wild"), "program " .. seed))())
end
love.event.quit()
