-- A pile of spinning bodies under a motorised paddle and a chain. The smallest difference in a sine or in a rounding
-- grows until it moves a body on the screen.
local world, bodies, impulses = nil, {}, 0

local function add(kind, x, y, shape)
  local body = love.physics.newBody(world, x, y, kind)
  love.physics.newFixture(body, shape, 1):setRestitution(0.4)
  bodies[#bodies + 1] = body
  return body
end

function love.load()
  world = love.physics.newWorld(0, 400)
  world:setCallbacks(nil, nil, nil, function(_, _, _, impulse) impulses = impulses + impulse end)
  local ground = add("static", 0, 0, love.physics.newChainShape(false, 50, 0, 80, 560, 400, 590, 720, 560, 750, 0))
  local paddle = add("dynamic", 400, 470, love.physics.newRectangleShape(200, 14))
  local motor = love.physics.newRevoluteJoint(ground, paddle, 400, 470)
  motor:setMotorEnabled(true)
  motor:setMotorSpeed(9)
  motor:setMaxMotorTorque(1e9)
  local previous = ground
  for link = 1, 10 do
    local body = add("dynamic", 200 + link * 24, 120, love.physics.newRectangleShape(24, 6))
    love.physics.newRevoluteJoint(previous, body, 188 + link * 24, 120)
    previous = body
  end
  for index = 1, 60 do
    local size = love.math.random(8, 20)
    local shape = index % 3 == 0 and love.physics.newCircleShape(size)
      or love.physics.newPolygonShape(-size, size, size, size / 2, 0, -size)
    add("dynamic", love.math.random(120, 680), love.math.random(-300, 300), shape):setAngularVelocity(index - 30)
  end
end

function love.keypressed() bodies[love.math.random(3, #bodies)]:applyLinearImpulse(0, -200) end

function love.update(dt) world:update(dt) end

function love.draw()
  for _, body in ipairs(bodies) do
    local shape = body:getFixtures()[1]:getShape()
    if shape:getType() == "circle" then
      love.graphics.circle("line", body:getX(), body:getY(), shape:getRadius())
    else
      love.graphics.line(body:getWorldPoints(shape:getPoints()))
    end
  end
  love.graphics.print(("%a"):format(impulses), 10, 10)
end
