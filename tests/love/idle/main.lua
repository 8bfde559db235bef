-- Draws only when a key is pressed, and its world through two canvases, of which the window shows a part.
io.stdout:setvbuf("line")
love.window.setMode(400, 300)
love.window.setTitle("Steered")

local g = love.graphics
local world = love.physics.newWorld()
love.physics.newFixture(love.physics.newBody(world, 160, 50), love.physics.newRectangleShape(20, 20))
local first, second = g.newCanvas(300, 300), g.newCanvas(600, 600)

local function draw()
  g.clear(0, 1, 0)
  g.setCanvas(first)
  for row = 1, 10 do
    g.draw(second, 0, row, 0, 0)
  end
  g.setCanvas(second)
  g.draw(first, 0, 0, 0, 2)
  g.setCanvas()
  g.draw(second, g.newQuad(10, 0, 500, 500, second), 30, 0)
  g.present()
end

function love.run()
  local frame = 0
  draw()
  return function()
    frame = frame + 1
    print("frame " .. frame)
    world:update(1 / 60)
    love.event.pump()
    for name, key in love.event.poll() do
      if key == "q" then return 0 end
      if name == "keypressed" then draw() end
    end
  end
end
