// From the monkey to a regression test: the sweep of seeds, `shrink`, and game.replay.
#include "love/lua_game.hpp"
#include "replay/recording.hpp"

namespace coinop {
namespace {

using testing::AllOf;

class Fuzzing : public LuaGame {
 protected:
  // A game without graphics starts in a fraction of the time.
  Fuzzing() { configure("t.window, t.modules.graphics = false, false"); }

  void configure(const std::string& settings) {
    home.write("game/conf.lua", "function love.conf(t) " + settings + " end");
  }
  TempFolder::Outcome record(std::string_view main, std::string_view script, const std::string& options = "") {
    home.write("moves.txt", script);
    return play(main, "--frames 200 --input moves.txt --record run.rec " + options);
  }
  Recording small() const { return Recording::parse(home.read("small.rec"), "small.rec"); }
  TempFolder::Outcome run_test(const std::string& body) {
    home.write("game/tests/a.lua", "it('a', function(game) " + body + " end)");
    return home.run("coinop test game");
  }
};

TEST_F(Fuzzing, ShrinkKeepsTheFailureWhateverItsNumbersAndDoesNotSlideToAnother) {
  record(R"(local is_armed, presses = false, 0
    function love.keypressed(key)
      presses = presses + 1
      is_armed = is_armed or key == "a"
      if key == "b" and not is_armed then error("not armed") end
      if key == "b" then error(presses .. " presses in " .. tostring({})) end
    end)",
         "0 press x\n1 press a\n2 press b");
  const auto outcome = home.run("coinop shrink run.rec -o small.rec");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr("small.rec: 2 events in 1 frame, down from 3 events in 3 frames"));
  const auto replayed = home.run("mkdir elsewhere; cd elsewhere; coinop --headless --replay ../small.rec");
  EXPECT_EQ(replayed.status, 1);
  EXPECT_THAT(replayed.errors, AllOf(HasSubstr("main.lua:6: 2 presses"), Not(HasSubstr("diverged"))));
}

TEST_F(Fuzzing, ShrinkKeepsAHang) {
  record("", "0 press a\n0 press b");
  home.write("game/main.lua", R"(local ffi = require("ffi")
    ffi.cdef("int usleep(unsigned);")
    function love.keypressed(key) while key == "b" do ffi.C.usleep(9000) end end)");
  const auto outcome = home.run("coinop shrink run.rec -o small.rec --timeout 2");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(small().script.events().size(), 1U);
  EXPECT_EQ(must(small().failure).kind, RunFailure::Kind::hang);
}

TEST_F(Fuzzing, ASignalLeavesTheBestSoFar) {
  // Without its second event the game hangs, so the search is still going when the signal comes.
  record(R"(function love.keypressed(key) is_armed = is_armed or key == "a"
      while key == "b" and not is_armed do end
      assert(key ~= "b") end)",
         "0 press a\n9 press b");
  const auto outcome = home.run(R"(mkdir temp; TMPDIR=$PWD/temp coinop shrink run.rec -o small.rec --timeout 100 &
    until [ -e small.rec ] || ! kill -0 $!; do sleep 0.02; done; kill $!; wait $!)");
  EXPECT_EQ(outcome.status, 143) << outcome.errors;
  EXPECT_THAT(must(small().failure).message, HasSubstr("assertion failed"));
  EXPECT_THAT(home.list("temp"), IsEmpty());
}

TEST_F(Fuzzing, ShrinkAndTestsRunNoCodeFromARecordingUnlessItIsTrusted) {
  home.write("saves/slot.lua", "print('from the save')");
  record(R"(if love.filesystem.getInfo("slot.lua") then love.filesystem.load("slot.lua")() end
    function love.keypressed() assert(is_mended) end)",
         "1 press a", "--save-dir saves");
  const auto refused = home.run("coinop shrink run.rec -o small.rec");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr("add --trust"));
  EXPECT_THAT(home.list(), Not(testing::Contains("small.rec")));
  EXPECT_EQ(home.run("coinop shrink run.rec -o small.rec --trust").status, 0);
  EXPECT_EQ(home.run("coinop --headless --input small.rec").status, 2);
  EXPECT_THAT(run_test("game.replay('../small.rec')").out,
              AllOf(HasSubstr("{ trust = true }"), Not(HasSubstr("from the save"))));
  EXPECT_THAT(run_test("game.replay('../small.rec', { trust = true })").out, HasSubstr("from the save"));
}

