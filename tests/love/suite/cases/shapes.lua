-- Each picture is of alpha, and is LÖVE's own.
local g = love.graphics
local pixels = require("pixels")

-- A browser's software renderer rounds each vertex to a 16th of a pixel. That can change a pixel by one level, and
-- move a hard edge across the centres of a pair of pixels.
local function is_close(actual, expected)
  local function level(picture, at) return tonumber(picture:sub(at, at), 16) or 0 end
  local flipped = 0
  for at = 1, #expected do
    local gap = math.abs(level(actual, at) - level(expected, at))
    if gap > 1 and gap < 15 then return false end
    if gap == 15 then flipped = flipped + 1 end
  end
  return flipped <= 2
end

local function shape(name, expected, draw)
  test(name, function()
    local actual = pixels.rows(pixels.paint(10, 8, draw))
    if not (is_web and is_close(actual, expected)) then same(actual, expected) end
  end)
end

shape("a smooth line",
  "671....... 9dff71.... ...7bff9.. ......ef.. ...4ef3... .8ef7..... .57....... ..........", function()
  g.line(1, 1, 8, 3, 2, 6)
end)

shape("a rough line",
  ".......... .ffff..... ....ffff.. ......ff.. ....ff.... ..ff...... .......... ..........", function()
  g.setLineStyle("rough")
  g.line(1, 1, 8, 3, 2, 6)
end)

shape("a wide mitre",
  "....56.... ...5ff6... ..6ffff7.. .6ffffff7. 7fff65fff7 fff9..6fff 4f9....7f4 .4......4.", function()
  g.setLineWidth(2.5)
  g.line(1, 6, 5, 2, 9, 6)
end)

shape("a bevel",
  "7aaaaaa3.. 7fffffff3. 7fffffffa. 7bbba9ffa. .....9ffa. .....9ffa. .....affa. .....7777.", function()
  g.setLineWidth(3)
  g.setLineJoin("bevel")
  g.line(1, 2, 7, 2, 7, 7)
end)

shape("no join",
  "8bbbbaa7.. 8ffffffb8. 8fffffffa. 8bbbbeffa. .....affa. .....affa. .....affa. .....8888.", function()
  g.setLineWidth(3)
  g.setLineJoin("none")
  g.line(1, 2, 7, 2, 7, 7)
end)

shape("an outline under a scale",
  ".......... .ffffffff. .ffffffff. .ff....ff. .ff....ff. .ffffffff. .ffffffff. ..........", function()
  g.scale(2)
  g.rectangle("line", 1, 1, 3, 2)
end)

shape("a rounded rectangle",
  "..ffffff.. .ffffffff. ffffffffff ffffffffff ffffffffff ffffffffff .ffffffff. ..ffffff..", function()
  g.rectangle("fill", 0, 0, 10, 8, 4)
end)

shape("a circle's outline",
  "...1881... ..afeefa.. .1f5..5f1. .8e....e8. .8e....e8. .1f5..5f1. ..afeefa.. ...1881...", function()
  g.circle("line", 5, 4, 3)
end)

shape("an ellipse of five sides",
  ".....ff... ..ffffff.. .ffffffff. .fffffffff .fffffffff .ffffffff. ..ffffff.. .....ff...", function()
  g.ellipse("fill", 5, 4, 5, 4, 5)
end)

shape("a pie",
  "...fff.... ..ffff.... .ffff..... .ffff..... .fffff.... .fffffff.. ..ffffff.. ...ffff...", function()
  g.arc("fill", 5, 4, 4, 0.5, 5)
end)

shape("an open arc",
  ".......... .......... .......... ..5....95. .ac....e8. .2f6..5f2. ..8fedf9.. ...2792...", function()
  g.arc("line", "open", 5, 4, 3, 0, 3)
end)

