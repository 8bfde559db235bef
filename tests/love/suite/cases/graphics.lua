local g = love.graphics
local pixels = require("pixels")
local paint, bytes, rows = pixels.paint, pixels.bytes, pixels.rows

-- A live run draws straight into the window once a game has shown a few frames in a row.
for _ = 1, 4 do
  g.present()
end

test("the defaults", function()
  same({ g.getDimensions() }, { 160, 120 })
  same({ { g.getColor() }, { g.getBackgroundColor() } }, { { 1, 1, 1, 1 }, { 0, 0, 0, 1 } })
  same({ g.getBlendMode() }, { "alpha", "alphamultiply" })
  same({ g.getLineWidth(), g.getLineStyle(), g.getLineJoin(), g.getPointSize() }, { 1, "smooth", "miter", 1 })
  same({ g.getDefaultFilter() }, { "linear", "linear", 1 })
  same({ { g.getStencilTest() }, { g.getDepthMode() } }, { { "always", 0 }, { "always", false } })
  same({ g.getMeshCullMode(), g.getFrontFaceWinding(), g.isWireframe() }, { "none", "ccw", false })
  same({ select("#", g.getScissor()), select("#", g.getCanvas()) }, { 0, 1 })
  same({ g.getSupported().glsl3, g.getCanvasFormats(true).stencil8 }, { true, false })
  same(g.getSystemLimits().multicanvas, 8)
end)

test("a colour is clamped, and cut to a byte", function()
  g.setColor({ 2, -1, 0.5 })
  same({ g.getColor() }, { 1, 0, 0.5, 1 })
  same(bytes(paint(1, 1, function()
    g.setColor(0.5, 0.999, 1)
    g.rectangle("fill", 0, 0, 1, 1)
  end)), { 127, 254, 255, 255 })
end)

test("push keeps the transform, and with 'all' the rest", function()
  local canvas = g.newCanvas(4, 4)
  g.push("all")
  g.setLineWidth(3)
  g.setScissor(1, 2, 3, 4)
  g.setCanvas(canvas)
  g.translate(10, 20)
  g.push()
  g.rotate(math.pi / 2)
  g.scale(2, 3)
  g.shear(1, 0)
  g.setColor(1, 0, 0)
  same({ g.transformPoint(1, 1) }, { 7, 24 }, 1e-4)
  same({ g.inverseTransformPoint(7, 24) }, { 1, 1 }, 1e-4)
  g.pop()
  same({ g.getStackDepth(), g.getCanvas(), g.getColor() }, { 1, canvas, 1, 0, 0, 1 })
  g.pop()
  same({ g.getLineWidth(), g.getCanvas() or g.getScissor(), g.getColor() }, { 1, nil, 1, 1, 1, 1 })
  fails("Minimum stack depth reached", g.pop)
  fails("Maximum stack depth reached", function()
    for _ = 1, 200 do g.push() end
  end)
  same(g.getStackDepth(), 128)
  for _ = 1, 128 do g.pop() end
end)

test("blend modes", function()
  for _, case in ipairs({
    { "alpha", "alphamultiply", { 133, 102, 122, 224 } },
    { "alpha", "premultiplied", { 239, 117, 122, 224 } },
    { "add", "alphamultiply", { 173, 163, 204, 204 } },
    { "subtract", "alphamultiply", { 31, 143, 204, 204 } },
    { "multiply", "premultiplied", { 71, 15, 0, 82 } },
    { "lighten", "premultiplied", { 178, 153, 204, 204 } },
    { "darken", "premultiplied", { 102, 25, 0, 102 } },
    { "screen", "premultiplied", { 209, 163, 204, 224 } },
    { "replace", "alphamultiply", { 71, 10, 0, 102 } },
  }) do
    same({ case[1], bytes(paint(1, 1, function()
      g.clear(0.4, 0.6, 0.8, 0.8)
      g.setBlendMode(case[1], case[2])
      g.setColor(0.7, 0.1, 0, 0.4)
      g.rectangle("fill", 0, 0, 1, 1)
    end)) }, { case[1], case[3] }, 1)
  end
  fails("must be used with premultiplied alpha", g.setBlendMode, "multiply")
end)

