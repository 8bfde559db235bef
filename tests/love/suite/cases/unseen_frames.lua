-- A headless run renders late, and leaves out what is overdrawn. What it does show must be the same.
local g = love.graphics
local pixels = require("pixels")

local function on(targets, draw)
  g.push("all")
  g.setCanvas(targets)
  draw()
  g.pop()
end

local function dot(x) g.rectangle("fill", x, 0, 1, 1) end
local function row(canvas) return pixels.rows(canvas:newImageData()) end

test("a trail keeps what each frame put on it by way of a canvas that is cleared", function()
  local brush, trail = g.newCanvas(4, 1), g.newCanvas(4, 1)
  for x = 0, 2 do
    on(brush, function()
      g.clear()
      dot(x)
    end)
    on(trail, function() g.draw(brush) end)
    g.present()
  end
  same({ row(brush), row(trail) }, { "..f.", "fff." })
end)

test("a canvas that only a shader reads is drawn", function()
  local source, result = g.newCanvas(1, 1), g.newCanvas(1, 1)
  local shader = g.newShader("extern Image it; vec4 effect(vec4 c, Image i, vec2 a, vec2 b) { return Texel(it, a); }")
  on(source, function() dot(0) end)
  on(result, function()
    shader:send("it", source)
    g.setShader(shader)
    dot(0)
  end)
  g.present()
  on(source, g.clear)
  same({ row(source), row(result) }, { ".", "f" })
end)

test("a clear within a scissor or a mask keeps the rest", function()
  local canvas = g.newCanvas(2, 1)
  on(canvas, function() g.rectangle("fill", 0, 0, 2, 1) end)
  g.present()
  on(canvas, function()
    g.setScissor(0, 0, 1, 1)
    g.clear()
    g.setScissor()
    g.setColorMask(true, true, true, false)
    g.clear()
  end)
  same(row(canvas), ".f")
end)

test("a stencil outlasts the colours that were cleared after it", function()
  local canvas = g.newCanvas(3, 1)
  local targets = { canvas, depthstencil = g.newCanvas(3, 1, { format = "depth24stencil8" }) }
  on(targets, function() g.stencil(function() dot(1) end) end)
  g.present()
  on(targets, function()
    g.clear(0, 0, 0, 0, false, true)
    g.setStencilTest("equal", 1)
    g.rectangle("fill", 0, 0, 3, 1)
  end)
  same(row(canvas), ".f.")
end)

test("each frame draws a mesh as it then was", function()
  local canvas, mesh = g.newCanvas(4, 1), g.newMesh(4)
  for _, x in ipairs({ 0, 2 }) do
    mesh:setVertices({ { x, 0 }, { x + 1, 0 }, { x + 1, 1 }, { x, 1 } })
    on(canvas, function() g.draw(mesh) end)
    g.present()
  end
  same(row(canvas), "f.f.")
end)

test("an sRGB canvas is encoded even without gamma-correct rendering", function()
  local data = pixels.paint(1, 1, function() g.clear(0.5, 0.25, 0.75, 0.5) end, nil, { format = "srgba8" })
  same(pixels.bytes(data), { 188, 137, 225, 128 }, 1)
end)
