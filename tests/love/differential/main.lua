-- Runs each generated loop twice: in one frame interpreted, through the plain functions, and in the next compiled,
-- through the fast paths. It raises an error if their values or pixels differ. Each frame also runs a loop over objects
-- of many classes. The arguments are the first seed, and then options for jit.opt.start.

local g, generate, generate_classes = love.graphics, require("generate"), require("classes")

local function patterned(width, height)
  local data = love.image.newImageData(width, height)
  data:mapPixel(function(x, y) return x / width, y / height, (x + y) % 2, 1 end)
  return g.newImage(data)
end

local image, other, font, large = patterned(30, 10), patterned(7, 5), g.newFont(9), g.newFont(14)
local world, canvas = love.physics.newWorld(), g.newCanvas(128, 128)
local shader = g.newShader([[
  uniform float amount; uniform vec2 shift; uniform vec4 tint; uniform int steps; uniform bool swaps;
  uniform Image mask;
  vec4 effect(vec4 color, Image image, vec2 uv, vec2 at) {
    vec4 mixed = mix(Texel(image, uv), Texel(mask, at * float(steps) / 128.0 + shift), amount) * tint * color;
    return swaps ? mixed.bgra : mixed;
  }]])
local uniforms = { amount = 0.5, shift = { 0, 0 }, tint = { 1, 1, 1, 1 }, steps = 1, swaps = false, mask = image }

local function run(source, classes_source)
  for name, value in pairs(uniforms) do shader:send(name, value) end
  local a, b = love.physics.newBody(world, 30, 60, "dynamic"), love.physics.newBody(world, 90, 300, "dynamic")
  a:setAngle(0.4)
  love.math.setRandomSeed(1)
  g.reset()
  g.setFont(font)
  g.setCanvas(canvas)
  g.clear()
  local values = assert(loadstring(source))(image, other, g.newQuad(1, 2, 3, 4, 30, 10), g.newSpriteBatch(image), font,
    large, a, b, shader)
  assert(loadstring(classes_source))(values)
  g.reset()
  g.draw(canvas)
  a:destroy()
  b:destroy()
  return values, canvas:newImageData():getString()
end

local seed, options = tonumber(arg[2]), { unpack(arg, 3) }
local source, classes_source, expected, expected_pixels
local traces = 0
local function count_trace(what) traces = traces + (what == "stop" and 1 or 0) end

local function interpret()
  source, classes_source = generate(seed), generate_classes(seed)
  jit.off()
  jit.flush()
  expected, expected_pixels = run(source, classes_source)
end

local function compile()
  jit.on()
  jit.opt.start(unpack(options))
  traces = 0
  jit.attach(count_trace, "trace")
  local values, pixels = run(source, classes_source)
  jit.attach(count_trace)
  local function require_that(is_so, fault)
    if not is_so then error(("seed %d: %s\n%s\n%s"):format(seed, fault, source, classes_source)) end
  end
  require_that(traces > 0, "nothing was compiled")
  for index = 1, math.max(#expected, #values) do
    require_that(values[index] == expected[index], ("value %d is %s, not %s"):format(index, values[index],
      expected[index]))
  end
  require_that(pixels == expected_pixels, "the pixels differ")
  source, seed = nil, seed + 1
end

function love.draw()
  if source then compile() else interpret() end
end