test("the scissor and the colour mask hold for a clear too", function()
  local data = paint(4, 3, function()
    g.setScissor(1, 0, 9, 2)
    g.intersectScissor(0, 1, 3, 9)
    g.setColorMask(true, false, false, true)
    g.clear(1, 1, 1, 1)
  end)
  same({ rows(data), bytes(data, 1, 1) }, { ".... .ff. ....", { 255, 0, 0, 255 } })
  fails("negative width", g.setScissor, 0, 0, -1, 1)
end)

test("a stencil", function()
  local function masked(comparison, value)
    return rows(paint(4, 1, function()
      g.stencil(function() g.rectangle("fill", 1, 0, 3, 1) end, "replace", 2)
      g.stencil(function() g.rectangle("fill", 3, 0, 1, 1) end, "increment", 1, true)
      g.setStencilTest(comparison, value)
      g.rectangle("fill", 0, 0, 4, 1)
    end, { stencil = true }))
  end
  same({ masked("greater", 0), masked("equal", 2), masked("lequal", 2) }, { ".fff", ".ff.", "fff." })
  fails("requires either stencil=true", paint, 1, 1, function() g.stencil(function() end) end)
end)

test("the screen is the right way up, opaque, and has a scissor and a stencil", function()
  local picture = pixels.screen(function()
    g.setScissor(0, 0, 2, 3)
    g.stencil(function() g.rectangle("fill", 0, 1, 9, 9) end)
    g.setStencilTest("equal", 1)
    g.rectangle("fill", 0, 0, 160, 120)
  end)
  same({ picture:getDimensions() }, { 160, 120 })
  same({ bytes(picture, 1, 0), bytes(picture, 1, 2)[1], bytes(picture, 1, 3)[1] }, { { 0, 0, 0, 255 }, 255, 0 })
end)

test("a screenshot goes to a file", function()
  g.clear(1, 0, 0)
  g.captureScreenshot("shot.png")
  g.present()
  same(bytes(love.image.newImageData("shot.png")), { 255, 0, 0, 255 })
  fails("Invalid encoded image format 'x'", g.captureScreenshot, "shot.x")
end)

coinop_test("sprites of several textures and shapes share one draw call", function()
  local images = { g.newImage(pixels.data(1, { 1, 0, 0 })), g.newImage(pixels.data(1, { 0, 1, 0 })) }
  g.present()
  for index = 1, 10 do
    g.draw(images[index % 2 + 1])
    g.circle("line", 5, 5, 4)
  end
  g.flushBatch()
  same(g.getStats().drawcalls, 1)
end)

coinop_test("the counts do not depend on when drawing reaches the GPU", function()
  local image = g.newImage(pixels.data(1, { 1, 0, 0 }))
  g.present()
  for _ = 1, 6 do
    g.draw(image)
    image:replacePixels(pixels.data(1, { 0, 1, 0 }))
  end
  g.setBlendMode("add")
  g.draw(image)
  g.setBlendMode("alpha")
  same({ g.getStats().drawcalls, g.getStats().drawcallsbatched }, { 2, 5 })
end)

coinop_test("numbers that are not finite draw nothing", function()
  for _, odd in ipairs({ 0 / 0, math.huge }) do
    same(rows(paint(2, 1, function()
      g.circle("line", odd, 0, odd, odd)
      g.arc("fill", odd, 0, odd, odd, 1)
      g.rectangle("line", odd, odd, odd, odd, odd)
      g.scale(odd)
      g.line(0, 0, 1, 1)
    end)), "..")
  end
end)

test("the screen has a stencil, which each frame clears", function()
  local function masked(shape)
    return pixels.screen(function()
      g.stencil(shape, "increment", 1, true)
      g.setStencilTest("equal", 1)
      g.rectangle("fill", 0, 0, 2, 1)
    end)
  end
  local first = masked(function() g.rectangle("fill", 0, 0, 1, 1) end)
  local second = masked(function() g.rectangle("fill", 1, 0, 1, 1) end)
  same({ bytes(first, 0)[1], bytes(first, 1)[1], bytes(second, 0)[1], bytes(second, 1)[1] }, { 255, 0, 0, 255 })
end)

test("depthstencil = true lends a canvas a stencil buffer", function()
  local function cut_out()
    love.graphics.stencil(function() love.graphics.rectangle("fill", 1, 0, 1, 1) end)
    love.graphics.setStencilTest("equal", 0)
    love.graphics.rectangle("fill", 0, 0, 3, 1)
  end
  same(pixels.rows(pixels.paint(3, 1, cut_out, { depthstencil = true })), "f.f")
end)
