-- Makes garbage collection happen at the same points in every run.
--
-- LuaJIT starts a collection when enough memory has been allocated, and compiled traces count towards that, so the
-- moment varies from run to run. A game can see it through weak tables, finalisers and collectgarbage("count"). So the
-- main state does a full collection every 120 frames, and holds the automatic collector back in between. It is not
-- stopped altogether, or a game that made garbage for ever within one frame would run out of memory. A thread's state
-- has no frames, so it keeps the automatic collector, and only its memory count is hidden.

---@type table, table
local _, private = ...

local collect = collectgarbage
local frames_per_collection = 120
-- With this much garbage, in KiB, the automatic collector starts after all.
local max_garbage = 256 * 1024
local reported_count, default_pause = 1024, 200

local is_scheduled, frames = false, 0

---@return integer
local function collect_all()
  collect()
  -- In LuaJIT, restarting with -1 sets the next threshold to the memory in use times the pause, which is a percentage.
  -- The pause is then put back, so that an automatic collection is followed by others at the usual pace.
  collect("setpause", default_pause + 100 * max_garbage / collect("count"))
  collect("restart", -1)
  collect("setpause", default_pause)
  return 0
end

local function count_frame()
  frames = frames + 1
  if frames % frames_per_collection == 0 then collect_all() end
end

-- The API calls this in the main state. Game::end_frame then calls `begin_frame`.
function private.schedule_collections()
  is_scheduled, private.begin_frame = true, count_frame
  collect_all()
end

-- Under the schedule, these options do nothing and return these values.
local ignored_options = { step = true, stop = 0, restart = 0, setpause = default_pause }

---@param option? string
---@param ... any
---@return any
function _G.collectgarbage(option, ...)
  if option == "count" then return reported_count end
  if is_scheduled and (option or "collect") == "collect" then return collect_all() end
  if is_scheduled and ignored_options[option] then return ignored_options[option] end
  local result = collect(option, ...)
  return option == "step" or result
end

---@return integer
function _G.gcinfo() return reported_count end
