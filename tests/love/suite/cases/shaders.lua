local g = love.graphics
local pixels = require("pixels")
local paint, bytes, rows = pixels.paint, pixels.bytes, pixels.rows

local function effect(declarations, result, image)
  local code = "%s\nvec4 effect(vec4 color, Image %s, vec2 uv, vec2 pixel) { return %s; }"
  return g.newShader(code:format(declarations, image or "texture", result))
end

local function output(shader)
  return { paint(1, 1, function()
    g.setBlendMode("replace", "premultiplied")
    g.setShader(shader)
    g.rectangle("fill", 0, 0, 1, 1)
  end, {}, { format = "rgba32f" }):getPixel(0, 0) }
end

test("uniforms of each kind, and initialisers", function()
  local shader = effect("extern number a = 2.0; extern ivec2 b; extern bool c; extern vec2 d[2];",
    "vec4(a, float(b.y), float(c), d[1].x)")
  same(output(shader), { 2, 0, 0, 0 })
  shader:send("a", 5)
  shader:send("b", { 1, -7 })
  shader:send("c", true)
  shader:send("d", { 1, 2 }, { 3, 4 })
  shader:send("d", { 9, 9 })
  same(output(shader), { 5, -7, 1, 3 })
  shader:send("d", love.data.newByteData(love.data.pack("string", "ffff", 1, 2, 8, 4)))
  same(output(shader)[4], 8)
  fails("Shader uniform 'e' does not exist.", shader.send, shader, "e", 1)
  fails("table expected, got number", shader.send, shader, "b", 1, 2)
end)

test("code that only a desktop's GLSL allows draws the same everywhere", function()
  local shader = effect([[
    #pragma language glsl3
    extern vec2 shift = vec2(1, 2) * 2;
    extern float sample = 3, unused;
    float half_width = love_ScreenSize.x / 2;
    float tanh(float x) { return x + 1; }
    struct Hit { float at; };
    Hit nearer(Hit a, Hit b) { return a.at < b.at ? a : b; }
    void idle() { float x = unused; }
  ]], "vec4(shift * 2, half_width + tanh(1), nearer(Hit(sample), Hit(9)).at)", "image")
  same(output(shader), { 4, 8, 2.5, 3 })
  shader:send("sample", 7)
  same({ output(shader)[4], shader:hasUniform("sample"), shader:hasUniform("unused") }, { 7, true, false })
end)

test("matrices go row by row unless they are told otherwise", function()
  local shader = effect("extern mat2 m;", "vec4(m[0], m[1])")
  for _, case in ipairs({
    { { { 1, 2, 3, 4 } }, { 1, 3, 2, 4 } },
    { { { { 1, 2 }, { 3, 4 } } }, { 1, 3, 2, 4 } },
    { { "column", { 1, 2, 3, 4 } }, { 1, 2, 3, 4 } },
  }) do
    shader:send("m", unpack(case[1]))
    same(output(shader), case[2])
  end
  shader = effect("extern mat4 m;", "m[3]")
  shader:send("m", love.math.newTransform(5, 6))
  same(output(shader), { 5, 6, 0, 1 })
end)

test("each draw sees its own texture and the uniforms of its time", function()
  local shader = effect("extern float blue;", "Texel(texture, uv) * color + vec4(0, 0, blue, 0)")
  local red, green = g.newImage(pixels.data(1, { 1, 0, 0 })), g.newImage(pixels.data(1, { 0, 1, 0 }))
  local data = paint(3, 1, function()
    g.setShader(shader)
    g.draw(red)
    g.rectangle("fill", 1, 0, 1, 1)
    shader:send("blue", 1)
    g.draw(green, 2)
  end)
  same({ bytes(data, 0), bytes(data, 1), bytes(data, 2) },
    { { 255, 0, 0, 255 }, { 255, 255, 255, 255 }, { 0, 255, 255, 255 } })
end)

test("the screen's coordinates run down, though its clip space runs up", function()
  local shader = effect("", "vec4(pixel.y - 0.5, love_ScreenSize.x, gl_FragCoord.y - 0.5, 255) / 255.0")
  same(bytes(pixels.screen(function()
    g.setShader(shader)
    g.rectangle("fill", 0, 0, 9, 9)
  end), 0, 2), { 2, 160, 117, 255 })
end)

