-- Makes the objects that samples.lua names. Each maker gets the scene, whose fields are made on first use.

local project = love.filesystem.getSource() .. "/../../../"
local sound_files = dofile(project .. "tests/love/suite/sound_files.lua")
local image_files = dofile(project .. "tests/love/suite/image_files.lua")
local g, physics = love.graphics, love.physics

local font_bytes = assert(io.open(project .. "games/arcade/assets/plain.ttf", "rb")):read("*a")

local function picture(width, height)
  local data = love.image.newImageData(width, height)
  for at = 0, width * height - 1 do
    local x, y = at % width, math.floor(at / width)
    data:setPixel(x, y, x / width, y / height, 1, 1)
  end
  return data
end

-- It lasts half a minute, so that it is still playing when it is asked.
local function long_source() return love.audio.newSource(love.sound.newSoundData(240000, 8000, 8, 1)) end

local function joint(kind, ...)
  local arguments = { ... }
  return function(scene) return physics["new" .. kind .. "Joint"](scene.body, scene.other_body, unpack(arguments)) end
end

local function dynamic_body(scene, x, y)
  local body = physics.newBody(scene.world, x, y, "dynamic")
  physics.newFixture(body, physics.newRectangleShape(2, 1, 30, 20))
  return body
end

-- Compiling takes far longer than any call, so all scenes share one shader.
local shader = g.newShader([[
  uniform float amount; uniform vec4 tint; uniform int count; uniform bool flag; uniform mat2 turn;
  uniform float pair[2]; uniform Image extra;
  vec4 effect(vec4 color, Image image, vec2 place, vec2 pixel) {
    vec2 turned = turn * vec2(0.1, 0.3);
    return vec4(amount / 4.0 + turned.x, float(count) / 8.0 + turned.y, flag ? 0.5 : pair[0] / 2.0 + pair[1] / 4.0, 1.0)
      + tint * Texel(extra, place);
  }]])