shape("a polygon",
  ".......... .ffff..... .ffffffff. ..ffffff.. ..ffffff.. ..ffffff.. ...ffff... ..........", function()
  g.polygon("fill", { 1, 1, 9, 2, 7, 7, 4, 7.2, 2, 5 })
end)

shape("points",
  "f......... ...f...... .......... ....999... ....999... ....999... .......... ..........", function()
  g.points(1, 1, 3.5, 1.5)
  g.setPointSize(3)
  g.points({ { 6, 5, 1, 1, 1, 0.6 } })
end)

-- How many pixels are lit on a canvas of 256 by 256, and the least and greatest of their coordinates.
local function extent(draw)
  local data, lit, least, most = pixels.paint(256, 256, draw), 0, 256, 0
  for y = 0, 255 do
    for x = 0, 255 do
      if select(4, data:getPixel(x, y)) > 0.1 then
        lit, least, most = lit + 1, math.min(least, x, y), math.max(most, x, y)
      end
    end
  end
  return lit, least, most
end

test("an outline of no width or no height is not drawn", function()
  same(extent(function()
    g.rectangle("line", 40, 20, 0, 14)
    g.rectangle("line", 40, 20, 14, 0)
    g.polygon("line", 20, 20, 20, 20, 20, 50, 20, 50)
    g.circle("line", 50, 50, 0)
  end), 0)
  same(extent(function()
    g.setLineJoin("none")
    g.setLineStyle("rough")
    g.setLineWidth(2)
    g.rectangle("line", 40, 20, 0, 14)
  end), 28)
end)

-- LÖVE 11.4 loses such a line, or draws a spike across the picture.
coinop_test("a line that turns back or repeats a point is drawn, and stays near its points", function()
  for _, points in ipairs({
    { 60, 128, 190, 128, 60, 128 }, { 128, 60, 128, 190, 128, 150 }, { 60, 60, 190, 190, 120, 120 },
    { 60.3, 61.7, 120.31, 125.13, 190.77, 189.41, 190.76, 189.401 }, { 60, 128, 190, 128, 60, 129 },
    { 60, 128, 190, 128, 60, 123 }, { 60, 60, 60, 60, 190, 128, 190, 128, 60, 190 },
  }) do
    for style, join in ("rough miter smooth miter rough bevel smooth bevel"):gmatch("(%a+) (%a+)") do
      local lit, least, most = extent(function()
        g.setLineJoin(join)
        g.setLineStyle(style)
        g.setLineWidth(6)
        g.line(points)
      end)
      assert(lit > 700 and least > 50 and most < 200,
        ("%s %s through %s lights %d from %d to %d"):format(style, join, table.concat(points, " "), lit, least, most))
    end
  end
end)

test("a line does not depend on the line before it", function()
  local random = love.math.newRandomGenerator(5)
  local function pick(list) return list[random:random(#list)] end
  local choices = {
    points = { { 3, 3, 12, 4, 6, 12 }, { 3, 3, 12, 4, 6, 11 }, { 3, 3, 12, 4, 6, 12, 3, 3 }, { 3, 3, 3, 3, 12, 4 } },
    width = { 1, 3 }, style = { "rough", "smooth" }, join = { "miter", "bevel", "none" }, scale = { 1, 1.5 },
    x = { 0, 2.5 },
  }
  local line = { points = choices.points[1], width = 1, style = "smooth", join = "miter", scale = 1, x = 0 }
  local function picture()
    return pixels.paint(24, 24, function()
      g.translate(line.x, 0)
      g.scale(line.scale)
      g.setLineWidth(line.width)
      g.setLineStyle(line.style)
      g.setLineJoin(line.join)
      g.line(line.points)
    end):getString()
  end
  picture()
  for step = 1, 120 do
    local name = pick({ "points", "width", "style", "join", "scale", "x" })
    line[name] = pick(choices[name])
    local after_a_like_line = picture()
    pixels.paint(1, 1, function() g.line(0, 0, 1, 1) end)
    same({ step, picture() == after_a_like_line }, { step, true })
  end
end)
