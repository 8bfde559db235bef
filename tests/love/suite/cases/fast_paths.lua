-- With the JIT on, the busiest functions are entered through the FFI. They must behave just as they do without it.
local g = love.graphics

local function patterned(size)
  local data = love.image.newImageData(size, size)
  data:mapPixel(function(x, y) return x / size, y / size, (x + y) % 2, 1 - x / size / 2 end)
  return g.newImage(data)
end

local image, other, font = patterned(8), patterned(5), g.newFont(9)
local shader = g.newShader([[
  uniform float gain; uniform float list[2]; uniform vec2 shift; uniform vec3 glow; uniform vec4 tint;
  uniform ivec2 steps; uniform mat2 turn; uniform bool swaps; uniform Image mask;
  vec4 effect(vec4 c, Image i, vec2 uv, vec2 at) {
    vec4 sum = Texel(i, uv) * gain + Texel(mask, turn * at * vec2(steps) / 64.0 + shift) * tint;
    sum += vec4(glow, list[0] + list[1]);
    return (swaps ? sum.bgra : sum) * c / 3.0;
  }]])
local uniforms = { gain = { 1 }, list = { 0, 1 }, shift = { { 0, 0 } }, glow = { { 0, 0, 0 } },
  tint = { { 1, 1, 1, 1 } }, steps = { { 1, 1 } }, turn = { { 1, 0, 0, 1 } }, swaps = { true }, mask = { other } }
local released = patterned(2)
released:release()

