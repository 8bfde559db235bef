-- Says where it is, for the scripts that steer it.
io.stdout:setvbuf("line")
love.window.setMode(320, 240)
love.window.setTitle("Steered")

local speed, place, frame = 1, 0, 0
local world = love.physics.newWorld(0, 20)
local ball = love.physics.newBody(world, 100, 0, "dynamic")
love.physics.newFixture(ball, love.physics.newCircleShape(8))

function love.keypressed(key)
  print("key " .. key)
  if key == "right" then
    place = place + speed
    print("place " .. place)
  end
  if key == "q" then love.event.quit() end
end

function love.update(dt)
  frame = frame + 1
  world:update(dt)
  print("frame " .. frame)
end

function love.draw()
  love.graphics.setColor(math.floor(frame / 256) / 255, frame % 256 / 255, 0)
  love.graphics.rectangle("fill", 300, 0, 20, 240)
  love.graphics.setColor(1, 1, 1)
  love.graphics.circle("fill", ball:getX(), ball:getY(), 8)
  love.graphics.print(love.graphics.getStats().drawcalls .. " " .. love.math.random(100), place, 0)
end
