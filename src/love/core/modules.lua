-- Makes `love` and lets `require` find its modules. It runs first in every Lua state.

---@type table, table
local love, private = ...

---@type { functions: table<string, string>, methods: table<string, string> }
local api = private.run_script("core/api")

-- A name that Coinop lacks raises an error, so that it cannot quietly do nothing.
---@param holder table
---@param prefix string
---@param names string
local function fill_gaps(holder, prefix, names)
  for name in names:gmatch("%S+") do
    holder[name] = holder[name] or function() error(prefix .. name .. " is not implemented in Coinop", 2) end
  end
end

---@param name string
---@return table
local function open(name)
  local module = name == "love" and love or {}
  private.open_library(name, module)
  fill_gaps(module, name == "love" and "love." or "love." .. name .. ".", api.functions[name])
  local registry = debug.getregistry()
  for type_name, methods in pairs(api.methods) do
    if registry[type_name] then
      fill_gaps(registry[type_name], type_name .. ":", methods)
      api.methods[type_name] = nil
    end
  end
  return module
end

for name in pairs(api.functions) do
  if name ~= "love" then
    package.preload["love." .. name] = function()
      love[name] = open(name)
      return love[name]
    end
  end
end

-- LuaJIT 2.1 dropped these two names from Lua 5.0, and LÖVE puts them back.
rawset(math, "mod", math.fmod)
rawset(string, "gfind", string.gmatch)

_G.love, package.loaded.love = love, love
package.preload.love = function() return love end
open("love")
if private.is_repeatable then private.open_library("repeatable", {}) end
if private.old_version() then private.run_script("old/layer") end
