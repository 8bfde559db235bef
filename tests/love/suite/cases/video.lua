-- tests/media/make_videos.sh says what the files show. LÖVE decodes on a thread and by the real clock, so only Coinop
-- is held to exact frames.
local g = love.graphics
local files, pixels = require("video_files"), require("pixels")

local black, white = { 0, 0, 0, 255 }, { 255, 255, 255, 255 }
local red, green, blue = { 255, 0, 0, 255 }, { 0, 255, 0, 255 }, { 0, 0, 255, 255 }

local function wait(frames)
  for _ = 1, frames do
    g.present()
    love.timer.sleep(1 / 60)
  end
end

local function picture(video, prepare)
  return pixels.paint(32, 32, function()
    if prepare then prepare() end
    g.draw(video)
  end)
end

-- In the files that count, the number of the frame that a pixel is from.
local function number_at(data, x) return math.floor((data:getPixel(x, 4) * 219 - 4) / 10 + 0.5) end
local function frame_of(video) return number_at(picture(video), 4) end

local function frame_at(video, seconds)
  video:seek(seconds)
  video:play()
  return frame_of(video)
end

-- Returns a video that has played for a moment.
local function started(name)
  local video = g.newVideo(name)
  video:play()
  wait(20)
  -- LÖVE takes up a new picture only as it draws.
  g.draw(video)
  video:pause()
  return video
end

test("a new video is still and black", function()
  local video = g.newVideo("videos/count.ogv")
  same({ video:type(), video:typeOf("Drawable"), video:typeOf("Texture") }, { "Video", true, false })
  same({ video:getStream():typeOf("Stream"), video:getStream():getFilename() }, { true, "videos/count.ogv" })
  same({ video:isPlaying(), video:tell(), video:getSource() }, { false, 0 })
  same({ video:getDimensions() }, { 16, 16 })
  same(pixels.bytes(picture(video)), black)
end)

test("it is made from a name, a File or a stream", function()
  local stream = love.video.newVideoStream(love.filesystem.newFile("videos/sound.ogv"))
  local video = g.newVideo(stream, { dpiscale = 1.5 })
  assert(video:getStream() == stream)
  same({ video:getWidth(), video:getPixelWidth(), video:getSource():getType() }, { 10, 16, "stream" })
  same(pixels.rows(pixels.paint(12, 1, function() g.draw(video) end)), "ffffffffff..")
  same(g.newVideo("videos/sound.ogv", { audio = false }):getSource(), nil)
  fails("Video had no audio track", g.newVideo, "videos/count.ogv", { audio = true })
  fails("expected table", g.newVideo, "videos/count.ogv", true)
  fails("Does not exist", g.newVideo, "videos/none.ogv")
  fails("Invalid", g.newVideo, "main.lua")
  fails("video is not theora", g.newVideo, files.saved(""))
end)

test("each layout of colour shows its picture", function()
  for _, layout in ipairs({ "420", "422", "444" }) do
    local data = picture(started("videos/quarters-" .. layout .. ".ogv"))
    same({ pixels.bytes(data, 4, 4), pixels.bytes(data, 28, 4), pixels.bytes(data, 4, 28), pixels.bytes(data, 28, 28) },
      { red, green, blue, white }, 5)
  end
end)

test("a picture may be a part of its frame", function()
  for _, layout in ipairs({ "420", "422", "444" }) do
    local video = started(files.cropped("quarters-" .. layout, 10, 4, 18, 20))
    same({ video:getDimensions() }, { 18, 20 })
    local data = picture(video)
    same({ pixels.bytes(data, 2, 4), pixels.bytes(data, 9, 4), pixels.bytes(data, 2, 11), pixels.bytes(data, 9, 11) },
      { red, green, blue, white }, 12)
  end
end)

coinop_test("its sides and offsets may be odd", function()
  local video = started(files.cropped("quarters-420", 31, 1, 1, 3))
  same({ pixels.bytes(picture(video), 0, 2), { video:getDimensions() } }, { white, { 1, 3 } }, 5)
end)

