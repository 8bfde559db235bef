-- What a shader learns of the points and sprites that it draws.
local g = love.graphics
local pixels = require("pixels")
local paint, bytes, rows = pixels.paint, pixels.bytes, pixels.rows

local function point_shader(result)
  return g.newShader(("vec4 effect(vec4 c, Image t, vec2 uv, vec2 p) { return %s; }"):format(result))
end

test("gl_PointCoord makes points round", function()
  local shader = point_shader("length(gl_PointCoord - 0.5) < 0.5 ? c : vec4(0.0)")
  same(rows(paint(8, 4, function()
    g.setShader(shader)
    g.setPointSize(4)
    g.points(2, 2, 6, 2)
  end)), ".ff..ff. ffffffff ffffffff .ff..ff.")
end)

test("gl_PointCoord runs down the screen and up a canvas, for points as for meshes", function()
  local shader = point_shader("vec4(gl_PointCoord, 0.0, 1.0)")
  local mesh = g.newMesh({ { 0, 0 } }, "points")
  for _, draw_point in ipairs({ function() g.points(0, 0) end, function() g.draw(mesh) end }) do
    local function draw()
      g.setShader(shader)
      g.setPointSize(4)
      g.translate(2, 2)
      g.rotate(1)
      draw_point()
    end
    local screen, canvas = pixels.screen(draw), paint(4, 4, draw)
    same({ bytes(screen, 0, 0), bytes(screen, 3, 1) }, { { 32, 32, 0, 255 }, { 223, 96, 0, 255 } }, 1)
    same({ bytes(canvas, 0, 0), bytes(canvas, 3, 1) }, { { 32, 223, 0, 255 }, { 223, 159, 0, 255 } }, 1)
  end
end)

-- Moves each quad down by its own amount.
local function dropping(name)
  local shader = g.newShader(([[
    #pragma language glsl3
    uniform float drops[4];
    vec4 position(mat4 to_clip, vec4 place) { return to_clip * (place + vec4(0, drops[%s / 4], 0, 0)); }
  ]]):format(name or "love_VertexID"))
  shader:send("drops", 0, 2, 1, 0)
  return shader
end

local function dropped(draw, shader)
  return rows(paint(4, 3, function()
    g.setShader(shader or dropping())
    draw()
  end))
end

local white = { 1, 1, 1, 1 }
local dot = g.newImage(pixels.data(1, white))

local function batch_of_three()
  local batch = g.newSpriteBatch(dot)
  for x = 0, 2 do batch:add(x, 0) end
  return batch
end

test("love_VertexID counts a sprite batch's vertices from its first sprite", function()
  local batch = batch_of_three()
  same(dropped(function() g.draw(batch) end), "f... ..f. .f..")
  same(dropped(function() g.draw(batch) end, dropping("gl_VertexID")), "f... ..f. .f..")
  same(dropped(function()
    g.draw(dot, 3, 0)
    g.draw(batch)
    g.draw(batch, 1, 0)
  end), "ff.f ..ff .ff.")
  batch:setDrawRange(2, 2)
  same(dropped(function() g.draw(batch) end), ".... ..f. .f..")
end)

test("love_VertexID starts again after a send, even of the same value", function()
  local shader = dropping()
  same(dropped(function()
    g.draw(dot, 0, 0)
    shader:send("drops", 0, 2, 1, 0)
    g.draw(dot, 1, 0)
  end, shader), "ff.. .... ....")
end)

test("a numbered sprite batch is moved in its own units, and never culled", function()
  local batch = batch_of_three()
  for _, mode in ipairs({ "none", "back", "front" }) do
    same(dropped(function()
      g.setMeshCullMode(mode)
      g.draw(batch, 0, 3, 0, 1, -1)
      same(g.getMeshCullMode(), mode)
    end), ".f.. ..f. f...")
  end
end)

local function dot_font()
  local gap = { 1, 0, 1, 1 }
  return g.newImageFont(pixels.data(5, gap, white, gap, white, gap), "ab")
end

test("love_VertexID counts a Text's glyphs through all of its parts", function()
  local text = g.newText(dot_font(), "ab")
  text:add("a", 2, 0)
  same(dropped(function()
    g.draw(text)
    g.draw(text, 1, 0)
  end), "ff.. ..ff .ff.")
  text:clear()
  same(dropped(function() g.draw(text) end), ".... .... ....")
end)

test("love_VertexID skips the spaces of TrueType text", function()
  local shader = g.newShader([[
    #pragma language glsl3
    vec4 position(mat4 to_clip, vec4 place) { return love_VertexID / 4 == 1 ? to_clip * place : vec4(0.0); }
  ]])
  local font = g.newFont(12)
  local shown = rows(paint(40, 16, function()
    g.setShader(shader)
    g.draw(g.newText(font, "H HH"))
  end))
  same(shown, rows(paint(40, 16, function() g.print("H", font, font:getWidth("H "), 0) end)))
end)

test("love_VertexID counts on through printed text and through images that are drawn in a row", function()
  same(dropped(function() g.print("aba", dot_font()) end), "f... ..f. .f..")
  same(dropped(function()
    for x = 0, 2 do g.draw(dot, x, 0) end
  end), "f... ..f. .f..")
end)

test("love_VertexID counts a particle system's particles", function()
  local system = g.newParticleSystem(dot)
  system:setParticleLifetime(1)
  for x = 0, 2 do
    system:setPosition(x + 0.5, 0.5)
    system:emit(1)
  end
  same(dropped(function()
    g.draw(dot, 3, 0)
    g.draw(system)
  end), "f..f ..f. .f..")
end)

test("love_VertexID counts each point once", function()
  same(dropped(function()
    g.points(0.5, 0.5, 1.5, 0.5)
    g.points(2.5, 0.5)
  end, dropping("4 * love_VertexID")), "f... ..f. .f..")
end)
