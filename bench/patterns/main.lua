-- Times one of the patterns that a repeatable run could slow down, and prints its mean CPU time in milliseconds.
-- Arguments: its name, and how many times its usual size to run it at.
local ffi = require("ffi")
ffi.cdef("long clock(void);")
local function now() return tonumber(ffi.C.clock()) / 1000 end

local name, scale = unpack(love.arg.parseGameArguments(arg))
local frame = require("patterns")[name](tonumber(scale))
frame()
-- Some patterns grow in each frame, so a faster run must not get many more frames.
local start, frames = now(), 0
repeat
  frame()
  frames = frames + 1
until now() - start > 250 or frames == 200
print((now() - start) / frames)
love.event.quit()
