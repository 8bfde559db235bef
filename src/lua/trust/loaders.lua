-- Wraps `load` and `loadstring` in a replay without --trust, so that each chunk is vetted first: see code_guard.hpp.

---@type table, table
local _, private = ...

local concat, dump, load, pcall = table.concat, string.dump, load, pcall
local sub, type = string.sub, type

---@param source string|fun(): string? the code, or a function that returns it piece by piece
---@param name? string
---@param ... any
---@return function? chunk, string? message
local function vetted_load(source, name, ...)
  if type(source) == "function" then
    local pieces = {}
    repeat
      local succeeded, piece = pcall(source)
      if not succeeded then return nil, piece end
      pieces[#pieces + 1] = piece
    until piece == nil or piece == ""
    source, name = concat(pieces), name or "=(load)"
  end
  if type(source) ~= "string" then return load(source, name, ...) end
  -- LuaJIT does not check bytecode as it reads it. Source is vetted only if it compiles, for a game may try a save as
  -- Lua and then as something else.
  local is_bytecode = sub(source, 1, 1) == "\27"
  if is_bytecode then private.vet_code(source, name) end
  local chunk, message = load(source, name, ...)
  if not chunk then return nil, message end
  if not is_bytecode then private.vet_code(source, name) end
  return chunk
end

-- These are two functions in any other run, and a game can tell if it uses them as keys.
_G.load = vetted_load
function _G.loadstring(...) return vetted_load(...) end

-- Every function that exists has been vetted, so its bytecode can be trusted.
rawset(string, "dump", function(...)
  local bytecode = dump(...)
  private.trust_code(bytecode)
  return bytecode
end)
