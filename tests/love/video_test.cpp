#include <algorithm>

#include "love/lua_game.hpp"

namespace coinop {
namespace {

class Filming : public LuaGame {
 protected:
  // Red above and blue below; from frame 31 on, green above.
  static constexpr std::string_view flag = R"(
    love.window.setMode(65, 49)
    local frame = 0
    function love.draw()
      frame = frame + 1
      if frame == 51 then love.window.setMode(20, 49) end
      love.graphics.clear(0, 0, 1)
      love.graphics.setColor(frame > 30 and { 0, 1, 0 } or { 1, 0, 0 })
      love.graphics.rectangle("fill", 0, 0, 65, 24)
    end)";

  std::string probe(const std::string& file, const std::string& entries) {
    return home.run("ffprobe -v error -count_frames -of csv=p=0 -show_entries " + entries + " " + file).out;
  }
  Bitmap frame(const std::string& file, int number) {
    home.run("ffmpeg -y -v error -i " + file + " -vf 'select=eq(n\\," + std::to_string(number) +
             ")' -frames:v 1 f.png");
    return Bitmap::decode(home.read("f.png"), "f.png");
  }
  // Plays with this script in ffmpeg's place.
  TempFolder::Outcome play_with(const std::string& script) {
    home.write("bin/ffmpeg", "#!/bin/sh\n" + script);
    home.write("game/main.lua", "");
    return home.run("chmod +x bin/ffmpeg; PATH=$PWD/bin:$PATH coinop game --headless --frames 4 --video v.gif");
  }
};

TEST_F(Filming, AGifHasExactColoursAtThirtyFramesASecondAndFitsAChangedWindow) {
  EXPECT_EQ(play(flag, "--frames 60 --video v.gif").errors, "");
  EXPECT_EQ(probe("v.gif", "stream=width,height,nb_read_frames"), "65,49,30\n");
  EXPECT_NEAR(std::stod(probe("v.gif", "format=duration")), 1, 0.02);
  EXPECT_EQ(frame("v.gif", 14).at(2, 2), colors::red);
  const Bitmap later = frame("v.gif", 15);
  EXPECT_EQ(later.at(2, 2), colors::green);
  EXPECT_EQ(later.at(2, 40), colors::blue);
  const Bitmap narrow = frame("v.gif", 29);
  EXPECT_EQ(narrow.at(2, 2), colors::black);
  EXPECT_EQ(narrow.at(32, 2), colors::green);
}

TEST_F(Filming, AGifNeedsNoEncoderFromAnotherLibrary) {
  // ffmpeg's names for those all start with "lib".
  const TempFolder::Outcome outcome = play_with(R"(case "$*" in *"-c:v lib"*) echo Unknown encoder >&2; exit 1 ;; esac
    PATH=${PATH#*:} exec ffmpeg "$@")");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(probe("v.gif", "stream=nb_read_frames"), "2\n");
}

TEST_F(Filming, WorksWithStandardInputClosed) {
  home.write("game/main.lua", "");
  EXPECT_EQ(home.run("coinop game --headless --frames 4 --video v.gif <&-").errors, "");
  EXPECT_EQ(probe("v.gif", "stream=nb_read_frames"), "2\n");
}

TEST_F(Filming, AnMp4HasEvenSidesAndTheGamesSound) {
  printed(R"(
    love.window.setMode(641, 33)
    local tone = love.sound.newSoundData(8000, 8000, 16, 1)
    for i = 0, 7999 do tone:setSample(i, math.sin(i / 3) * 0.8) end
    local frame = 0
    function love.update()
      frame = frame + 1
      if frame == 16 then love.audio.newSource(tone):play() end
    end)",
          "--frames 30 --video V.MP4");
  EXPECT_EQ(probe("V.MP4", "stream=codec_name,width,height,pix_fmt,nb_read_frames -select_streams v"),
            "h264,642,34,yuv420p,30\n");
  const std::string sound = home.run("ffmpeg -v error -i V.MP4 -ac 1 -ar 8000 -f s8 -").out;
  const auto loudness = [&](std::size_t from) {
    const std::string part = sound.substr(from, 1500);
    return *std::max_element(part.begin(), part.end(), std::less<signed char>());
  };
  EXPECT_LT(loudness(0), 3);
  EXPECT_GT(loudness(2300), 30);
}

TEST_F(Filming, ItChangesNoHash) {
  const std::string run = "coinop invaders --headless --autoplay --frames 6 --state";
  const TempFolder::Outcome filmed = home.run(run + " --video v.mp4");
  EXPECT_EQ(filmed.status, 0) << filmed.errors;
  EXPECT_EQ(filmed.out, home.run(run).out);
  EXPECT_EQ(probe("v.mp4", "stream=nb_read_frames -select_streams v"), "6\n");
}

TEST_F(Filming, AnOddNameIsOnlyAName) {
  const std::string name = "-i concat:%03d $(touch x); \"é\".gif";
  printed(flag, "--frames 2 '--video=" + name + "'");
  EXPECT_THAT(home.read(name), testing::StartsWith("GIF89a"));
  EXPECT_THAT(home.list(), ElementsAre(name, "game"));
}

TEST_F(Filming, AProgressBarShowsOnATerminal) {
  home.write("game/main.lua", flag);
  EXPECT_THAT(home.run("script -qec 'coinop game --headless --frames 4 --video v.gif' /dev/null </dev/null").out,
              HasSubstr("[###############---------------]  50%"));
}

TEST_F(Filming, AMissingFfmpegIsNamed) {
  const TempFolder::Outcome outcome =
      home.run("PATH=" BUILD_DIR " coinop invaders --headless --frames 100000 --video v.gif");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("needs the program ffmpeg"));
  EXPECT_THAT(home.list(), IsEmpty());
}

TEST_F(Filming, AFailureLeavesTheOldFile) {
  home.write("v.gif", "GIF89a, the old one");
  for (const char* script : {"echo no encoder >&2; exit 3", "cat >/dev/null; echo no encoder >&2; exit 3"}) {
    const TempFolder::Outcome outcome = play_with(script);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.errors, "error: no video was written: ffmpeg stopped with status 3: no encoder\n");
  }
  EXPECT_EQ(play_with("cat >/dev/null").status, 1);
  EXPECT_THAT(play("(", "--frames 2 --video v.gif").errors, HasSubstr("the game ended before its first frame"));
  EXPECT_EQ(home.read("v.gif"), "GIF89a, the old one");
  EXPECT_THAT(home.list(), ElementsAre("bin", "game", "v.gif"));
}

TEST_F(Filming, AWrongCallIsRefusedBeforeTheRun) {
  for (const char* options :
       {"--video v.avi", "--video no/v.gif", "--video v.gif --watch", "--video v.gif --frames 0"}) {
    const TempFolder::Outcome outcome = play("print('ran') love.event.quit()", options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_EQ(outcome.out, "") << options;
  }
}

}  // namespace
}  // namespace coinop
