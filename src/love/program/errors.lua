-- What happens after an error, unless the game has a handler of its own. Returns that default handler.

---@type table, table
local love, private = ...

local ipairs, pcall, rawequal, tostring = ipairs, pcall, rawequal, tostring
local stderr, traceback = io.stderr, debug.traceback

local reported

-- Once, though the game's handler may pass the error on to ours.
---@param message any
function private.report_error(message)
  if reported ~= nil and rawequal(reported, message) then return end
  reported = message
  local text = private.describe_error(message)
  if private.testing then
    private.testing.hear_error(text)
  else
    stderr:write("error: ", text, "\n")
  end
  private.note_error(text)
  pcall(function() private.run_script("old/symptoms")(text) end)
end

-- With the game's part of the traceback.
---@param message any
---@return string
function private.describe_error(message)
  local has_text, text = pcall(tostring, message)
  text = (has_text and text or "an error that cannot be shown") .. traceback("", 2)
  for _, own in ipairs({ "%[coinop [^\n]*", "%[C%]: [^\n]*'x?pcall'", "%[C%]: at 0x%x+" }) do
    text = text:gsub("\n\t" .. own, "")
  end
  return (text:gsub("\nstack traceback:$", ""))
end

---@param message any
---@return (fun(): any)? step
local function default_handler(message)
  private.report_error(message)
  -- A run that must repeat ends here, so that its replay ends in the same way.
  if not private.is_live() or private.is_ending() then return nil end
  local text, step = private.describe_error(message), nil
  return function()
    local succeeded, result = pcall(function()
      step = step or private.run_script("program/error_screen")(text)
      return step()
    end)
    return not succeeded and 1 or result
  end
end

love.errhand = default_handler
return default_handler
