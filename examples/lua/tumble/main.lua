-- love.physics: balls fall through pegs on to a paddle that the mouse tilts.

local world, paddle
local balls, wait = {}, 0

function love.load()
  love.graphics.setBackgroundColor(0.07, 0.08, 0.14)
  world = love.physics.newWorld(0, 600)
  local board = love.physics.newBody(world)
  for row = 1, 5 do
    for column = 1, 9 do
      love.physics.newFixture(board, love.physics.newCircleShape(30 + column * 70 + row % 2 * 35, 50 + row * 62, 6))
    end
  end
  paddle = love.physics.newBody(world, 400, 520, "kinematic")
  love.physics.newFixture(paddle, love.physics.newRectangleShape(520, 14))
end

---@param x number
function love.mousemoved(x) paddle:setAngle((x - 400) / 1200) end

---@param dt number
function love.update(dt)
  wait = wait - dt
  if wait <= 0 then
    wait = 0.06
    local ball = love.physics.newBody(world, love.math.random(200, 600), -20, "dynamic")
    love.physics.newFixture(ball, love.physics.newCircleShape(love.math.random(9, 16))):setRestitution(0.5)
    ball:setUserData({ 1, 0.3 + love.math.random() * 0.6, 0.35 })
    table.insert(balls, ball)
    if #balls > 150 then table.remove(balls, 1):destroy() end
  end
  world:update(math.min(dt, 1 / 30))
end

function love.draw()
  for _, body in ipairs(world:getBodies()) do
    love.graphics.setColor(body:getUserData() or { 0.5, 0.7, 0.9 })
    for _, fixture in ipairs(body:getFixtures()) do
      local shape = fixture:getShape()
      if shape:getType() == "circle" then
        local x, y = body:getWorldPoint(shape:getPoint())
        love.graphics.circle("fill", x, y, shape:getRadius(), 32)
      else
        love.graphics.polygon("fill", body:getWorldPoints(shape:getPoints()))
      end
    end
  end
end
