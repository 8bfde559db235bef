-- A game for the tests beside it, which try `coinop test` from within.
local counter = require("counter")
local speed, x = 60, 0
local heard = {}

function love.load(args)
  test = { args = args, saved = love.filesystem.read("slot/one"), luck = love.math.random(), heard = heard }
end

function love.update(dt)
  counter.add()
  if love.keyboard.isDown("right") then x = x + speed * dt end
end

function love.draw()
  love.graphics.rectangle("fill", x, 40, 10, 10)
  love.graphics.print({ { 1, 1, 1 }, "x is ", { 1, 0, 0 }, math.floor(x + 0.5) })
end

function love.keypressed(key)
  heard[#heard + 1] = key
  if key == "q" then love.event.quit(3) end
  if key == "r" then love.event.quit("restart") end
  if key == "e" then os.exit(4) end
end

function love.textinput(text) heard[#heard + 1] = text end
function love.mousepressed(...) heard[#heard + 1] = table.concat({ ... }, " ", 1, 3) end
function love.gamepadpressed(_, button) heard[#heard + 1] = "pad " .. button end
function love.wheelmoved(_, y) heard[#heard + 1] = "wheel " .. y end
