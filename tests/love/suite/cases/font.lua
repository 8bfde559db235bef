local function hex(data) return (data:getString():gsub(".", function(c) return ("%02x"):format(c:byte()) end)) end

local function shape(glyph)
  local left, top = glyph:getBearing()
  return { glyph:getAdvance(), left, top, glyph:getDimensions() }
end

-- Red counts the columns; yellow parts the glyphs.
local function sheet()
  local image = love.image.newImageData(9, 2)
  image:mapPixel(function(x, y)
    if x == 0 or x == 3 or x == 4 or x == 8 or (x == 1 and y == 1) then return 1, 1, 0, 1 end
    return x / 255, 0, 0, 1
  end)
  return image
end

local function description(lines) return love.filesystem.newFileData("info unicode=1\r\n" .. lines, "made.fnt") end

test("the default face's metrics", function()
  local face = love.font.newTrueTypeRasterizer()
  same({ face:getHeight(), face:getAscent(), face:getDescent(), face:getAdvance() }, { 14, 12, -3, 16 })
  same({ face:getLineHeight(), face:getGlyphCount() }, { 17, 268 })
  same({ face:hasGlyphs("aé", 98), face:hasGlyphs("a一"), face:hasGlyphs("") }, { true, false, false })
end)

test("a TrueType glyph, by its hinting", function()
  local glyph = love.font.newRasterizer(12):getGlyphData("g")
  same({ glyph:getGlyph(), glyph:getGlyphString(), glyph:getFormat(), glyph:getSize() }, { 103, "g", "la8", 140 })
  same(shape(glyph), { 8, 0, 7, 7, 10 })
  same({ glyph:getBoundingBox() }, { 0, 3, 7, 4 })
  same(shape(love.font.newGlyphData(love.font.newRasterizer(12, "none"), 103)), { 7, 0, 7, 7, 10 })
  local mono = love.font.newRasterizer(12, "mono"):getGlyphData("g")
  same({ shape(mono), hex(mono):sub(1, 8) }, { { 8, 1, 7, 6, 10 }, "ff00ffff" })
end)

test("an image font is cut at the first pixel's colour, which becomes clear", function()
  local face = love.font.newImageRasterizer(sheet(), "aéz", 1)
  same({ face:getHeight(), face:hasGlyphs("aé"), face:hasGlyphs("z") }, { 2, true, false })
  same(hex(face:getGlyphData("a")), "010000ff020000ff00000000020000ff")
  same(shape(face:getGlyphData("é")), { 4, 0, 0, 3, 2 })
  same(shape(face:getGlyphData("z")), { 0, 0, 0, 0, 2 })
end)

test("a BMFont takes its page as given, or from the file that it names", function()
  local file = description([[
common lineHeight=9 base=7 pages=1
page id=0 file="a page.png"
char id=65   x=5 y=1 width=2 height=1 xoffset=1 yoffset=2 xadvance=5 page=0
]])
  sheet():encode("png", "a page.png")
  for _, face in ipairs({ love.font.newBMFontRasterizer(file, sheet()), love.font.newRasterizer(file) }) do
    same({ face:getHeight(), face:getAscent(), face:getGlyphCount() }, { 9, 7, 1 })
    same(shape(face:getGlyphData("A")), { 5, 1, -2, 2, 1 })
    same(hex(face:getGlyphData("A")), "050000ff060000ff")
  end
end)

test("misuse is an error", function()
  fails("Invalid TrueType font size: 0", love.font.newRasterizer, 0)
  fails("Invalid font file: main.lua", love.font.newRasterizer, "main.lua")
  fails("hinting mode 'x'", love.font.newRasterizer, 12, "x")
  fails("Only 32-bit RGBA", love.font.newImageRasterizer, love.image.newImageData(1, 1, "r8"), "a")
  fails("UTF-8 decoding error", love.font.newImageRasterizer, sheet(), "\255")
  fails("no character definitions", love.font.newBMFontRasterizer, description(""), sheet())
  fails("character 65", love.font.newBMFontRasterizer, description("char id=65 x=8 width=2 height=1"), sheet())
  fails("page id", love.font.newBMFontRasterizer, description("char id=65 page=3"), sheet())
end)

coinop_test("huge sizes are refused", function()
  fails("limit is 2048", love.font.newRasterizer, 1e9)
  fails("Invalid DPI scale", love.font.newRasterizer, 12, "normal", 0 / 0)
end)

coinop_test("a BMFont saved on Windows reads the same", function()
  love.filesystem.write("page.png", love.image.newImageData(4, 4):encode("png"))
  love.filesystem.write("windows.fnt", '\239\187\191info face="a"\r\ncommon lineHeight=7 base=5\r\n\r\n'
    .. 'page id=0 file="page.png"\r\nchar id=65 x=0 y=0 width=2 height=2 xadvance=3\r\n')
  local font = love.graphics.newFont("windows.fnt")
  same({ font:getWidth("AA"), font:getHeight() }, { 6, 7 })
  love.filesystem.write("mac.fnt", (love.filesystem.read("windows.fnt"):gsub("\n", "")))
  same(love.graphics.newFont("mac.fnt"):getWidth("AA"), 6)
end)
