-- Small functions that many of the built-in scripts share. They keep their own references to the globals that they use,
-- because they may run after the game has replaced those.

---@type table, table
local _, private = ...

local next, preload, select, type = next, package.preload, select, type

-- Copies the fields of one table into another, and returns the second.
---@param source table
---@param target? table by default, a new one
---@return table
function private.copy(source, target)
  target = target or {}
  for key, value in next, source do
    target[key] = value
  end
  return target
end

-- Arranges for a module to be changed when `require` first loads it.
---@param name string a key of package.preload
---@param change fun(module: table)
function private.when_opened(name, change)
  local open = preload[name]
  preload[name] = function(...)
    local module = open(...)
    change(module)
    return module
  end
end

-- Wraps a function whose first argument is a file's name, so that it receives another path instead.
---@param holder table
---@param key string
---@param path_of fun(name: string): string
function private.redirect_path(holder, key, path_of)
  local action = holder[key]
  holder[key] = function(...)
    if type((...)) ~= "string" then return action(...) end
    return action(path_of((...)), select(2, ...))
  end
end
