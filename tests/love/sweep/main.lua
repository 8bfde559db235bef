-- Compares Coinop with LÖVE itself. Both programs run this game, which prints one line for each thing that it tries:
--
--   love tests/love/sweep PART >expected.txt
--   coinop tests/love/sweep -- PART expected.txt [no-jit]
--
-- Given LÖVE's lines, it prints only the differences that intended.lua does not explain, and fails if there are any.
-- PART is "names" (see names.lua) or one of the groups in samples.lua (see calls.lua).

local part, expected_file, mode = unpack(love.arg.parseGameArguments(arg))

-- Without the JIT, Coinop has no fast paths, so every call takes the plain one.
if mode == "no-jit" then jit.off() end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message), 2), "\n")
  os.exit(2)
end

function love.run()
  love.setDeprecationOutput(false)
  local found = {}
  local function report(key, outcome)
    found[#found + 1] = { key = key, outcome = outcome }
    if not expected_file then io.stdout:write(key, "\t", outcome, "\n") end
  end
  require(part == "names" and "names" or "calls")(report, part)
  local agrees = not expected_file or require("compare")(part, found, expected_file)
  return function() return agrees and 0 or 1 end
end
