-- When the collector runs depends on what has been compiled, and so differs from run to run. Weak tables, finalisers
-- and the ages of objects would show that, so the main state collects its garbage at fixed frames instead.

---@type table, table
local _, private = ...

local collect = collectgarbage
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

function private.schedule_collections()
  is_scheduled, private.begin_frame = true, count_frame
  collect_all()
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
