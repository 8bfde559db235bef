// Sounds and pictures in a LÖVE game, and its sound device.
#include <cstring>
#include <map>
#include <sstream>

#include "love/lua_game.hpp"

namespace coinop {
namespace {

class Media : public LuaGame {
 protected:
  using Rows = std::map<std::string, std::vector<double>>;

  void make(const std::string& script) {
    const auto made = home.run("mkdir -p game/files && cd game/files && '" SOURCE_DIR "/tests/media/" + script + "'");
    ASSERT_EQ(made.status, 0) << made.errors;
  }

  // `measure` is the body of a Lua function that returns numbers about the file `path`. A file for which it fails
  // has no row.
  Rows measured(const std::string& program, const std::string& measure) {
    home.write("game/main.lua", "local function measure(path) " + measure + R"( end
      for _, name in ipairs(love.filesystem.getDirectoryItems("files")) do
        local results = { pcall(measure, "files/" .. name) }
        if results[1] then print(name, unpack(results, 2)) end
      end
      love.event.quit())");
    // LÖVE plays through OpenAL, and Coinop through SDL.
    const TempFolder::Outcome outcome =
        home.run("SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy ALSOFT_DRIVERS=null " + program + " game");
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_TRUE(program == "love" || outcome.errors.empty()) << outcome.errors;
    Rows rows;
    std::istringstream lines(outcome.out);
    for (std::string name; lines >> name;) {
      for (double number = 0; lines.peek() != '\n' && lines >> number;) rows[name].push_back(number);
    }
    return rows;
  }

  // Plays into out.raw, through SDL's disk driver.
  TempFolder::Outcome play_into_file(const std::string& command) {
    return home.run("SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=out.raw " + command);
  }

  std::vector<float> peaks(std::size_t channels) const {
    const std::string raw = home.read("out.raw");
    std::vector<float> loudest(channels);
    std::size_t index = 0;
    for (std::size_t at = 0; at + sizeof(float) <= raw.size(); at += sizeof(float), ++index) {
      float sample = 0;
      std::memcpy(&sample, &raw[at], sizeof sample);
      loudest[index % channels] = std::max(loudest[index % channels], sample);
    }
    return loudest;
  }
};

TEST_F(Media, EverySoundLoadsWholeAndAsOnLove) {
  if (!COINOP_PINNED) GTEST_SKIP() << "this build has no MP3 decoder";
  make("make_sounds.sh");
  const std::string measure = R"(
    local data, decoder = love.sound.newSoundData(path), love.sound.newDecoder(path)
    local frame = math.floor(data:getSampleRate() * 1.23)
    return data:getChannelCount(), data:getBitDepth(), data:getSampleRate(), data:getSample(frame, 1),
      data:getDuration(), decoder:getDuration(), love.audio.newSource(data):getDuration(),
      love.audio.newSource(path, "static"):getDuration(), love.audio.newSource(path, "stream"):getDuration())";
  const Rows ours = measured("coinop", measure);
  EXPECT_EQ(ours.size(), home.list("game/files").size());
  for (const auto& [name, row] : ours) {
    const auto seconds = testing::DoubleNear(name.starts_with("twice-") ? 4 : 2, 0.05);
    EXPECT_THAT(std::vector(row.begin() + 4, row.end()), testing::Each(seconds)) << name;
  }
  const Rows loves = measured("love", measure);
  EXPECT_GT(loves.size(), 40U);
  for (const auto& [name, row] : loves) {
    // LÖVE plays a joined file at the rate of its first part, and guesses the length of some streams.
    if (name.starts_with("twice-") || !ours.contains(name)) continue;
    for (std::size_t column = 0; column < 5; ++column) EXPECT_NEAR(ours.at(name)[column], row[column], 0.001) << name;
  }
}

TEST_F(Media, EveryPictureIsAsOnLove) {
  make("make_pictures.sh");
  const std::string measure = R"(
    local image = love.image.newImageData(path)
    local numbers = { image:getSize(), image:getDimensions() }
    for _, place in ipairs({ { 4, 2 }, { 28, 2 }, { 4, 15 }, { 28, 15 } }) do
      for _, channel in ipairs({ image:getPixel(unpack(place)) }) do numbers[#numbers + 1] = channel end
    end
    return unpack(numbers))";
  const Rows ours = measured("coinop", measure);
  EXPECT_EQ(ours.size(), home.list("game/files").size());
  const Rows loves = measured("love", measure);
  EXPECT_GT(loves.size(), 60U);
  for (const auto& [name, row] : loves) {
    if (!ours.contains(name)) continue;
    EXPECT_THAT(ours.at(name), testing::Pointwise(testing::DoubleNear(name.ends_with(".jpg") ? 0.005 : 0), row))
        << name;
  }
}

TEST_F(Media, ASoundThatIsCutShortPlaysWhatIsThereAfterOneWarning) {
  if (COINOP_PINNED == 0) GTEST_SKIP() << "this build has no MP3 decoder";
  home.run(
      "mkdir game; ffmpeg -v error -f lavfi -i sine=d=4 a.mp3; head -c $(($(wc -c <a.mp3) / 2)) a.mp3 >game/a.mp3");
  const TempFolder::Outcome outcome = play(R"(
    for _, kind in ipairs({ "static", "stream" }) do
      print(("%.0f"):format(love.audio.newSource("a.mp3", kind):getDuration()))
    end)");
  EXPECT_EQ(outcome.out, "2\n2\n");
  EXPECT_THAT(outcome.errors,
              testing::MatchesRegex("warning: a.mp3: the sound is cut short; [0-9.]* seconds of it are there\n"));
}

TEST_F(Media, DecodingLosesNothingThatAThreadWritesToStandardError) {
  if (COINOP_PINNED == 0) GTEST_SKIP() << "this build has no MP3 decoder";
  home.run("mkdir game; ffmpeg -v error -f lavfi -i sine=d=1 game/a.mp3");
  home.write("game/main.lua", R"(
    local png = love.image.newImageData(256, 256):encode("png")
    local thread = love.thread.newThread([[
      require("love.timer")
      for _ = 1, 300 do io.stderr:write(".") love.timer.sleep(0.0005) for _ = 1, 1e5 do end end]])
    thread:start()
    while thread:isRunning() do
      love.image.newImageData(png)
      love.sound.newDecoder("a.mp3")
    end)");
  // Only in a live run does a thread run freely beside the main one.
  EXPECT_EQ(home.run("SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy coinop game --frames 1").errors,
            std::string(300, '.'));
}

TEST_F(Media, SoundMovesToTheNewDeviceWhenTheOldOneIsLost) {
  // SDL takes a write that fails for a device that was unplugged. Until the link goes, so is every new one.
  home.write("game/main.lua", R"(
    local tone = love.sound.newSoundData(8000, 8000, 16, 1)
    for i = 0, 7999 do tone:setSample(i, math.sin(i / 3) * 0.8) end
    local source = love.audio.newSource(tone)
    source:setLooping(true)
    source:setPosition(-1, 0, 0)
    source:play()
    love.audio.setVolume(0.5)
    os.remove("out.raw")
    function love.update()
      local file = io.open("out.raw")
      if file and file:seek("end") > 100000 then love.event.quit(source:isPlaying() and 0 or 1) end
      if file then file:close() end
    end)");
  home.run("ln -s /dev/full out.raw");
  const TempFolder::Outcome outcome = play_into_file("coinop game --timeout 60");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(peaks(2), ElementsAre(testing::FloatNear(0.4F, 0.03F), testing::FloatNear(0, 0.01F)));
}

}  // namespace
}  // namespace coinop
