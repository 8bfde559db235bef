-- Runs with --love-version 0.9. LÖVE 11 cannot confirm these: they follow 0.9.2's reference and the change log.
local graphics = love.graphics

local function drawn(draw)
  local canvas = graphics.newCanvas(8, 8)
  graphics.push("all")
  canvas:renderTo(draw)
  graphics.pop()
  return canvas
end

local function colour_at(canvas, x, y) return { canvas:getPixel(x or 4, y or 4) } end
local function fill() graphics.rectangle("fill", 0, 0, 8, 8) end

local function white_image()
  local pixels = love.image.newImageData(8, 8)
  pixels:mapPixel(function() return 255, 255, 255 end)
  return graphics.newImage(pixels)
end

test("clearing", function()
  local canvas = drawn(function()
    graphics.setBackgroundColor(10, 20, 30)
    graphics.clear()
  end)
  same(colour_at(canvas), { 10, 20, 30, 255 })
  canvas:clear({ 1, 2, 3 })
  same({ canvas:getImageData():getPixel(0, 0) }, { 1, 2, 3, 255 })
  canvas:clear()
  same({ colour_at(canvas), graphics.getCanvas() }, { { 0, 0, 0, 0 } })
end)

test("blend modes", function()
  for _, mode in ipairs({ "additive", "subtractive", "multiplicative", "premultiplied", "replace", "alpha" }) do
    graphics.setBlendMode(mode)
    same(graphics.getBlendMode(), mode)
  end
  same(colour_at(drawn(function()
    graphics.setColor(10, 20, 30)
    fill()
    graphics.setBlendMode("additive")
    fill()
  end)), { 20, 40, 60, 255 })
end)

test("stencils", function()
  for name, alphas in pairs({ setStencil = { 255, 0 }, setInvertedStencil = { 0, 255 } }) do
    local canvas = drawn(function()
      graphics[name](function() graphics.rectangle("fill", 0, 0, 4, 8) end)
      fill()
      graphics[name]()
      graphics.rectangle("fill", 0, 7, 8, 1)
    end)
    same({ colour_at(canvas, 3, 0)[4], colour_at(canvas, 4, 0)[4] }, alphas)
    same({ colour_at(canvas, 3, 7)[4], colour_at(canvas, 4, 7)[4] }, { 255, 255 })
  end
end)

test("a smooth point is round", function()
  for style, corner in pairs({ smooth = 0, rough = 255 }) do
    local canvas = drawn(function()
      graphics.setPointStyle(style)
      graphics.setPointSize(8)
      graphics.point(4, 4)
    end)
    same({ graphics.getPointStyle(), colour_at(canvas)[4], colour_at(canvas, 0, 0)[4] }, { style, 255, corner })
  end
end)

test("an image font is spaced as its picture is, and printed on whole pixels", function()
  local pixels = love.image.newImageData(11, 8)
  pixels:mapPixel(function(x) return 255, x % 5 <= 1 and 0 or 255, 255 end)
  pixels:encode("font.png")
  local font = graphics.newImageFont("font.png", "a ")
  same(font:getWidth("aa"), 10)
  same(select(2, font:getWrap("aa aa", 16)), 2)
  local canvas = drawn(function() graphics.setFont(font) graphics.print("a", 0.6, 0) end)
  same({ colour_at(canvas, 0)[4], colour_at(canvas, 1)[4], colour_at(canvas, 3)[4] }, { 0, 255, 255 })
end)

test("any image takes a mipmap filter", function()
  local image = white_image()
  same(image:getMipmapFilter(), nil)
  image:setMipmapFilter("linear")
  same(image:getMipmapFilter(), "linear")
end)

test("setColor tints only what has no colours of its own", function()
  local function tinted(drawable)
    return colour_at(drawn(function()
      graphics.setColor(0, 100, 0)
      graphics.draw(drawable)
      same({ graphics.getColor() }, { 0, 100, 0, 255 })
    end))
  end
  local image = white_image()
  local mesh = graphics.newMesh({ { 0, 0, 0, 0 }, { 30, 0, 0, 0 }, { 0, 30, 0, 0 } }, image, "triangles")
  same({ mesh:getImage(), mesh:getDrawMode(), tinted(mesh) }, { image, "triangles", { 0, 100, 0, 255 } })
  mesh:setVertices({ { 0, 0, 0, 0, 9, 8, 7 }, { 30, 0, 0, 0, 9, 8, 7 }, { 0, 30, 0, 0, 9, 8, 7 } })
  same({ mesh:getVertices()[2], tinted(mesh) }, { { 30, 0, 0, 0, 9, 8, 7, 255 }, { 9, 8, 7, 255 } })
  mesh:setVertexColors(false)
  same(tinted(mesh), { 0, 100, 0, 255 })
  local batch = graphics.newSpriteBatch(image)
  batch:bind()
  batch:setColor(50, 0, 0)
  batch:add(0, 0)
  batch:unbind()
  same(tinted(batch), { 50, 0, 0, 255 })
end)

