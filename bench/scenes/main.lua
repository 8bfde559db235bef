-- Usage: <runtime> bench/scenes SCENE [SCALE]
-- Prints "SCENE COUNT MEDIAN_MS": the median time of a whole frame, present included.
local scenes = require "scenes"
local WARM_UP, MEASURED = 20, 60

function love.run()
  local args = love.arg.parseGameArguments(arg)
  local name, scale = args[1], tonumber(args[2] or 1)
  local scene = assert(scenes[name], "unknown scene: " .. tostring(name))
  local count = math.floor(scene.count * scale)
  local frame = scene.build(count)
  local times, done = {}, 0
  return function()
    local start = love.timer.getTime()
    love.event.pump()
    love.graphics.origin()
    love.graphics.clear(0, 0, 0)
    frame()
    love.graphics.present()
    done = done + 1
    if done > WARM_UP then times[#times + 1] = love.timer.getTime() - start end
    if #times == MEASURED then
      table.sort(times)
      print(("%s %d %.3f"):format(name, count, times[MEASURED / 2] * 1000))
      return 0
    end
  end
end