test("a video has a filter, and takes the colour", function()
  g.setDefaultFilter("nearest")
  local video = started("videos/quarters-444.ogv")
  same({ video:getFilter() }, { "nearest", "nearest", 1 })
  local function on_the_edge()
    return pixels.bytes(picture(video, function()
      g.setColor(1, 1, 0.5)
      g.translate(-62, -96)
      g.scale(4)
    end), 1, 0)
  end
  same(on_the_edge(), { 0, 0, 128, 255 }, 16)
  video:setFilter("linear")
  same(on_the_edge(), { 96, 96, 128, 255 }, 16)
end)

test("a shader reads the picture with VideoTexel, and gets a white texture", function()
  local video = started("videos/quarters-444.ogv")
  local function through(result)
    local code = "vec4 effect(vec4 color, Image image, vec2 place, vec2 pixel) { return " .. result .. "; }"
    assert(g.validateShader(false, code))
    local shader = g.newShader(code)
    return pixels.bytes(picture(video, function() g.setShader(shader) end), 4, 4)
  end
  same(through("VideoTexel(place).brga"), green, 5)
  same(through("Texel(image, place)"), white)
  same(through("Texel(love_VideoYChannel, place)"), { 81, 0, 0, 255 }, 2)
end)

test("a video with no sound stops at its end, and goes on when it is rewound", function()
  local video = g.newVideo("videos/quarters-420.ogv")
  video:play()
  wait(75)
  same({ video:isPlaying(), video:tell() > 1 }, { false, true })
  video:rewind()
  wait(12)
  assert(video:isPlaying())
end)

test("a video with sound follows its Source", function()
  local video = g.newVideo("videos/sound.ogv")
  local source = video:getSource()
  same(source:getDuration(), 2, 0.01)
  video:play()
  assert(source:isPlaying())
  source:pause()
  assert(not video:isPlaying())
  video:setSource(nil)
  video:play()
  same({ video:getSource(), video:isPlaying(), source:isPlaying() }, { nil, true, false })
  video:pause()
end)

coinop_test("the frames follow the game's clock exactly", function()
  for _, name in ipairs({ "videos/count.ogv", "videos/sound.ogv" }) do
    local video = g.newVideo(name)
    video:play()
    for tick = 0, 118 do
      assert(video:isPlaying())
      if tick % 6 == 0 or tick % 6 == 5 then same(frame_of(video), math.floor(tick / 6)) end
      wait(1)
    end
    wait(9)
    same({ frame_of(video), video:isPlaying() }, { 19, false })
  end
end)

coinop_test("a pause holds the time and the picture, even through a seek", function()
  local video = g.newVideo("videos/count.ogv")
  video:play()
  wait(20)
  video:pause()
  wait(20)
  same({ frame_of(video), video:tell() }, { 3, 1 / 3 }, 1e-9)
  video:seek(1.5)
  same(frame_of(video), 3)
  video:play()
  same(frame_of(video), 15)
end)

coinop_test("a seek reaches any frame, and any number is a time", function()
  for _, name in ipairs({ "videos/count.ogv", "videos/sound.ogv" }) do
    local video = g.newVideo(name)
    for _, frame in ipairs({ 13, 2, 19, 8, 7, 0, 16, 17 }) do same(frame_at(video, frame / 10 + 0.05), frame) end
    same({ frame_at(video, -1), frame_at(video, 0 / 0) }, { 0, 0 })
    video:pause()
  end
  same(frame_at(g.newVideo("videos/count.ogv"), math.huge), 19)
end)

coinop_test("frames that the encoder left out repeat the one before", function()
  local video = g.newVideo("videos/steps.ogv")
  same({ frame_at(video, 0.45), frame_at(video, 0.55), frame_at(video, 1.45), frame_at(video, 1.55) }, { 0, 5, 10, 15 })
end)

coinop_test("streams can share their time, and leave a Source where it was", function()
  local first, second = g.newVideo("videos/sound.ogv"), g.newVideo("videos/count.ogv")
  second:getStream():setSync(first:getStream())
  first:getSource():setPitch(2)
  second:play()
  wait(15)
  same({ frame_of(first), frame_of(second) }, { 5, 5 })
  second:getStream():setSync()
  first:pause()
  wait(6)
  same({ first:tell(), second:tell() }, { 0.5, 0.6 }, 1e-6)
end)