local makers = {
  action = function() return function() g.rectangle("fill", 2, 2, 9, 9) end end,
  answer = function() return function() return 1 end end,
  shade = function() return function(x, y) return x / 8, y / 8, 0, 1 end end,
  code = function() return "vec4 effect(vec4 c, Image i, vec2 u, vec2 p) { return c; }" end,
  vertex_code = function() return "vec4 position(mat4 m, vec4 p) { return m * p; }" end,

  bytes = function() return love.data.newByteData("\1\0\0\0\2\0\0\0" .. ("\0\0\128\63"):rep(14)) end,
  indices = function() return love.data.newByteData("\0\0\1\0\2\0\1\0") end,
  view = function(scene) return love.data.newDataView(scene.bytes, 1, 4) end,
  packed = function() return love.data.compress("data", "zlib", "some text") end,
  packed_text = function(scene) return scene.packed:getString() end,
  file_data = function() return love.filesystem.newFileData("some text", "name.txt") end,
  closed_file = function() return love.filesystem.newFile("old.txt") end,
  file = function() return love.filesystem.newFile("old.txt", "r") end,
  new_file = function() return love.filesystem.newFile("new.txt", "w") end,
  channel = function()
    local channel = love.thread.newChannel()
    channel:push("first")
    return channel
  end,
  thread = function() return love.thread.newThread("return\n") end,

  curve = function() return love.math.newBezierCurve(1, 2, 9, 4, 5, 16) end,
  generator = function() return love.math.newRandomGenerator(7) end,
  transform = function() return love.math.newTransform(3, 2, 0, 2) end,

  wav = function() return sound_files.wav(800) end,
  samples = function() return love.sound.newSoundData(64, 8000, 16, 1) end,
  stereo_samples = function() return love.sound.newSoundData(64, 8000, 16, 2) end,
  pointer = function(scene) return scene.samples:getPointer() end,
  decoder = function(scene) return love.sound.newDecoder(scene.wav, 256) end,
  source = long_source,
  other_source = long_source,
  queue = function() return love.audio.newQueueableSource(8000, 16, 1) end,

  pixels = function() return picture(8, 8) end,
  small_pixels = function() return picture(4, 4) end,
  cube_pixels = function() return picture(4, 24) end,
  png = function(scene) return scene.pixels:encode("png") end,
  dds = function() return image_files.dds("DXT1", 4, 4, 1, ("\255"):rep(8)) end,
  blocks = function(scene) return love.image.newCompressedData(scene.dds) end,
  strip = function()
    local data = picture(9, 4)
    for x = 0, 8, 4 do
      data:paste(love.image.newImageData(1, 4), x, 0, 0, 0, 1, 4)
    end
    return data
  end,
  ttf = function() return love.filesystem.newFileData(font_bytes, "plain.ttf") end,
  fnt = function()
    return love.filesystem.newFileData('info size=4 unicode=1\ncommon lineHeight=5 base=4\npage id=0 file="none.png"\n'
      .. "char id=97 x=0 y=0 width=3 height=4 xoffset=0 yoffset=0 xadvance=4 page=0\n", "small.fnt")
  end,
  rasterizer = function(scene) return love.font.newRasterizer(scene.ttf, 10) end,
  glyph = function(scene) return scene.rasterizer:getGlyphData("a") end,
  font = function(scene) return g.newFont(scene.ttf, 10) end,
  other_font = function(scene) return g.newFont(scene.ttf, 14) end,

  image = function(scene) return g.newImage(scene.pixels, { mipmaps = true }) end,
  layers = function(scene) return g.newArrayImage({ scene.pixels, love.image.newImageData(8, 8), scene.pixels }) end,
  canvas = function() return g.newCanvas(8, 8, { mipmaps = "manual" }) end,
  other_canvas = function() return g.newCanvas(8, 8) end,
  layered_canvas = function() return g.newCanvas(8, 8, 3, { mipmaps = "manual" }) end,
  depth_canvas = function() return g.newCanvas(8, 8, { format = "depth16", readable = true }) end,
  quad = function() return g.newQuad(1, 2, 4, 5, 8, 8) end,
  batch = function(scene)
    local batch = g.newSpriteBatch(scene.image, 4)
    batch:setColor(1, 0.5, 1)
    batch:add(0, 20)
    batch:add(20, 20)
    return batch
  end,
  layered_batch = function(scene)
    local batch = g.newSpriteBatch(scene.layers, 4)
    batch:addLayer(1, 0, 20)
    return batch
  end,
  mesh = function() return g.newMesh({ { 0, 0 }, { 12, 0, 1, 0 }, { 12, 12, 1, 1 }, { 0, 12, 0, 1 } }) end,
  other_mesh = function() return g.newMesh({ { "Extra", "float", 2 } }, 8) end,
  particles = function(scene)
    local particles = g.newParticleSystem(scene.image, 9)
    particles:setParticleLifetime(5)
    return particles
  end,
  text = function(scene) return g.newText(scene.font, "ab") end,
  shader = function(scene)
    for name, value in pairs({ amount = 0, tint = { 0.2, 0.2, 0.2, 0 }, count = 0, flag = false }) do
      shader:send(name, value)
    end
    shader:send("turn", { 0, 0, 0, 0 })
    shader:send("pair", 0, 0)
    shader:send("extra", scene.other_canvas)
    return shader
  end,

  world = function() return physics.newWorld(0, 10) end,
  body = function(scene) return dynamic_body(scene, 10, 20) end,
  other_body = function(scene) return dynamic_body(scene, 90, 40) end,
  fixture = function(scene) return scene.body:getFixtures()[1] end,
  other_fixture = function(scene) return scene.other_body:getFixtures()[1] end,
  chain_fixture = function(scene) return physics.newFixture(physics.newBody(scene.world), scene.chain) end,
  circle = function() return physics.newCircleShape(1, 2, 9) end,
  polygon = function() return physics.newRectangleShape(20, 10) end,
  edge = function() return physics.newEdgeShape(0, -9, 1, 9) end,
  chain = function() return physics.newChainShape(false, 0, -20, 1, -9, 0, 9, 1, 20) end,
  contact = function(scene)
    scene.other_body:setPosition(scene.body:getX() + 28, 23)
    scene.world:update(0)
    return scene.world:getContacts()[1]
  end,
  distance_joint = joint("Distance", 10, 20, 90, 40),
  friction_joint = joint("Friction", 50, 30),
  motor_joint = joint("Motor"),
  prismatic_joint = joint("Prismatic", 50, 30, 1, 0),
  pulley_joint = joint("Pulley", 10, 0, 90, 0, 10, 20, 90, 40),
  revolute_joint = joint("Revolute", 50, 30),
  rope_joint = joint("Rope", 10, 20, 90, 40, 99),
  weld_joint = joint("Weld", 50, 30),
  wheel_joint = joint("Wheel", 50, 30, 0, 1),
  mouse_joint = function(scene) return physics.newMouseJoint(scene.body, 10, 20) end,
  axle = function(scene) return physics.newRevoluteJoint(physics.newBody(scene.world), scene.body, 10, 20) end,
  other_axle = function(scene)
    return physics.newRevoluteJoint(physics.newBody(scene.world), scene.other_body, 90, 40)
  end,
  gear_joint = function(scene) return physics.newGearJoint(scene.axle, scene.other_axle) end,
}

local objects = { makers = makers }

function objects.new_scene()
  return setmetatable({ love = love }, {
    __index = function(scene, name)
      scene[name] = assert(makers[name], name)(scene)
      return scene[name]
    end,
  })
end

love.filesystem.write("old.txt", "first line\nsecond line\n")

return objects
