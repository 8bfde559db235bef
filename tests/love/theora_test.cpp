// What the cases in suite/cases/video.lua cannot see of a video: how much is decoded, and whether a run repeats.
#include "love/lua_game.hpp"

namespace coinop {
namespace {

class GameWithVideo : public LuaGame {
 protected:
  GameWithVideo() { use("sound.ogv"); }
  void use(const std::string& name) {
    home.run("mkdir -p game && cp '" SOURCE_DIR "/tests/love/suite/videos/" + name + "' game/film.ogv");
  }

  static constexpr const char* looping = R"(
    local video = love.graphics.newVideo("film.ogv")
    function love.update() if not video:isPlaying() then video:rewind() video:play() end end
    function love.draw() love.graphics.draw(video) end)";
};

TEST_F(GameWithVideo, OnlyTheFrameThatIsSeenIsDecoded) {
  printed(looping, "--frames 300 --screenshot end.png --profile trace.json");
  EXPECT_EQ(home.run("grep -o 'decode video' trace.json").out, "decode video\n");
}

TEST_F(GameWithVideo, AReplayMatchesWhicheverFramesItDecodesButNotWithAnotherVideo) {
  use("count.ogv");
  printed(looping, "--frames 130 --record run.rec");
  EXPECT_EQ(home.run("coinop --headless --replay run.rec --video film.gif").status, 0);
  use("steps.ogv");
  EXPECT_THAT(home.run("coinop --headless --replay run.rec").errors, HasSubstr("diverged"));
}

TEST_F(GameWithVideo, ItsSoundIsHeard) {
  printed(looping, "--frames 30 --video film.mp4");
  // The tone is at an eighth of full scale, or -18 dB, and a mono source loses a few more in each speaker.
  EXPECT_THAT(home.run("ffmpeg -nostdin -i film.mp4 -vn -af volumedetect -f null -").errors,
              testing::ContainsRegex("max_volume: -(1[5-9]|2[0-5])"));
}

TEST_F(GameWithVideo, AFileThatIsCutShortGetsAWarning) {
  use("count.ogv");
  EXPECT_EQ(play(looping).errors, "");
  home.run("truncate -s -50 game/film.ogv");
  EXPECT_THAT(play(looping).errors, HasSubstr("film.ogv: this video is damaged or cut short"));
}

}  // namespace
}  // namespace coinop
