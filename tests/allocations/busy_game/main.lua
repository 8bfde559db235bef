-- Each frame does what real games do in theirs, and makes no object.
local g = love.graphics

local image, canvas = g.newImage(love.image.newImageData(8, 8)), g.newCanvas(64, 64)
local quad, batch, place = g.newQuad(0, 0, 4, 4, 8, 8), g.newSpriteBatch(image), love.math.newTransform()
local shader = g.newShader([[
  uniform vec2 shift;
  uniform Image other;
  vec4 effect(vec4 c, Image i, vec2 uv, vec2 at) { return Texel(other, uv + shift) * c; }]])
local mesh, label = g.newMesh({ { 0, 0 }, { 9, 0 }, { 0, 9 } }), g.newText(g.getFont(), "A label that stays the same")
local sparks = g.newParticleSystem(image, 50)
sparks:setParticleLifetime(0.2, 0.5)
sparks:setEmissionRate(500)
sparks:setInsertMode("random")
local beep = love.audio.newSource(love.sound.newSoundData(2000))

local world = love.physics.newWorld(0, 100)
love.physics.newFixture(love.physics.newBody(world, 0, 50), love.physics.newRectangleShape(100, 10))
local ball = love.physics.newBody(world, 0, 0, "dynamic")
love.physics.newFixture(ball, love.physics.newCircleShape(5))

local frame = 0

function love.update(dt)
  frame = frame + 1
  world:update(dt)
  sparks:update(dt)
  ball:applyForce(love.keyboard.isDown("left", "a") and -1 or love.mouse.getX(), 0)
  if frame % 20 == 0 then beep:play() end
  batch:clear()
  for index = 1, 20 do batch:add(quad, index, love.math.random(9)) end
  place:setTransformation(frame % 9, love.timer.getTime())
end

local function hole() g.circle("fill", 9, 9, 5) end

function love.draw()
  g.push("all")
  g.setCanvas({ canvas, stencil = true })
  g.clear(0, 0, 1)
  g.stencil(hole)
  g.setStencilTest("equal", 0)
  g.setBlendMode("add")
  g.draw(image, quad, ball:getPosition())
  g.pop()
  shader:send("shift", { frame / 99, 0 })
  shader:send("other", image)
  g.setShader(shader)
  g.draw(canvas, place)
  g.setShader()
  for _, drawable in ipairs({ batch, mesh, label, sparks }) do g.draw(drawable, 20, 20) end
  g.polygon("line", 0, 0, 9, 1, 4, 8)
  g.rectangle("line", 5, 5, 30, 20, 4)
  g.print(("Frame %06d of a long and busy game"):format(frame))
  g.printf({ { 1, 0, 0 }, "Some red words, ", { 0, 1, 0 }, "and some green" }, 0, 40, 60, "center")
end
