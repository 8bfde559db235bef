local drawn = require("drawn")
local graphics = love.graphics

-- Each letter is one white pixel, and moves the pen by two. The space is clear.
local function dots(letters)
  local strip = love.image.newImageData(2 * #letters + 1, 1)
  strip:mapPixel(function(x)
    if x % 2 == 0 then return 1, 0, 1, 1 end
    return 1, 1, 1, letters:byte((x + 1) / 2) == 32 and 0 or 1
  end)
  local font = graphics.newImageFont(strip, letters, 1)
  font:setFilter("nearest")
  return font
end

test("the default font's metrics", function()
  local font = graphics.getFont()
  same({ font:getHeight(), font:getAscent(), font:getDescent(), font:getBaseline() }, { 14, 12, -3, 12 })
  same({ font:getLineHeight(), font:getDPIScale(), font:getFilter() }, { 1, 1, "linear", "linear", 1 })
  same(graphics.getFont(), font)
end)

test("widths count kerning, tabs and the widest line", function()
  for size, width in pairs({ [8] = 75, [12] = 109, [13] = 122, [20] = 179, [33] = 291, [100] = 886 }) do
    same(graphics.newFont(size):getWidth("Hello, AVAWAy To."), width)
  end
  same(graphics.newFont(13, "normal", 2):getWidth("Hello, AVAWAy To."), 118)
  same({ graphics.newFont(33):getKerning("A", "V"), graphics.newFont(33):getKerning(65, 65) }, { -2, 1 })
  local font = graphics.getFont()
  same({ font:getWidth("\t"), font:getWidth("a\rb"), font:getWidth("a\nbbb"), font:getWidth(12) }, { 16, 15, 24, 16 })
end)

test("wrapping", function()
  for _, case in ipairs({
    { "", 10, 0, { "" } },
    { "a\r\n\nb\n", 100, 8, { "a", "", "b", "" } },
    { "hello   world   foo  ", 50, 33, { "hello   ", "world   ", "foo  " } },
    { "   hello", 20, 18, { "   ", "hel", "lo" } },
    { "hello world", 30, 28, { "hello ", "worl", "d" } },
    { "hello", 7, 7, { "", "e", "ll", "o" } },
    { "a b", 0, 0, { "", " ", "", "" } },
    { "a\tb\tc", 30, 24, { "a\t", "b\t", "c" } },
    { { { 1, 0, 0 }, "é a", { 0, 1, 0 }, "b" }, 16, 15, { "é ", "ab" } },
  }) do
    same({ graphics.getFont():getWrap(case[1], case[2]) }, { case[3], case[4] })
  end
end)

test("a TrueType glyph stands on the baseline, with the rasterizer's pixels", function()
  local glyph = love.font.newRasterizer(12):getGlyphData("g")
  local pixels = drawn.pixels(12, 16, function() graphics.print("g", 2, 0) end)
  for at = 0, 69 do
    same(select(4, pixels:getPixel(2 + at % 7, 5 + math.floor(at / 7))) * 255, glyph:getString():byte(at * 2 + 2), 1)
  end
end)

test("alignment", function()
  for alignment, rows in pairs({
    left = { "#...#.#......", "#.#.#........", "#...#........" },
    center = { "..#...#.#....", "...#.#.#.....", "...#...#....." },
    right = { "....#...#.#..", "......#.#.#..", "......#...#.." },
    justify = { "#.....#.#....", "#.#.#........", "#.........#.." },
  }) do
    same(drawn.rows(13, 3, function() graphics.printf("a aa aaa\na a", dots("a "), 0, 0, 12.5, alignment) end), rows)
  end
end)

test("colours, line height and places", function()
  local font = dots("a ")
  font:setLineHeight(2)
  same(drawn.rows(8, 5, function()
    graphics.setFont(font)
    graphics.print({ "a", { 1, 0, 0 }, "a\na", { 0, 1, 0 }, "a" }, 1, 0)
    graphics.setColor(0, 0, 1)
    graphics.printf({ { 1, 1, 1 }, "a" }, 0, 3, 4, "right", 0, 2, 1, -1, 0)
    graphics.printf("a", love.math.newTransform(1, 4), 4, "right")
  end), { ".#.r....", "........", ".r.g....", "......bb", "...b...." })
end)

test("a font is part of the state", function()
  local before = graphics.getFont()
  graphics.push("all")
  local font = graphics.setNewFont(20)
  same({ graphics.getFont(), font:getHeight() }, { font, 23 })
  graphics.pop()
  same(graphics.getFont(), before)
end)

test("fallbacks supply missing glyphs", function()
  local font = dots("a")
  font:setFallbacks(dots("b"), dots("c"))
  same({ font:hasGlyphs("abc"), font:hasGlyphs("d"), font:getWidth("abcd") }, { true, false, 6 })
  fails("same font type", font.setFallbacks, font, graphics.getFont())
end)

test("many glyphs fill more than one page", function()
  local font = graphics.newFont(40)
  local function picture()
    font:setFilter("nearest")
    return drawn.rows(60, 50, function() graphics.print("Aÿ", font) end)
  end
  local expected = picture()
  font = graphics.newFont(40)
  font:getWidth("A")
  for letter = 256, 1000 do font:getWidth(require("utf8").char(letter)) end
  same(picture(), expected)
end)

test("a Text keeps its passages", function()
  local text = graphics.newText(dots("a "), "aa\na")
  same({ text:getDimensions() }, { 4, 2 })
  same(text:addf({ { 1, 0, 0 }, "a" }, 6, "right", 1, 1), 2)
  same({ text:getWidth(), text:getWidth(1), text:getHeight(2), text:getHeight(9) }, { 2, 4, 1, 0 })
  same(drawn.rows(8, 2, function() graphics.draw(text, 1, 0) end), { ".#.#....", ".#....r." })
  text:setFont(graphics.getFont())
  same({ text:getFont(), text:getDimensions(1) }, { graphics.getFont(), 14, 28 })
  text:setf("hello world", 50, "left")
  same({ text:getDimensions() }, { 33, 28 })
  text:set("")
  same(text:add("a"), 1)
  text:clear()
  same({ text:getDimensions() }, { 0, 0 })
end)

test("misuse is an error", function()
  fails("UTF-8 decoding error: Invalid UTF-8", graphics.print, "\255")
  fails("UTF-8 decoding error: Not enough space", graphics.getFont().getWidth, graphics.getFont(), "a\195")
  fails("string expected, got nil", graphics.print, nil)
  fails("number expected", graphics.print, { { 1 }, "a" })
  fails("#4", graphics.printf, "a", 0, 0)
  fails("Invalid alignment 'x'", graphics.printf, "a", 0, 0, 9, "x")
  fails("Font expected", graphics.setFont)
end)

coinop_test("too much text is refused", function() fails("limit is 16 MiB", graphics.print, ("a"):rep(2 ^ 24 + 1)) end)

test("text has its weight at any DPI scale", function()
  for scale, expected in pairs({ [1] = 292, [1.5] = 326, [2] = 318, [3] = 339 }) do
    local font, ink = love.graphics.newFont(14, "normal", scale), 0
    drawn.pixels(200, 40, function() love.graphics.print("Hello, quick fox", font, 3, 3) end)
      :mapPixel(function(_, _, r, g, b, a)
        ink = ink + a
        return r, g, b, a
      end)
    same(ink, expected, 3)
  end
end)