test("a shader counts pixels from the bottom", function()
  local shader = graphics.newShader("vec4 effect(vec4 c, Image t, vec2 u, vec2 p) { return vec4(float(p.y < 2.0)); }")
  local canvas = drawn(function() graphics.setShader(shader) fill() end)
  same({ colour_at(canvas, 0, 0)[1], colour_at(canvas, 0, 7)[1] }, { 0, 255 })
end)

test("features and limits", function()
  same({ graphics.isSupported("canvas", "npot", "shader"), graphics.isSupported("canvas", "none") }, { true, false })
  same(graphics.getSystemLimit("texturesize"), graphics.getMaxImageSize())
  fails("Invalid system limit", graphics.getSystemLimit, "none")
end)

test("the window", function()
  love.window.setMode(160, 120, { fsaa = 0, srgb = false, vsync = true })
  same({ love.window.getWidth(), love.window.getHeight(), love.window.getDimensions() }, { 160, 120, 160, 120 })
  same(select(3, love.window.getMode()).fsaa, 0)
  same({ love.window.getFullscreen() }, { false, "normal" })
end)

test("events that the game pushes stay as they are", function()
  love.event.clear()
  love.event.push("keypressed", " ", true)
  love.event.push("mousepressed", 1, 2, "l")
  same({ love.event.poll()() }, { "keypressed", " ", true })
  same({ love.event.poll()() }, { "mousepressed", 1, 2, "l" })
  same(love.keyboard.getScancodeFromKey(" "), " ")
end)

test("audio and files", function()
  love.audio.setDistanceModel("linear clamped")
  same(love.audio.getDistanceModel(), "linear clamped")
  local stereo = love.audio.newSource(love.sound.newSoundData(100, 44100, 16, 2))
  stereo:setPosition(1, 2, 3)
  same({ stereo:isStatic(), stereo:getPosition() }, { true, 0, 0, 0 })
  love.filesystem.createDirectory("folder")
  love.filesystem.write("folder/one", "")
  local seen = {}
  love.filesystem.getDirectoryItems("folder", function(name) seen[#seen + 1] = name end)
  same({ seen, love.filesystem.newFile("folder/one", "r"):eof() }, { { "one" }, true })
end)

test("each glyph of an image font is followed by its own gap", function()
  local pixels = love.image.newImageData(12, 1)
  pixels:mapPixel(function(x) return 255, ("|aa|bb|||cc|"):sub(x + 1, x + 1) == "|" and 0 or 255, 255 end)
  local font = graphics.newImageFont(pixels, "abc")
  same({ font:getWidth("a"), font:getWidth("b"), font:getWidth("c") }, { 3, 5, 3 })
end)

test("a mesh takes the size of its new vertices", function()
  local corner = { { 0, 0, 0, 0 }, { 2, 0, 0, 0 }, { 0, 2, 0, 0 } }
  local mesh = graphics.newMesh(corner)
  local function middle() return colour_at(drawn(function() graphics.draw(mesh) end), 2, 5)[4] end
  same(middle(), 0)
  mesh:setVertices({ { 0, 0, 0, 0 }, { 8, 0, 0, 0 }, { 8, 8, 0, 0 }, { 0, 8, 0, 0 } })
  same({ mesh:getVertexCount(), middle() }, { 4, 255 })
  mesh:setVertexMap(1, 3, 4)
  mesh:setVertices(corner)
  same({ mesh:getVertexCount(), middle(), mesh:getVertexMap() }, { 3, 0 })
end)

test("a picture is encoded in the format that was asked for", function()
  local pixels = love.image.newImageData(9, 7)
  pixels:mapPixel(function() return 200, 100, 50, 255 end)
  for name, start in pairs({ ["a.jpg"] = "\255\216\255", ["a.JPEG"] = "\255\216\255", ["a.bmp"] = "BM" }) do
    pixels:encode(name)
    same(love.filesystem.read(name, #start), start)
    same({ love.image.newImageData(name):getPixel(8, 6) }, { 200, 100, 50, 255 }, 2)
  end
  pixels:encode("a.picture", "bmp")
  same(love.filesystem.read("a.picture", 2), "BM")
end)

require("cases.old.both")
