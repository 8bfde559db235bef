-- For the reader that the first argument names, saves its samples or reads the damaged ones, as the second says.
local data, graphics = love.data, love.graphics

local suite = love.filesystem.getSource() .. "/../../love/suite/"
local pictures = dofile(suite .. "image_files.lua")

local function file(bytes, name) return love.filesystem.newFileData(bytes, name or "made") end

local function wave(channels, bits)
  return data.pack("string", "<c4I4c8I4I2I2I4I4I2I2c4I4", "RIFF", 84, "WAVEfmt ", 16, 1, channels, 8000,
    1000 * channels * bits, channels * bits / 8, bits, "data", 48) .. ("abc"):rep(16)
end

local pixels, text = love.image.newImageData(8, 8), ("some text "):rep(9)

-- Each is a function that reads, and then its samples.
local readers = {
  bmfont = {
    function(bytes)
      local font = graphics.newFont(love.font.newBMFontRasterizer(file(bytes), pixels))
      graphics.printf("AB BA\tA", font, 0, 0, 9, "justify")
    end,
    [[info face="a b" size=8 unicode=1
common lineHeight=8 base=6 pages=1
page id=0 file="a.png"
char id=65 x=0 y=0 width=4 height=8 xoffset=1 yoffset=2 xadvance=5 page=0
char id=66 x=4 y=1 width=4 height=3 xoffset=0 yoffset=0 xadvance=4 page=0
kerning first=65 second=66 amount=-1]],
  },
  compressed = {
    function(bytes) data.decompress("string", bytes:match("^(%w+) (.*)")) end,
    "lz4 " .. data.compress("string", "lz4", text),
    "gzip " .. data.compress("string", "gzip", text),
    "deflate " .. data.compress("string", "deflate", text),
  },
  dds = {
    function(bytes) graphics.draw(graphics.newImage(file(bytes), { mipmaps = true })) end,
    pictures.dds("DXT1", 5, 3, 3, ("abcdefgh"):rep(4)):getString(),
    pictures.dds(98, 4, 4, 1, ("abcdefgh"):rep(2)):getString(),
  },
  encoded = {
    function(bytes)
      for _, encoding in ipairs({ "base64", "hex" }) do
        data.decode("string", encoding, bytes)
        if data.decode("string", encoding, data.encode("string", encoding, bytes, 9)) ~= bytes then os.exit(1) end
      end
    end,
    "c29tZSB0\nZXh0IQ==",
    "0x00ff7Fa",
  },
  mappings = {
    function(bytes)
      love.joystick.loadGamepadMappings(bytes)
      love.joystick.setGamepadMapping(bytes:sub(1, 32), "a", "hat", 1, "u")
    end,
    "030000005e0400008e02000014010000,Pad,a:b0,+leftx:-a1~,dpup:h0.1,lefttrigger:a2,platform:Linux,\n",
  },
  pack = {
    function(bytes)
      pcall(data.getPackedSize, bytes)
      pcall(data.unpack, bytes, ("\1\0\0\0\0\0\0\0\0\255"):rep(20))
      data.unpack(bytes, data.pack("string", bytes, unpack({ 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 })))
    end,
    "<i3 !4 b Xi4 >I16 x d",
    "=s2 z c5 f !2 J h",
  },
  picture = {
    function(bytes) love.image.newImageData(file(bytes)) end,
    pixels:encode("tga"):getString(),
    pictures.deep_png(2, 0, { 1, 2 }, 2):getString(),
    data.pack("string", "<c2I4I4I4I4I4I4I2I2", "BM", 62, 0, 54, 40, 1, 2, 1, 24) .. ("\0"):rep(32),
  },
  shader = {
    graphics.newShader,
    [[#pragma language glsl3
extern vec2 a[2] = vec2[](vec2(1.0), vec2(2.0)); /* one */ // two
vec4 effect(vec4 c, Image t, vec2 u, vec2 p) { return Texel(t, u + a[1]) * c; }]],
    "vec4 position(mat4 m, vec4 v) { return m * v; }",
  },
  sound = {
    function(bytes) love.sound.newSoundData(file(bytes, "made.wav")):getSample(0) end,
    wave(1, 8),
    wave(2, 16),
  },
  utf8 = {
    function(bytes)
      local utf8 = require("utf8")
      pcall(utf8.offset, bytes, -3)
      pcall(utf8.offset, bytes, 4, 2)
      pcall(graphics.printf, bytes, 0, 0, 20)
      for _ in utf8.codes(bytes) do utf8.len(bytes, 2) end
      utf8.char(utf8.codepoint(bytes, 1, -1))
    end,
    "aé€\240\159\153\130 z\n",
  },
}

local reader, job = readers[arg[2]], arg[3]
if job == "samples" then
  love.filesystem.createDirectory("samples")
  for index = 2, #reader do
    reader[1](reader[index])
    love.filesystem.write("samples/" .. index, reader[index])
  end
else
  local mutants, at, count = love.filesystem.read("mutants"), 1, 0
  while at <= #mutants do
    local size, start = mutants:match("^(%d+)\n()", at)
    at, count = start + size, count + 1
    pcall(reader[1], mutants:sub(start, at - 1))
    if count % 50 == 0 then collectgarbage() end
  end
  print(count)
end
