-- A game that reads its files with Lua's own functions was always started from its own folder. So a name that is not in
-- the working directory is looked for there.

---@type table, table
local _, private = ...

local open = io.open

-- A run that must repeat has its own, so that looking for a file does not put it into the recording.
---@type fun(path: string): boolean
local is_readable = private.is_readable or function(path)
  local file = open(path)
  return file ~= nil and file:close() == true
end

---@param source string the game's folder, with a slash at its end
return function(source)
  ---@param name any
  ---@return any
  local function found(name)
    local is_relative = type(name) == "string" and name:find("^[^/]")
    return is_relative and not is_readable(name) and is_readable(source .. name) and source .. name or name
  end

  for holder, names in pairs({ [_G] = { "dofile", "loadfile" }, [io] = { "lines" } }) do
    for _, name in ipairs(names) do
      local action = holder[name]
      holder[name] = function(...)
        if ... == nil then return action(...) end
        return action(found((...)), select(2, ...))
      end
    end
  end

  rawset(io, "open", function(name, mode)
    local only_reads = mode == nil or mode == "r" or mode == "rb"
    return open(only_reads and found(name) or name, mode)
  end)
end