test("a vertex stage in GLSL 3, and several canvases", function()
  local shader = g.newShader([[
    #pragma language glsl3
    varying float shade;
    #ifdef VERTEX
    vec4 position(mat4 to_clip, vec4 place) { shade = 1.0; return to_clip * (place + vec4(1, 0, 0, 0)); }
    #else
    void effect() { love_Canvases[0] = vec4(shade); love_Canvases[1] = vec4(0, shade, 0, 1); }
    #endif]])
  local second = g.newCanvas(2, 1)
  same(rows(paint(2, 1, function()
    g.setShader(shader)
    g.rectangle("fill", 0, 0, 1, 1)
  end, { nil, second })), ".f")
  same(bytes(second:newImageData(), 1), { 0, 255, 0, 255 })
end)

test("a shader with one output draws to the first of several canvases", function()
  same(rows(paint(2, 1, function()
    g.setShader(effect("", "color"))
    g.rectangle("fill", 0, 0, 1, 1)
    g.setShader()
    g.rectangle("fill", 1, 0, 1, 1)
  end, { nil, g.newCanvas(2, 1) })), "ff")
end)

test("a uniform may still hold the canvas that is drawn to", function()
  local shader = effect("extern Image old; extern bool reads;", "reads ? Texel(old, uv) : color")
  local canvas = g.newCanvas(2, 1)
  shader:send("old", canvas)
  g.setShader(shader)
  canvas:renderTo(function() g.rectangle("fill", 1, 0, 1, 1) end)
  g.reset()
  same(rows(canvas:newImageData()), ".f")
end)

test("errors in code", function()
  fails("Line 2: ", effect, "", "missing")
  fails("missing 'position' or 'effect' function?", g.newShader, "hello")
  fails("Could not open file none.glsl", g.newShader, "none.glsl")
  same(g.validateShader(false, "vec4 effect(vec4 c, Image i, vec2 u, vec2 p) { return z; }"), false)
end)

local function square(z, ...)
  local format = { { "VertexPosition", "float", 3 }, { "VertexColor", "byte", 4 } }
  return g.newMesh(format, { { 0, 0, z, ... }, { 1, 0, z, ... }, { 1, 1, z, ... }, { 0, 1, z, ... } })
end

test("a mesh's vertices", function()
  local mesh = g.newMesh({ { 1, 2 }, { 3, 4, 5, 6, 0.5 }, { 0, 0 } })
  same({ mesh:getVertex(2) }, { 3, 4, 5, 6, 127 / 255, 1, 1, 1 }, 1e-6)
  mesh:setVertexAttribute(1, 2, 7, 8)
  mesh:setVertexMap(3, 1, 2)
  same({ mesh:getVertexMap(), mesh:getVertexFormat()[3], mesh:getVertexAttribute(1, 2) },
    { { 3, 1, 2 }, { "VertexColor", "byte", 4 }, 7, 8 })
  fails("Invalid vertex index: 4", mesh.getVertex, mesh, 4)
  fails("Invalid vertex map value: 4", mesh.setVertexMap, mesh, 4)
  fails("Too many vertices", mesh.setVertices, mesh, { {}, {}, {}, {} })
end)

test("a mesh is drawn as it was at the time", function()
  local mesh = square(0)
  same(rows(paint(5, 1, function()
    g.draw(mesh)
    mesh:setVertices({ { 2, 0 }, { 2, 1 } }, 2)
    g.draw(mesh, 2)
  end)), "f.ff.")
end)

test("depth and culling", function()
  local depth = g.newCanvas(1, 1, { format = "depth24", readable = true })
  same(bytes(paint(1, 1, function()
    g.clear()
    g.setDepthMode("less", true)
    g.draw(square(5, 1, 0, 0))
    g.draw(square(-5, 0, 1, 0))
  end, { depthstencil = depth })), { 255, 0, 0, 255 })
  depth:setDepthSampleMode("less")
  local shader = effect("#pragma language glsl3\nextern DepthImage depth;",
    "vec4(Texel(depth, vec3(0, 0, 0.1)), Texel(depth, vec3(0, 0, 0.9)), 0, 0)", "image")
  shader:send("depth", depth)
  same(output(shader), { 0, 1, 0, 0 })
  for cull, expected in pairs({ back = 0, front = 255 }) do
    local function draw()
      g.setMeshCullMode(cull)
      g.draw(square(0))
    end
    same({ bytes(paint(1, 1, draw))[1], bytes(pixels.screen(draw))[1] }, { expected, expected })
  end
end)

test("a canvas of depth alone can be made, drawn to and sampled", function()
  for _, format in ipairs({ "depth16", "depth24stencil8", "stencil8" }) do
    same(g.newCanvas(1, 1, { format = format }):getFormat(), format)
  end
  local depth = g.newCanvas(1, 1, { format = "depth24", readable = true })
  g.setCanvas({ depthstencil = depth })
  g.clear()
  g.setDepthMode("always", true)
  g.draw(square(5, 1, 1, 1))
  g.reset()
  local shader = effect("extern Image depth;", "Texel(depth, vec2(0))", "image")
  shader:send("depth", depth)
  same(math.floor(output(shader)[1] * 100 + 0.5), 25)
end)

coinop_test("an error is shown however many warnings come first", function()
  local noise = ("{ float never_given_a_value; color *= never_given_a_value; }\n"):rep(200)
  local code = "vec4 effect(vec4 color, Image image, vec2 uv, vec2 pixel) {\n" .. noise .. "return oops; }"
  fails("Line 202: error", g.newShader, code)
end)

local shifted = "attribute float shift; vec4 position(mat4 m, vec4 p) { return m * (p + vec4(shift, 0, 0, 0)); }"

local function draw_instances(count)
  local mesh = square(0)
  mesh:attachAttribute("shift", g.newMesh({ { "shift", "float", 1 } }, { { 1 }, { 3 } }), "perinstance")
  return rows(paint(5, 1, function()
    g.setShader(g.newShader(shifted))
    g.drawInstanced(mesh, count)
  end))
end

test("instances", function() same(draw_instances(2), ".f.f.") end)

coinop_test("a mesh is never read beyond its end", function()
  fails("too few vertices", draw_instances, 3)
  fails("at most 256 MiB", g.newMesh, 2 ^ 30)
end)

test("each drawing has the value that was sent last, and each send counts as a draw call", function()
  local shader = effect("uniform float shades[2];", "vec4(1.0, 1.0, 1.0, shades[0] + shades[1])")
  same(rows(paint(6, 1, function()
    g.setShader(shader)
    local before = g.getStats().drawcalls
    for x, shades in ipairs({ { 1, 0 }, { 1, 0 }, { 0 }, { 0, 1 }, { 0 }, { 0, 0 } }) do
      shader:send("shades", unpack(shades))
      g.rectangle("fill", x - 1, 0, 1, 1)
    end
    g.flushBatch()
    same(g.getStats().drawcalls - before, 6)
  end)), "ff.ff.")
end)
