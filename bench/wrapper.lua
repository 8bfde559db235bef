-- Takes the place of a game's main.lua, which becomes wrapped_main.lua. It gives the game the same input, seeds and
-- dt on any runtime, then prints the mean CPU time of a whole frame in the second half of the run, in milliseconds.
-- A mean includes the frames in which the collector or the compiler works, and CPU time is also right in a recorded
-- run, whose clock is virtual. It is the main thread's, because the threads for sound work by the real clock.
--
-- BENCH_FRAMES is how many frames to run, and BENCH_INPUT names an input script, if there is one. With BENCH_PACED
-- the game sleeps after each frame, for about 60 frames a second.
local FRAMES, DT = tonumber(os.getenv("BENCH_FRAMES")), 1 / 60
local frame = 0
local sleep, is_paced = love.timer.sleep, os.getenv("BENCH_PACED")

local ffi = require("ffi")
ffi.cdef("int clock_gettime(int clock, void *time);")
local CLOCK_THREAD_CPUTIME_ID, timespec = 3, ffi.new("long[2]")
local function now()
  ffi.C.clock_gettime(CLOCK_THREAD_CPUTIME_ID, timespec)
  return tonumber(timespec[0]) + tonumber(timespec[1]) / 1e9
end

local function fix_time_and_chance()
  local time = os.time
  rawset(os, "time", function(date) return date and time(date) or 1000000 end)
  rawset(os, "clock", function() return frame * DT end)
  function love.timer.step() return DT end
  function love.timer.getDelta() return DT end
  function love.timer.getTime() return 10 + frame * DT end
  function love.timer.getFPS() return 1 / DT end
  function love.timer.sleep() end
  math.randomseed(1)
  if love.math then love.math.setRandomSeed(1) end
end

-- Lists of { verb, first, second }, by frame.
local function read_script(path)
  local script = {}
  for line in io.lines(path) do
    local at, verb, first, second = line:match("^%s*(%d+)%s+(%S+)%s+(%S+)%s*(%S*)")
    if at then
      at = tonumber(at)
      script[at] = script[at] or {}
      table.insert(script[at], { verb, first, second })
    end
  end
  return script
end

local function feed_input(script)
  local keys, buttons, mouse_x, mouse_y = {}, {}, 0, 0
  local function any_of(held)
    return function(...)
      for _, name in ipairs(type(...) == "table" and ... or { ... }) do
        if held[name] then return true end
      end
      return false
    end
  end
  love.keyboard.isDown, love.keyboard.isScancodeDown = any_of(keys), any_of(keys)
  if love.mouse then
    love.mouse.isDown = any_of(buttons)
    function love.mouse.getPosition() return mouse_x, mouse_y end
    function love.mouse.getX() return mouse_x end
    function love.mouse.getY() return mouse_y end
    -- With no display, LÖVE has no cursors and raises an error.
    function love.mouse.getSystemCursor() end
    function love.mouse.setCursor() end
  end

  local function send(verb, first, second)
    local button, down = tonumber(first:match("^mouse(%d)")), verb == "press"
    if verb == "mouse" then
      local x, y = tonumber(first), tonumber(second)
      love.event.push("mousemoved", x, y, x - mouse_x, y - mouse_y, false)
      mouse_x, mouse_y = x, y
    elseif button then
      buttons[button] = down
      love.event.push(down and "mousepressed" or "mousereleased", mouse_x, mouse_y, button, false, 1)
    else
      keys[first] = down
      love.event.push(down and "keypressed" or "keyreleased", first, first, false)
    end
  end
  local pump = love.event.pump
  function love.event.pump()
    pump()
    love.event.clear()
    for _, event in ipairs(script[frame] or {}) do send(unpack(event)) end
    script[frame] = nil
    if frame >= FRAMES then
      love.quit = nil
      love.event.quit()
    end
  end
end

local function time_frames()
  local present, total, last = love.graphics.present, 0, now()
  function love.graphics.present()
    present()
    frame = frame + 1
    if frame > FRAMES / 2 then total = total + now() - last end
    if love.window.getVSync() ~= 0 then love.window.setVSync(0) end
    -- A recorded run waits for its next frame, and lets the caches go cold, so its peer must too.
    if is_paced then sleep(DT - (now() - last)) end
    last = now()
    if frame == FRAMES then print("\n" .. total / math.ceil(FRAMES / 2) * 1000) end
  end
end

function love.errorhandler(message)
  io.stderr:write(("frame %d: %s\n"):format(frame, tostring(message)))
  os.exit(1)
end

local input = os.getenv("BENCH_INPUT")
fix_time_and_chance()
feed_input(input and read_script(input) or {})
time_frames()
require "wrapped_main"
