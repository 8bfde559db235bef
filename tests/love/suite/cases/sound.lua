local files = require("sound_files")
local sound = love.sound

test("new sound data is silent, and stereo unless told", function()
  local data = sound.newSoundData(441)
  same({ data:getSampleCount(), data:getSampleRate() }, { 441, 44100 })
  same({ data:getBitDepth(), data:getChannelCount() }, { 16, 2 })
  same({ data:getSize(), data:getDuration(), data:getSample(881), data:typeOf("Data") }, { 1764, 0.01, 0, true }, 1e-7)
  same(sound.newSoundData(2, 8000, 8, 1):getString(), "\128\128")
end)

test("samples are cut to whole levels", function()
  local wide, narrow = sound.newSoundData(4, 8000, 16, 1), sound.newSoundData(4, 8000, 8, 1)
  for index, value in ipairs({ 1, -1, 0.5, -0.5 }) do
    wide:setSample(index - 1, value)
    narrow:setSample(index - 1, value)
  end
  same({ wide:getString(), narrow:getString() }, { "\255\127\1\128\255\63\1\192", "\255\1\191\64" })
  same({ wide:getSample(1), wide:getSample(2.9), narrow:getSample(3) }, { -1, 16383 / 32767, -64 / 127 }, 1e-7)
end)

test("a sample can be named by frame and channel, and a clone has its own", function()
  local data = sound.newSoundData(2)
  data:setSample(1, 2, 1)
  local clone = data:clone()
  data:setSample(3, -1)
  same({ data:getSample(1, 1), data:getSample(1, 2), clone:getSample(3) }, { 0, -1, 1 })
  fails("Attempt to get out-of-range sample!", data.getSample, data, 4)
  fails("Attempt to set out-of-range sample!", data.setSample, data, -1, 0)
  fails("Attempt to set sample from out-of-range channel!", data.setSample, data, 0, 3, 0)
end)

test("a wrong format is refused", function()
  fails("Invalid sample count: 0", sound.newSoundData, 0)
  fails("Invalid sample rate: 0", sound.newSoundData, 1, 0)
  fails("Invalid bit depth: 12", sound.newSoundData, 1, 1, 12)
  fails("Invalid channel count: 0", sound.newSoundData, 1, 1, 8, 0)
end)

test("a WAV file's samples come through unchanged", function()
  local samples = "\0\128\255\127\1\0\255\255"
  same(sound.newSoundData(files.wav(2, 16, 2, samples)):getString(), samples)
  local narrow = sound.newSoundData(files.wav(8, 8, 1, samples))
  same({ narrow:getBitDepth(), narrow:getSampleRate(), narrow:getString() }, { 8, 8000, samples })
  same(sound.newSoundData(files.wav(12, 24)):getBitDepth(), 16)
end)

test("a file that is cut short gives what it has", function()
  local cut = love.filesystem.newFileData(files.wav_bytes(1000):sub(1, 1044), "cut.wav")
  same(sound.newSoundData(cut):getSampleCount(), 500)
end)

test("a decoder gives a buffer at a time, from where it is", function()
  local decoder = sound.newDecoder(files.wav(10000))
  same({ decoder:getDuration(), decoder:getSampleRate(), decoder:getBitDepth() }, { 1.25, 8000, 16 })
  same({ decoder:decode():getSize(), decoder:clone():decode():getSize() }, { 16384, 16384 })
  same({ decoder:decode():getSize(), decoder:decode() }, { 3616 })
  decoder:seek(1)
  same(sound.newSoundData(decoder):getSampleCount(), 2000)
  fails("can't seek to a negative position", decoder.seek, decoder, -1)
  same(sound.newDecoder(files.wav(10000), 100):decode():getSize(), 100)
end)

test("a tracker's module is played in stereo", function()
  local decoder = sound.newDecoder(files.module(2))
  same({ decoder:getChannelCount(), decoder:getSampleRate(), decoder:getDuration() }, { 2, 44100, 15.36 }, 0.4)
  local data, loudest = decoder:decode(), 0
  for index = 0, data:getSampleCount() * 2 - 1 do
    loudest = math.max(loudest, data:getSample(index))
  end
  assert(loudest > 0.05, loudest)
  same(sound.newSoundData(files.module(1)):getDuration(), 7.68, 0.2)
end)

coinop_test("a sample beyond the range is clipped, where LÖVE wraps it", function()
  local data = sound.newSoundData(3, 8000, 16, 1)
  for index, value in ipairs({ 2, -math.huge, 0 / 0 }) do
    data:setSample(index - 1, value)
  end
  same(data:getString(), "\255\127\0\128\0\0")
end)

coinop_test("too many samples, and what is not a sound, are refused", function()
  fails("at most 134217728 samples", sound.newSoundData, 2 ^ 26 + 1)
  fails("at most 134217728 samples", sound.newSoundData, math.huge, 1, 16, math.huge)
  same(sound.newSoundData(files.endless_flac()):getSampleCount(), 0)
  fails("a.ogg: not a WAV, Ogg", sound.newDecoder, love.filesystem.newFileData("no sound at all", "a.ogg"))
  fails("Invalid buffer size: -1", sound.newDecoder, files.wav(1), -1)
end)

test("an MP3 that states no length has its true duration", function()
  local silence = ("\255\251\144\0" .. ("\0"):rep(413)) .. ("\255\251\146\0" .. ("\0"):rep(414)):rep(199)
  local tag = "TAG" .. (" "):rep(125)
  local _, source = pcall(love.audio.newSource, love.filesystem.newFileData(silence .. tag, "silence.mp3"), "stream")
  if tostring(source):find("no MP3 decoder") then return print("skipped: this build has no MP3 decoder") end
  same(source:getDuration("samples"), 200 * 1152, 0.001)
end)
