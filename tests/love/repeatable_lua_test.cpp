// Lua's tables, collector and clock in a repeatable run. suite/cases/repeatable.lua has what fits in one frame.
#include <set>

#include "love/lua_game.hpp"

namespace coinop {
namespace {

class RepeatableLua : public LuaGame {
 protected:
  void SetUp() override {
    if (!COINOP_PINNED) GTEST_SKIP() << "this build uses the system's LuaJIT";
  }

  // Runs the generated programs of tables/.
  std::string tables(const std::string& options, const std::string& arguments) {
    const TempFolder::Outcome outcome =
        home.run("SDL_VIDEODRIVER=offscreen coinop '" SOURCE_DIR "/tests/love/tables' " + options + " -- " + arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome.out;
  }
};

TEST_F(RepeatableLua, GeneratedTableProgramsGiveWhatTheyGiveInPlainPlay) {
  const std::string plain = tables("", "defined 1 80");
  EXPECT_EQ(std::ranges::count(plain, '\n'), 80);
  EXPECT_EQ(tables("--headless", "defined 1 80"), plain);
  EXPECT_EQ(tables("--headless --vary", "defined 1 80 hotloop=2,hotexit=1"), plain);
}

TEST_F(RepeatableLua, GeneratedProgramsThatDependOnOrderAndGarbageDoNotDependOnTheCompiler) {
  const std::string interpreted = tables("--headless", "wild 101 60 off");
  EXPECT_EQ(tables("--headless", "wild 101 60 hotloop=56"), interpreted);
  EXPECT_EQ(tables("--headless", "wild 101 60 hotloop=2,hotexit=1"), interpreted);
  EXPECT_NE(tables("--headless --vary", "wild 101 60 off"), interpreted);
}

TEST_F(RepeatableLua, VaryLetsTheSeedOrderKeysButNotAList) {
  const std::string main =
      "for key in pairs({ 0, 0, 0, a = 0, b = 0, [{}] = 0 }) do io.write(tostring(key):sub(1, 1)) end";
  std::set<std::string> orders;
  for (int seed = 1; seed <= 8; ++seed) {
    const std::string order = printed(main, "--frames 1 --record run.rec --vary --seed " + std::to_string(seed));
    EXPECT_THAT(order, testing::StartsWith("123"));
    orders.insert(order);
  }
  EXPECT_GE(orders.size(), 3U);
  EXPECT_EQ(home.run("coinop --headless --replay run.rec").out, printed(main, "--frames 1 --monkey --seed 8"));
  EXPECT_EQ(printed(main, "--frames 1 --seed 8"), "123abt");
}

TEST_F(RepeatableLua, VaryMakesFramesUnevenAndTimeStillGoesForwards) {
  const std::string main = R"(local least, most, total, last = 1, 0, 0, 0
    function love.update(dt)
      least, most, total = math.min(least, dt), math.max(most, dt), total + dt
      for _ = 1, 300 do assert(love.timer.getTime() >= last) last = love.timer.getTime() end
    end
    function love.quit() print(least > 0 and least < 1 / 150, most > 1 / 30 and most <= 0.1, total > 9 and total < 11) end)";
  EXPECT_EQ(printed(main, "--frames 600 --vary"), "true\ttrue\ttrue\n");
}

TEST_F(RepeatableLua, ALoopWithATimeBudgetEndsWithinItsFrame) {
  EXPECT_EQ(printed(R"(function love.update(dt)
                         local start, units = love.timer.getTime(), 0
                         while love.timer.getTime() - start < 0.00401 do units = units + 1 end
                         for _ = 1, 20000 do love.timer.getTime() end
                         io.write(dt * 60, " ", start * 60, " ", units, "; ")
                       end)"),
            "1 0 100; 1 1 100; 1 2 100; ");
}

constexpr const char* watches_garbage = R"(
  local frame, weak = 0, setmetatable({}, { __mode = "v" })
  function love.update()
    frame = frame + 1
    if not weak[1] then io.write(frame, " ") weak[1] = {} end
    each_frame()
  end )";

TEST_F(RepeatableLua, WeakTablesAreClearedOnAScheduleUnlessTheGameStopsTheCollector) {
  const std::string main =
      watches_garbage + std::string("function each_frame() for i = 1, 1e4 do last = { i } end end ");
  EXPECT_EQ(printed(main, "--frames 250"), "1 121 241 ");
  EXPECT_EQ(printed(main + "collectgarbage('stop')", "--frames 250"), "1 ");
}

TEST_F(RepeatableLua, MuchDataIsNotWalkedOnTheScheduleButLargeGarbageIsStillCollected) {
  const std::string main = watches_garbage + std::string("map = {} for i = 1, 3e5 do map[i] = {} end ");
  EXPECT_EQ(printed(main + "function each_frame() end", "--frames 250"), "1 ");
  EXPECT_EQ(printed(main + "function each_frame() love.image.newImageData(1024, 1024) end", "--frames 20"), "1 9 17 ");
}

TEST_F(RepeatableLua, AGameThatAsksForTheCountInEveryFrameSeesALeak) {
  EXPECT_EQ(printed(R"(local leak, first, last = {}, collectgarbage("count"), 0
                       function love.update()
                         for _ = 1, 1000 do leak[#leak + 1] = {} end
                         last = collectgarbage("count")
                       end
                       function love.quit() print(last - first > 5000) end)",
                    "--frames 200"),
            "true\n");
}

TEST_F(RepeatableLua, FilesThatAGameForgetsToCloseAreClosedInTime) {
  home.write("game/main.lua", "for _ = 1, 3000 do assert(io.open('/dev/null')) end print('done')");
  EXPECT_EQ(home.run("ulimit -n 1000 && coinop game --headless --frames 1").out, "done\n");
}

}  // namespace
}  // namespace coinop
