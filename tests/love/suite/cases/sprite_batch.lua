local drawn = require("drawn")
local graphics = love.graphics

-- A white pixel and a red one.
local image = graphics.newImage(love.image.newImageData(2, 1, "rgba8", "\255\255\255\255\255\0\0\255"))
image:setFilter("nearest")
local white = graphics.newQuad(0, 0, 1, 1, 2, 1)

local function row(batch, ...)
  local place = { ... }
  return drawn.rows(8, 1, function() graphics.draw(batch, unpack(place)) end)[1]
end

test("a batch grows as it fills", function()
  same(graphics.newSpriteBatch(image):getBufferSize(), 1000)
  local batch = graphics.newSpriteBatch(image, 2, "static")
  same({ batch:add(), batch:add(), batch:add(), batch:getCount(), batch:getBufferSize() }, { 1, 2, 3, 3, 4 })
  batch:clear()
  same({ batch:getCount(), batch:getBufferSize(), batch:getTexture() }, { 0, 4, image })
end)

test("sprites keep their quad, place and colour", function()
  local batch = graphics.newSpriteBatch(image)
  batch:add(0, 0)
  batch:setColor(0, 1, 0)
  local second = batch:add(white, 3, 0, 0, 2, 1)
  batch:setColor(1, 1, 1)
  batch:add(white, love.math.newTransform(6, 0))
  same(row(batch), "#r.gg.#.")
  batch:setColor()
  same(row(batch), "#r.##.#.")
  batch:set(second, 5, 0, 0, -1, 1)
  batch:flush()
  same(row(batch, 1, 0), ".#r.r#.#")
  graphics.setColor(1, 0, 0)
  same(row(batch), "rr.rr.r.")
  graphics.setColor(1, 1, 1)
end)

test("the colour is kept in bytes", function()
  local batch = graphics.newSpriteBatch(image)
  same({ batch:getColor() }, {})
  batch:setColor({ 0.3, 2, -1 })
  same({ batch:getColor() }, { 76 / 255, 1, 0, 1 }, 1e-6)
end)

test("a range is kept within the sprites", function()
  local batch = graphics.newSpriteBatch(image)
  for x = 0, 3 do batch:add(white, x, 0) end
  batch:setDrawRange(2, 2)
  same({ row(batch), batch:getDrawRange() }, { ".##.....", 2, 2 })
  batch:setDrawRange(9, 9)
  same(row(batch), "...#....")
  batch:setDrawRange()
  same({ row(batch), batch:getDrawRange() }, { "####...." })
end)

test("layers of an array", function()
  local function plain(bytes) return love.image.newImageData(1, 1, "rgba8", bytes) end
  local batch = graphics.newSpriteBatch(graphics.newArrayImage({ plain("\255\0\0\255"), plain("\0\255\0\255") }))
  batch:addLayer(2, 0, 0)
  batch:setLayer(batch:add(), 1, 2, 0)
  same(row(batch), "g.r.....")
  fails("Invalid layer: 3 (Texture has 2 layers)", batch.addLayer, batch, 3)
  fails("same texture type", batch.setTexture, batch, image)
end)

test("a mesh gives each sprite four vertices of an attribute", function()
  local batch = graphics.newSpriteBatch(image, 2)
  batch:add(white, 0, 0, 0, 2, 1)
  batch:add(white, 4, 0, 0, 2, 1)
  local mesh = graphics.newMesh({ { "VertexColor", "byte", 4 } }, 8)
  for vertex = 1, 8 do mesh:setVertex(vertex, 0, vertex <= 4 and 1 or 0, vertex > 4 and 1 or 0, 1) end
  batch:attachAttribute("VertexColor", mesh)
  same(row(batch, 1, 0), ".gg..bb.")
  fails("attribute named 'x'", batch.attachAttribute, batch, "x", mesh)
  fails("too few vertices", batch.attachAttribute, batch, "VertexColor", graphics.newMesh(4))
end)

test("misuse is an error", function()
  local batch = graphics.newSpriteBatch(image, 2)
  fails("Invalid SpriteBatch size", graphics.newSpriteBatch, image, 0)
  fails("Invalid usage hint", graphics.newSpriteBatch, image, 1, "x")
  fails("Invalid sprite index: 3", batch.set, batch, 3)
  fails("Quad expected, got nil", batch.add, batch, nil, 1, 2)
  fails("Array Texture", batch.addLayer, batch, 1)
  fails("Invalid draw range", batch.setDrawRange, batch, 0, 1)
end)

test("nil is a missing argument, unless it stands where a Quad would", function()
  local batch = graphics.newSpriteBatch(image, 4)
  same(batch:add(nil, nil, nil, 0, 0), 1)
  batch:set(1, nil, nil, nil, 0, 0)
  fails("Quad expected", batch.add, batch, nil, 5)
end)

test("a large batch shows the same each time, and follows every change", function()
  local data = love.image.newImageData(1, 1)
  data:setPixel(0, 0, 1, 1, 1, 1)
  local batch = love.graphics.newSpriteBatch(love.graphics.newImage(data))
  local function shown()
    local function rows() return drawn.rows(4, 1, function() love.graphics.draw(batch) end)[1] end
    local first = rows()
    same({ rows(), rows() }, { first, first })
    return first
  end
  batch:setColor(1, 0, 0)
  for _ = 1, 300 do batch:add(0, 0) end
  same(shown(), "r...")
  batch:set(300, 2, 0)
  same(shown(), "r.r.")
  batch:setColor(0, 1, 0)
  batch:add(3, 0)
  same(shown(), "r.rg")
  batch:setDrawRange(300, 1)
  same(shown(), "..r.")
  batch:setColor()
  same(shown(), "..#.")
end)
