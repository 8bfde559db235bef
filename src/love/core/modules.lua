-- The first script to run in each Lua state. It creates the global `love`, and lets `require` open LÖVE's modules.

---@type table, table
local love, private = ...

-- Each module comes after those that it uses.
private.module_order = {
  "data", "thread", "timer", "event", "keyboard", "joystick", "mouse", "touch", "sound", "system", "audio", "image",
  "video", "font", "window", "graphics", "math", "physics",
}

-- Defines functions of LÖVE's manual that Coinop lacks, so that a call says so instead of failing on nil.
---@param holder table
---@param prefix string
---@param names string
local function add_stubs(holder, prefix, names)
  for name in names:gmatch("%S+") do
    holder[name] = function() error(prefix .. name .. " is not implemented in Coinop", 2) end
  end
end

for _, name in ipairs({ "filesystem", unpack(private.module_order) }) do
  package.preload["love." .. name] = function()
    local module = {}
    private.open_library(name, module)
    if name == "physics" then
      add_stubs(debug.getregistry().PulleyJoint, "PulleyJoint:",
        "getConstant getMaxLengths setConstant setMaxLengths setRatio")
    end
    love[name] = module
    return module
  end
end

-- Lets the layer for another version of LÖVE change each module: now if it is loaded, and otherwise when it loads.
---@param change fun(name: string)
function private.change_modules(change)
  for _, name in ipairs({ "filesystem", unpack(private.module_order) }) do
    if love[name] then
      change(name)
    else
      private.when_opened("love." .. name, function() change(name) end)
    end
  end
end

-- LuaJIT 2.1 dropped these two names from Lua 5.0, and LÖVE puts them back.
rawset(math, "mod", math.fmod)
rawset(string, "gfind", string.gmatch)

_G.love, package.loaded.love = love, love
package.preload.love = function() return love end
private.open_library("love", love)
private.run_script("program/frames")
if private.is_repeatable then private.open_library("repeatable", {}) end
if private.old_version() then private.run_script("old/layer") end
if private.is_twelve() then private.run_script("twelve/layer") end
if private.is_repeatable then private.start_collector() end
