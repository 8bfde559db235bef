#include "love/lua_game.hpp"

namespace coinop {
namespace {

class Steering : public LuaGame {
 protected:
  void steer(const std::string& part) {
    const TempFolder::Outcome outcome =
        home.run("xvfb-run --auto-servernum sh -x '" SOURCE_DIR "/tests/love/steer.sh' " + part);
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors << home.run("tail heard.txt").out;
  }
};

TEST_F(Steering, TheOverlayPausesAndStepsAndChangesNoHash) { steer("overlay"); }

TEST_F(Steering, AnIdleGameKeepsItsPictureAndItsShapesFollowItsCanvases) { steer("idle"); }

TEST_F(Steering, AReplaySeeksAndStepsBothWays) { steer("replay"); }

TEST_F(Steering, TheConsoleWorksAtTheErrorOfAReplay) { steer("console"); }

TEST_F(Steering, AnEditBringsTheWindowBackToTheSameMoment) { steer("watch"); }

TEST_F(Steering, AHotEditKeepsTheStateAndAKeyRestarts) { steer("hot"); }

TEST_F(Steering, AWatchedGameOutlastsErrorsAndItsOwnWrites) {
  home.write("moves.txt", "2 press space");
  home.write("game/main.lua", R"(
    local frame = 0
    function love.keypressed() print("jump", frame) end
    function love.errorhandler() return function() end end
    function love.update()
      frame = frame + 1
      assert(io.open("game/notes.txt", "a")):close()
      love.filesystem.write("best", "1")
      assert(frame < 20, "too far")
    end)");
  const TempFolder::Outcome outcome = home.run(R"(
    coinop game --headless --watch --frames 40 --input moves.txt --save-dir game/saves --timeout 100 2>log &
    until grep -q waiting log || ! kill -0 $!; do sleep 0.05; done
    sed -i 's/jump/leap/; s/< 20/< 50/' game/main.lua
    wait $!)");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "jump\t2\nleap\t2\n");
  EXPECT_THAT(home.read("log"), testing::MatchesRegex("error: main.lua:9: too far.*\nwatch: waiting for the next save\n"
                                                      "watch: main.lua changed: back at frame 20 in [0-9.]+ s\n"));
}

}  // namespace
}  // namespace coinop
