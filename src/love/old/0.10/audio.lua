-- Sources as in 0.10, where a game can tell a paused source from a stopped one. LÖVE 11 cannot, so this script keeps a
-- set of the paused sources.

---@type table, table
local love, private = ...

local audio, v11, Source = love.audio, private.unchanged.audio, debug.getregistry().Source
local play, pause, stop, seek, is_playing = Source.play, Source.pause, Source.stop, Source.seek, Source.isPlaying

---@type table<userdata, true>
local paused = setmetatable({}, { __mode = "k" })
-- This keeps alive the sources that love.audio.pause paused, as the game may have no reference to them.
---@type table<userdata, true>
local held = {} -- luacheck: ignore 241

---@param origin string|userdata
---@param kind? "static"|"stream"
---@return userdata
function audio.newSource(origin, kind) return v11.newSource(origin, kind or "stream") end

---@param source userdata
---@return boolean
local function play_one(source)
  local started = play(source)
  paused[source], held[source] = nil, nil
  return started
end

---@param source userdata
local function stop_one(source)
  stop(source)
  paused[source], held[source] = nil, nil
end

---@param source userdata
local function pause_one(source)
  if is_playing(source) then paused[source] = true end
  pause(source)
end

---@param source userdata
local function resume_one(source)
  if not is_playing(source) and paused[source] then play_one(source) end
end

---@param source userdata
local function rewind_one(source) seek(source, 0) end

Source.play, Source.stop, Source.pause = play_one, stop_one, pause_one
Source.resume, Source.rewind = resume_one, rewind_one
function Source:isPaused() return not is_playing(self) and paused[self] == true end
function Source:isStopped() return not is_playing(self) and not paused[self] end

audio.play = play_one

---@param source? userdata by default, every source
---@return nil
function audio.pause(source)
  if source then return pause_one(source) end
  for _, playing in ipairs(v11.pause()) do
    paused[playing], held[playing] = true, true
  end
end

---@param action fun(source: userdata)
local function for_paused(action)
  for source in pairs(paused) do
    -- The source may have been released.
    pcall(action, source)
  end
end

---@param source? userdata by default, every source
---@return nil
function audio.resume(source)
  if source then return resume_one(source) end
  for_paused(resume_one)
end

---@param source? userdata by default, every source
---@return nil
function audio.stop(source)
  if source then return stop_one(source) end
  for_paused(stop_one)
  v11.stop()
end

---@param source? userdata by default, every source
---@return nil
function audio.rewind(source)
  if source then return rewind_one(source) end
  for_paused(rewind_one)
  for _, playing in ipairs(v11.pause()) do
    rewind_one(playing)
    play(playing)
  end
end
