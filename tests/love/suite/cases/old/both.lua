-- What 0.9 and 0.10 have in common. nine.lua and ten.lua each run it.
local graphics, physics = love.graphics, love.physics

test("any value is a boolean", function()
  local world = physics.newWorld()
  local body, other = physics.newBody(world, 0, 0, "dynamic"), physics.newBody(world, 5, 0, "dynamic")
  local fixture = physics.newFixture(body, physics.newCircleShape(9))
  local hinge = physics.newRevoluteJoint(body, other, 0, 0)
  local source = love.audio.newSource(love.sound.newSoundData(64, 8000, 16, 1))
  local particles = graphics.newParticleSystem(graphics.newCanvas(1, 1), 1)
  for owner, getters in pairs({
    [world] = "isSleepingAllowed",
    [body] = "isActive isAwake isBullet isFixedRotation isSleepingAllowed",
    [fixture] = "isSensor",
    [hinge] = "isMotorEnabled hasLimitsEnabled",
    [source] = "isLooping isRelative",
    [particles] = "hasRelativeRotation",
    [graphics] = "isWireframe",
    [love.filesystem] = "areSymlinksEnabled",
    [love.keyboard] = "hasKeyRepeat hasTextInput",
    [love.mouse] = "isVisible isGrabbed getRelativeMode",
    [love.window] = "isDisplaySleepEnabled",
  }) do
    local function call(name, ...)
      if type(owner) == "table" then return owner[name](...) end
      return owner[name](owner, ...)
    end
    for getter, setting in getters:gmatch("(%l+(%a+))") do
      for _, given in ipairs({ { 0 }, { nil }, { "no" }, { false }, { {} }, { nil } }) do
        call("set" .. setting, given[1])
        same({ getter, call(getter) }, { getter, given[1] and true or false })
      end
      call("set" .. setting, true)
      call("set" .. setting)
      same({ getter, call(getter) }, { getter, false })
    end
  end
  graphics.setColorMask(1, nil, "yes")
  same({ graphics.getColorMask() }, { true, false, true, false })
  graphics.setColorMask()
  same(physics.newChainShape(1, 0, 0, 9, 0, 9, 9):getChildCount(), 3)
  same(physics.newChainShape(nil, 0, 0, 9, 0, 9, 9):getChildCount(), 2)
  love.window.setMode(160, 120, { vsync = 0 })
  same(select(3, love.window.getMode()).vsync, true)
end)

test("a full batch takes no more sprites", function()
  local batch = graphics.newSpriteBatch(graphics.newCanvas(1, 1), 2)
  for _ = 1, 3 do
    batch:add(0, 0)
  end
  same({ batch:getCount(), batch:getBufferSize() }, { 2, 2 })
  batch:setBufferSize(3)
  batch:add(0, 0)
  same(batch:getCount(), 3)
  batch:setBufferSize(1)
  same({ batch:getCount(), batch:getBufferSize() }, { 1, 1 })
  fails("at most 4194304 sprites", batch.setBufferSize, batch, 5000000)
end)
