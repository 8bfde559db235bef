-- When the collector runs depends on what has been compiled, and so differs from run to run. Most games cannot tell.
-- Once one could, garbage is collected at fixed frames instead.

---@type table, table
local _, private = ...

local collect, new_proxy, rawget, type = collectgarbage, newproxy, rawget, type

local frames_per_collection = 120
-- Past this much garbage, in KiB, the collector does not wait.
local most_garbage = 256 * 1024
local claimed_count, usual_pause = 1024, 200

local is_scheduled, frames = false, 0

---@return integer
local function collect_all()
  collect()
  -- This restart waits for the pause, a percentage of what is in use. Should that run out, the usual one follows.
  collect("setpause", usual_pause + 100 * most_garbage / collect("count"))
  collect("restart", -1)
  collect("setpause", usual_pause)
  return 0
end

local function count_frame()
  frames = frames + 1
  if frames % frames_per_collection == 0 then collect_all() end
end

local function schedule()
  if is_scheduled or not private.is_main then return end
  is_scheduled, private.begin_frame = true, count_frame
  collect_all()
end

-- Of a table that is about to be traversed.
---@param metatable table
function private.meet_metatable(metatable)
  if is_scheduled then return end
  local mode = rawget(metatable, "__mode")
  if type(mode) == "string" and mode ~= "" then schedule() end
end

---@param ... any
---@return userdata
function _G.newproxy(...)
  schedule()
  return new_proxy(...)
end

-- A body or fixture that the game has let go of comes back as a new userdata, of a new age.
local open_library = private.open_library
---@param name string
---@return table?
function private.open_library(name)
  local library = open_library(name)
  if library and name == "physics" then
    local new_world = library.newWorld
    function library.newWorld(...)
      schedule()
      return new_world(...)
    end
  end
  return library
end

local while_scheduled = { step = true, stop = 0, restart = 0, setpause = usual_pause }

---@param option? string
---@param ... any
---@return any
function _G.collectgarbage(option, ...)
  if option == "count" then return claimed_count end
  if is_scheduled and (option or "collect") == "collect" then return collect_all() end
  if is_scheduled and while_scheduled[option] then return while_scheduled[option] end
  local result = collect(option, ...)
  return option == "step" or result
end

---@return integer
function _G.gcinfo() return claimed_count end