TEST_F(Fuzzing, AWrongCallOfShrinkNamesItsCause) {
  record("", "");
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"run.rec", "--output is required"},
           {"-o small.rec", "FILE is required"},
           {"moves.txt -o small.rec", "not a Coinop recording"},
           {"run.rec -o ./run.rec", "would write over"},
           {"run.rec -o game/conf.lua", "--output would replace this file"},
           {"run.rec -o small.rec", "nothing to shrink"},
           {"run.rec -o small.rec; mv game moved; coinop shrink run.rec -o small.rec", "with --game"},
           {"run.rec -o small.rec --game moved", "nothing to shrink"}}) {
    const auto outcome = home.run("coinop shrink " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
  }
}

TEST_F(Fuzzing, ASweepReportsEachFailureOnceWithARecording) {
  const auto outcome = play(R"(local kind = tonumber(arg[2]) and math.random(2)
    function love.gamepadpressed(_, button)
      if button == "y" and kind == 1 then error("pad " .. math.random()) end
      if button == "y" then error("other") end
    end)",
                            "--monkey --seeds 6 --record bug.rec -- 1");
  EXPECT_EQ(outcome.status, 1) << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr("6 seeds of 3600 frames: 6 failed, in 2 ways\n"));
  EXPECT_THAT(
      home.run("for file in bug-*.rec; do coinop --headless --replay $file 2>&1 | grep -o 'r: main.lua:.'; done | sort")
          .out,
      "r: main.lua:3\nr: main.lua:4\n");
  EXPECT_EQ(printed("", "--monkey --seeds 2 --frames 9"), "2 seeds of 9 frames: none failed\n");
}

TEST_F(Fuzzing, TheMonkeyResizesOnlyAResizableWindowAndOffersToShrink) {
  const std::string main = "function love.resize() error('resized') end";
  configure("");
  printed(main, "--monkey --frames 3000 --record run.rec");
  configure("t.window.resizable = true");
  EXPECT_THAT(play(main, "--monkey --frames 3000 --record run.rec").errors,
              AllOf(HasSubstr("resized"), HasSubstr("coinop shrink run.rec -o small.rec")));
}

TEST_F(Fuzzing, ARecordingIsATestThatStartsAsItsRunDid) {
  if (!COINOP_PINNED) GTEST_SKIP() << "this build uses the system's LuaJIT";
  const std::string start = R"(
    start = table.concat({ math.random(1e6), os.time(), arg[2] or "", love.filesystem.read("slot") or "" }, " ")
    local set = {} for id = 1, 9 do set[{ id }] = true end for key in pairs(set) do start = start .. key[1] end
    keys = 0
    function love.keypressed() keys = keys + 1 assert(keys < limit) end)";
  home.write("saves/slot", "gold");
  const std::string printed_start = record("limit = 2" + start + " io.write(start)", "0 press a\n50 press b",
                                           "--seed 7 --vary --save-dir saves -- hard")
                                        .out;
  home.run("mkdir game/tests; mv run.rec game/tests");
  EXPECT_THAT(run_test("game.replay('tests/run.rec')").out, HasSubstr("the game failed in frame 51: main.lua:5:"));
  home.write("game/main.lua", "limit = 9" + start);
  const auto mended = run_test("local before = keys game.replay('run.rec') expect(start).to_be('" + printed_start +
                               "') game.tap('c') expect({ before, keys, game.frame() }).to_equal({ 1, 3, 53 })");
  EXPECT_EQ(mended.status, 0) << mended.out;
  EXPECT_THAT(run_test("game.step() game.replay('run.rec')").out, HasSubstr("may play before it"));
  EXPECT_THAT(run_test("game.replay('gone.rec')").out, HasSubstr("gone.rec: cannot be read"));
}

TEST_F(Fuzzing, ATestFollowsARecordingThroughARestartToItsQuit) {
  record(R"(function love.keypressed(key) last = key
      if key == "r" then love.event.quit("restart") elseif key == "q" then love.event.quit() end end)",
         "5 press r\n20 press r\n30 press q");
  const auto outcome = run_test("pcall(game.replay, '../run.rec') expect(last).to_be('q')");
  EXPECT_EQ(outcome.status, 0) << outcome.out;
}

}  // namespace
}  // namespace coinop
