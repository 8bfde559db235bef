-- conf.lua asks for gamma-correct rendering for this file alone.
local g = love.graphics
local pixels = require("pixels")

local function painted(draw, format) return pixels.bytes(pixels.paint(1, 1, draw, nil, { format = format })) end

local function half_orange()
  g.setColor(1, 0.5, 0.2, 0.5)
  g.rectangle("fill", 0, 0, 4, 4)
end

test("the screen and a normal canvas blend in linear light", function()
  same({ g.isGammaCorrect(), g.newCanvas(1, 1):getFormat() }, { true, "srgba8" })
  same(pixels.bytes(pixels.screen(half_orange)), { 187, 92, 34, 255 }, 1)
  same(painted(half_orange), { 187, 92, 34, 127 }, 1)
  same(painted(half_orange, "rgba8"), { 127, 27, 4, 127 }, 1)
  same(painted(function() g.clear(0.5, 0.25, 0.75, 0.5) end, "rgba8"), { 55, 13, 133, 128 }, 1)
end)

test("an image is sRGB unless it is linear", function()
  local data = pixels.data(1, { 0.5, 0.25, 0.75 })
  same(g.newImage(data):getFormat(), "rgba8")
  same(painted(function() g.draw(g.newImage(data)) end, "rgba8"), { 55, 13, 133, 255 }, 1)
  same(painted(function() g.draw(g.newImage(data, { linear = true })) end, "rgba8"), { 128, 64, 191, 255 }, 1)
end)

test("meshes and shaders get linear colours", function()
  local mesh = g.newMesh({ { -9, -9, 0, 0, 1, 0.5, 1 }, { 29, 0, 0, 0, 1, 0.5, 1 }, { 0, 29, 0, 0, 1, 0.5, 1 } })
  same(painted(function()
    g.setColor(0.5, 1, 1)
    g.draw(mesh)
  end, "rgba8"), { 55, 54, 255, 255 }, 1)
  local shader = g.newShader([[
    extern vec4 sent;
    vec4 effect(vec4 color, Image image, vec2 place, vec2 pixel) {
      return vec4(sent.r, gammaCorrectColor(0.5), unGammaCorrectColor(0.2), LOVE_GAMMA_CORRECT);
    }]])
  shader:sendColor("sent", { 0.5, 0.5, 0.5, 1 })
  same(painted(function()
    g.setShader(shader)
    g.rectangle("fill", 0, 0, 1, 1)
  end, "rgba8"), { 55, 55, 124, 255 }, 1)
end)

coinop_test("a video's colours are sRGB", function()
  local video = g.newVideo("videos/count.ogv")
  video:play()
  for _ = 1, 30 do
    g.present()
    love.timer.sleep(1 / 60)
  end
  local function draw() g.draw(video) end
  draw()
  video:pause()
  local grey = painted(draw)[1]
  same(grey, 63, 1)
  same(painted(draw, "rgba8")[1], 255 * love.math.gammaToLinear(grey / 255), 1)
end)

coinop_test("the kit's sprites blend in linear light too", function()
  require("map_files")
  g.setDefaultFilter("nearest")
  local sheet = require("coinop").newSpriteSheet("tiles.png", { size = { 8, 2 } })
  local function translucent_pixel(draw)
    return painted(function()
      g.clear(0.3, 0.5, 0.2, 1)
      g.setColor(0.8, 1, 1)
      g.translate(-7, 0)
      draw()
    end)
  end
  same(translucent_pixel(function() sheet:draw(1) end),
    translucent_pixel(function() g.draw(g.newImage("tiles.png")) end))
  g.setDefaultFilter("linear")
end)