coinop_test("each draw keeps its own frame and filter until the canvas is read", function()
  local video, canvas = g.newVideo("videos/count.ogv"), g.newCanvas(20, 16)
  video:play()
  for frame = 0, 19 do
    canvas:renderTo(function() g.draw(video, frame, 0) end)
    video:setFilter(frame % 2 == 0 and "nearest" or "linear")
    wait(6)
  end
  local data = canvas:newImageData()
  for frame = 0, 19 do same(number_at(data, frame), frame) end
end)

coinop_test("a frame that was drawn unseen is there when it is wanted later", function()
  local video = started("videos/count.ogv")
  pixels.screen(function()
    g.draw(video)
    g.present()
    g.clear()
  end)
  same(frame_of(video), 3)
end)

coinop_test("a loop that waits for the end finishes", function()
  local video = g.newVideo("videos/count.ogv")
  video:seek(1.9)
  video:play()
  repeat until not video:isPlaying()
  same(video:tell(), 2, 0.01)
end)

coinop_test("a thread can open a stream", function()
  local channel = love.thread.newChannel()
  local thread = love.thread.newThread([[
    local opened = ...
    opened:push(require("love.video").newVideoStream("videos/count.ogv"))]])
  thread:start(channel)
  thread:wait()
  same({ thread:getError(), frame_at(g.newVideo(channel:pop()), 0.45) }, { nil, 4 })
end)

-- count.ogv has two pages of headers, and then one for each frame.
local function page_of(frame) return frame + 3 end

coinop_test("a file that is cut short plays as far as it goes", function()
  local pages = files.pages("count")
  same(#pages, page_of(19))
  local video = g.newVideo(files.saved(table.concat(pages, "", 1, page_of(10)):sub(1, -2)))
  same({ frame_at(video, 1.5), video:isPlaying() }, { 9, false })
  for last = 1, 2 do
    fails("cut short", g.newVideo, files.saved(table.concat(pages, "", 1, last)))
  end
end)

coinop_test("after a damaged page, the picture holds until the next key frame, which is on time", function()
  local pages = files.pages("count")
  pages[page_of(3)] = pages[page_of(3)]:gsub("OggS", "Oops")
  local video = g.newVideo(files.saved(pages))
  same({ frame_at(video, 0.35), frame_at(video, 0.75), frame_at(video, 0.85) }, { 2, 2, 8 })
  table.remove(pages, page_of(0))
  video = g.newVideo(files.saved(pages))
  same(frame_at(video, 0.85), 8)
  video:seek(0.25)
  same(pixels.bytes(picture(video)), black)
end)

coinop_test("frames that build on a broken key frame are black, whatever was shown before", function()
  local pages = files.pages("count")
  pages[page_of(8)] = files.patched(pages[page_of(8)], 29, "\127")
  local video = g.newVideo(files.saved(pages))
  same(frame_at(video, 0.75), 7)
  video:seek(0.95)
  same({ pixels.bytes(picture(video)), frame_at(video, 1.65) }, { black, 16 })
end)

coinop_test("of two joined files, the first plays", function()
  local video = g.newVideo(files.saved(table.concat(files.pages("count")) .. table.concat(files.pages("steps"))))
  same({ frame_at(video, 2.5), video:isPlaying() }, { 19, false })
end)

coinop_test("impossible headers are refused", function()
  fails("the limit is 8192 a side", g.newVideo, files.with_header("count", 10, ">I2", 513))
  fails("16777216 in all", g.newVideo, files.with_header("count", 10, ">I2I2", 512, 129))
  fails("picture is empty", g.newVideo, files.cropped("count", 0, 0, 0, 16))
  fails("headers cannot be read", g.newVideo, files.cropped("count", 1, 0, 16, 16))
  fails("headers cannot be read", g.newVideo, files.with_header("count", 22, ">I4", 0))
end)