-- Each letter of a form is an argument. Any may be left out, replaced or followed by another.
local forms = {
  draw = "T Txy Txya Txyas Txyassnn Txyassnnkk TQxy TQxyas TQxyassnn TP TQP B Bxy Bxyas",
  setColor = "uuu uuuu C", getColor = "-", getBackgroundColor = "-",
  rectangle = "Mxynn Mxynnn Mxynnnn Mxynnnnn", circle = "Mxyn Mxynn", ellipse = "Mxyn Mxynn Mxynnn",
  arc = "Mxynaa MAxynaa Mxynaan", polygon = "ML Mxyxyxy Mxyxyxyxyxy", line = "L xyxy xyxyxyxy", points = "L xy xyxy",
  print = "W Wxy Wxyas WFxy Wxyassnn", printf = "Wxyn WxynJ WxynJas", setFont = "F", getFont = "-",
  push = "- S", pop = "-", origin = "-", translate = "nn", rotate = "a", scale = "s ss", shear = "kk",
  applyTransform = "P", replaceTransform = "P", transformPoint = "xy",
  setLineWidth = "s", getLineWidth = "-", setLineStyle = "Y", getLineStyle = "-", setLineJoin = "N", getLineJoin = "-",
  setBlendMode = "E EH", getBlendMode = "-", setScissor = "- nnxy", setShader = "- R", getShader = "-",
  getWidth = "-", getDimensions = "-",
  ["Image:getWidth"] = "T", ["Image:getDimensions"] = "T", ["Font:getWidth"] = "FW", ["Font:getHeight"] = "F",
  ["Quad:setViewport"] = "Qnnnn Qnnnnnn", ["Quad:getViewport"] = "Q",
  ["Shader:send"] = "RUu RUn RUC RUT RUb", ["Shader:hasUniform"] = "RU",
  ["SpriteBatch:add"] = "Bxy BQxy Bxyas", ["SpriteBatch:set"] = "Bnxy BnQxya", ["SpriteBatch:setColor"] = "B Buuu",
}
local names = {}
for name in pairs(forms) do names[#names + 1] = name end
table.sort(names)

local function play(seed)
  local random = love.math.newRandomGenerator(seed)
  local function pick(list) return list[random:random(#list)] end
  local function words(text)
    local list = {}
    for word in text:gmatch("%S+") do list[#list + 1] = word end
    return list
  end
  local function within(low, high) return function() return low + random:random() * (high - low) end end
  local function one_of(...)
    local list = { ... }
    return function() return pick(list) end
  end
  local function numbers(count, make)
    local list = {}
    for index = 1, count do list[index] = make() end
    return list
  end
  local makers = {
    x = within(0, 64), y = within(0, 64), n = within(0, 12), a = within(-7, 7), s = within(0.5, 2), u = within(0, 1.1),
    k = within(-0.3, 0.3), T = one_of(image, other), Q = one_of(g.newQuad(1, 1, 4, 3, 8, 8)), F = one_of(font),
    B = one_of(g.newSpriteBatch(image, 16)), R = one_of(shader), P = one_of(love.math.newTransform(9, 7, 0.4)),
    M = one_of("fill", "line"), A = one_of("pie", "open", "closed"), J = one_of("left", "center", "justify"),
    S = one_of("all", "transform"), Y = one_of("smooth", "rough"), N = one_of("none", "miter", "bevel"),
    E = one_of("alpha", "alpha", "add", "multiply"), H = one_of("alphamultiply", "premultiplied"),
    W = one_of("Hi", "é ü\nb c", 12.5, "\255", ""),
    U = one_of("gain", "list", "shift", "glow", "tint", "steps", "turn", "swaps", "mask"), b = one_of(true, false),
    C = function() return numbers(random:random(2, 5), within(0, 1)) end,
    L = function() return numbers(random:random(0, 70), within(0, 64)) end,
  }
  local odd = one_of("3", "wrong", 0, -1, 0 / 0, 1e300, true, false, {}, { 1, "2", 3, 4 }, released, font, io.stdout)

  local canvas, log = g.newCanvas(64, 64), {}
  local function note(name, ...)
    log[#log + 1] = name
    for index = 1, select("#", ...) do log[#log + 1] = tostring((select(index, ...))) end
  end
  for name, values in pairs(uniforms) do shader:send(name, unpack(values)) end
  g.reset()
  g.setCanvas(canvas)
  for step = 1, 3000 do
    local name = pick(names)
    local arguments, count = {}, 0
    for letter in pick(words(forms[name])):gmatch("%a") do
      count = count + 1
      arguments[count] = makers[letter]()
    end
    local slip = random:random(12)
    if slip == 1 then count = math.max(count - 1, 0) end
    if slip == 2 or slip == 3 then count = count + 1 end
    if slip == 3 or slip == 4 then arguments[random:random(count)] = odd() end
    if slip == 5 then arguments[random:random(count)] = nil end
    local owner, method = name:match("(%a+):(%a+)")
    local action = owner and debug.getregistry()[owner][method] or g[name]
    -- Not a tail call, so that a message has this line.
    note(name, pcall(function() note("gave", action(unpack(arguments, 1, count))) end))
    if step % 100 == 0 then
      g.reset()
      note("picture", love.data.encode("string", "hex", love.data.hash("md5", canvas:newImageData())))
      g.setCanvas(canvas)
    end
  end
  while g.getStackDepth() > 0 do g.pop() end
  g.reset()
  return log
end

coinop_test("results, errors and pictures are the same with and without the JIT", function()
  -- The faint edge of a glyph can change as its atlas fills, so both plays must start with the same atlases.
  for _, each in ipairs({ font, g.getFont() }) do
    for code = 32, 255 do g.print(require("utf8").char(code), each) end
  end
  for seed = 1, 4 do
    jit.off()
    local plain = play(seed)
    jit.on()
    local quick = play(seed)
    for index = 1, math.max(#plain, #quick) do
      if plain[index] ~= quick[index] then
        error(("seed %d, after %s: %s, and not %s"):format(seed, table.concat(plain, " ", index - 4, index - 1),
          quick[index], plain[index]))
      end
    end
  end
end)

test("an error names the game's line, the function and what was missing", function()
  local line = debug.getinfo(1, "l").currentline + 3
  local function fail_late(last, ...)
    for index = 1, 500 do
      if index < 500 then g.rectangle("fill", 0, 0, 1, 1) else g.rectangle(last, ...) end
    end
  end
  local place = "fast_paths.lua:" .. line .. ": "
  fails(place .. "bad argument #5 to 'rectangle' (number expected, got no value)", fail_late, "fill", 0, 0, 1)
  fails(place .. "bad argument #5 to 'rectangle' (number expected, got nil)", fail_late, "fill", 0, 0, 1, nil)
  fails(place .. "Invalid draw mode 'full'", fail_late, "full", 0, 0, 1, 1)
  fails("fast_paths.lua:" .. line + 7 .. ": Minimum stack depth reached", function() g.pop() end)
end)

coinop_test("a loop of ordinary drawing compiles whole", function()
  if is_web then return end
  local quad, colour, hull = g.newQuad(0, 0, 4, 4, 8, 8), { 1, 0, 0 }, { 0, 0, 5, 0, 0, 5 }
  local endings = {}
  local function watch(what, trace)
    if what == "stop" then endings[require("jit.util").traceinfo(trace).linktype] = true end
  end
  g.getFont()
  jit.flush()
  jit.attach(watch, "trace")
  for index = 1, 2000 do
    g.push()
    g.translate(index, g.getHeight())
    g.setColor(colour)
    quad:setViewport(0, 0, 4, 4, image:getDimensions())
    shader:send("glow", colour)
    shader:send("gain", index)
    shader:send("mask", image)
    g.draw(image, quad, 1, 2, 3, nil, 2, image:getWidth() / 2)
    g.polygon("line", hull)
    g.print(index, g.getFont():getWidth("wide"), 0)
    g.pop()
  end
  jit.attach(watch)
  same({ endings.loop, endings.stitch }, { true })
end)

coinop_test("a loop of tinted sprites compiles with no call in it", function()
  if is_web then return end
  local util, quad, calls = require("jit.util"), g.newQuad(0, 0, 4, 4, 8, 8), {}
  local function watch(what, trace)
    if what ~= "stop" or util.traceinfo(trace).linktype ~= "loop" then return end
    local count = 0
    for index = 1, util.traceinfo(trace).nins do
      local at = 6 * bit.rshift(select(2, util.traceir(trace, index)), 8)
      if require("jit.vmdef").irnames:sub(at + 1, at + 6) == "CALLXS" then count = count + 1 end
    end
    calls[#calls + 1] = count
  end
  -- Now the list has room for all that follow.
  g.line(0, 0, 1, 1)
  for _ = 1, 1100 do g.draw(image) end
  jit.flush()
  jit.off(watch)
  jit.attach(watch, "trace")
  for index = 1, 300 do
    g.setColor(index / 300, 1, 1)
    g.draw(image, index, 2, 0.5, 1, 1, 4, 4)
    g.draw(image, quad, index, 2)
  end
  jit.attach(watch)
  same(calls, { 0 })
end)

coinop_test("turning the JIT off and on keeps a game's own replacements, and functions that it holds", function()
  local held, own = g.getLineWidth, function() end
  g.getLineWidth = own
  jit.off()
  g.setLineWidth(3)
  same({ g.getLineWidth == own, held() }, { true, 3 })
  jit.on()
  same({ g.getLineWidth == own, held() }, { true, 3 })
  g.getLineWidth = held
end)

coinop_test("loops over utf8.codes share their traces", function()
  if is_web then return end
  local codes, traces, sum = require("utf8").codes, 0, 0
  local function watch(what) traces = traces + (what == "stop" and 1 or 0) end
  jit.flush()
  jit.attach(watch, "trace")
  for _ = 1, 500 do
    for _, code in codes(("word"):rep(10)) do sum = sum + code end
  end
  jit.attach(watch)
  same({ sum, traces < 30 }, { 500 * 10 * 444, true })
end)
