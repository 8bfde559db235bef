#include <csignal>

#include "love/lua_game.hpp"
#include "love/program/program.hpp"
#include "replay/runner.hpp"

namespace coinop {
namespace {

class LuaReplay : public LuaGame {
 protected:
  TempFolder::Outcome replay(const std::string& options = "") {
    return home.run("coinop --headless --replay run.rec " + options);
  }
};

// It prints all that would differ between two runs on LÖVE.
constexpr std::string_view restless = R"(
  local first = math.random(1e9)
  math.randomseed(os.time())
  love.math.setRandomSeed(os.clock() * 1000)
  print(first, math.random(1e9), love.math.random(1e9), os.date(), os.date("*t").hour)
  local things, forgotten = {}, setmetatable({}, { __mode = "k" })
  function love.update()
    for index = 1, 30 do
      things[{ index }], things["n" .. math.random(999)], forgotten[{}] = index, index, ("x"):rep(999 + index)
    end
    local text, lingering = "", 0
    for key in pairs(things) do
      if math.random(9) == 1 then text = text .. tostring(key) .. ("%s %p"):format(key, key) end
      if math.random(3) == 1 then things[key] = nil end
    end
    for _ in next, forgotten do lingering = lingering + 1 end
    print(text, next(things), lingering, collectgarbage("count"), love.filesystem.getInfo("main.lua").modtime)
  end)";

// Serialisers such as serpent make a key of every library function as they load.
TEST_F(LuaReplay, VariedKeysHaveOneOrderWhetherARunIsPlainRecordedOrReplayed) {
  if (!COINOP_PINNED) GTEST_SKIP() << "this build uses the system's LuaJIT";
  constexpr std::string_view main = R"(
    local function print_order()
      local objects, order = {}, ""
      for number = 1, 8 do objects[{}] = number end
      for _, number in pairs(objects) do order = order .. number end
      print(order)
    end
    local seen = {}
    local function visit(value)
      if seen[value] then return end
      seen[value] = true
      if type(value) == "table" then for _, item in pairs(value) do visit(item) end end
    end
    visit(_G)
    print_order()
    assert(io.open("game/main.lua")):close()
    print_order())";
  const std::string recorded = printed(main, "--frames 1 --vary --seed 1 --record run.rec");
  EXPECT_EQ(replay().out, recorded);
  EXPECT_EQ(printed(main, "--frames 1 --vary --seed 1"), recorded);
}

TEST_F(LuaReplay, NothingOfTheMachineReachesAGameWithOrWithoutTheCompiler) {
  if (!COINOP_PINNED) GTEST_SKIP() << "this build uses the system's LuaJIT";
  const std::string first = printed(restless, "--frames 150 --record run.rec");
  EXPECT_EQ(home.run("touch -d yesterday game/main.lua && TZ=XXX-9 coinop game --headless --frames 150").out, first);
  EXPECT_EQ(printed("jit.off() " + std::string(restless), "--frames 150"), first);
  EXPECT_EQ(replay().out, first);
}

TEST_F(LuaReplay, TheSeedReachesEachGeneratorEvenThroughTheClock) {
  for (const char* main : {"print(math.random())", "math.randomseed(os.time()) print(math.random())",
                           "love.math.setRandomSeed(os.clock() * 1000) print(love.math.random())"}) {
    EXPECT_NE(printed(main, "--frames 1 --seed 1"), printed(main, "--frames 1 --seed 2")) << main;
  }
}

TEST_F(LuaReplay, PlainPlayKeepsLuasOwnFunctions) {
  home.write("game/main.lua", "print(debug.getinfo(pairs).what, debug.getinfo(next).what, select(2, pairs(_G)) == _G)");
  EXPECT_EQ(home.run("SDL_VIDEODRIVER=offscreen coinop game --frames 1").out, "C\tC\ttrue\n");
}

TEST_F(LuaReplay, ARecordingHoldsTheSavesThatTheRunBeganWith) {
  const std::string main = R"(local fs = love.filesystem
    print(table.concat(fs.getDirectoryItems("slots"), " "), fs.getInfo("slots/one").modtime, fs.getInfo("photo").size)
    fs.append("log", "more")
    print(fs.read("slots/one"), fs.read("log"):sub(-9), io.open(fs.getSaveDirectory() .. "/slots/two"):read("*a"))
    fs.write("slots/one", "changed")
    fs.remove("slots/two")
    print(fs.getInfo("slots/one").modtime == os.time()))";
  for (const std::string folder : {"kept", ".local/share/love/game"}) {
    home.write(folder + "/slots/one", "caf\xE9");
    home.write(folder + "/slots/two", "2");
    home.write(folder + "/log", std::string(100'000, 'x') + "end");
    home.write("game/main.lua", main);
    const std::string options = folder == "kept" ? " --headless --save-dir kept" : "";
    home.run("cd " + folder + " && head -c 3000000 /dev/urandom >photo && touch -d @12345 slots/one");
    const TempFolder::Outcome played =
        home.run("SDL_VIDEODRIVER=offscreen coinop game --frames 2 --record run.rec" + options);
    EXPECT_EQ(played.out, "one two\t12345\t3000000\ncaf\xE9\txxendmore\t2\ntrue\n") << played.errors;
    EXPECT_LT(home.read("run.rec").size(), 2000U);
    EXPECT_EQ(home.run("rm -rf other && cp -r game other && coinop other --headless --replay run.rec").out, played.out);
    EXPECT_EQ(home.read(folder + "/slots/one"), "changed");
    EXPECT_THAT(home.list(folder + "/slots"), ElementsAre("one"));
  }
}

TEST_F(LuaReplay, ARunThatBeginsAgainChangesThePlayersSavesOnlyOnceItHasCaughtUp) {
  home.write("game/conf.lua", "function love.conf(t) t.window, t.modules.graphics = false, false end");
  const std::string main = R"(
    function love.keypressed(key)
      love.filesystem.append("log", mark .. key)
      love.filesystem.write(key, mark)
      if key == "b" then love.filesystem.remove("old") end
    end)";
  home.write("game/main.lua", "mark = 1" + main);
  const std::string large(100'000, 'x');
  home.write("saves/log", large);
  home.write("saves/old", "");
  const RunOptions options{.headless = true, .watch = true, .save_dir = home.path("saves")};
  const Program game = love::program(home.path("game"), options);
  std::optional<Runner> runner(std::in_place, game, options, RunInput());
  runner->send(Event::press(Key::a));
  for (int frame = 0; frame < 70; ++frame) runner->step();

  home.write("game/main.lua", "mark = 2" + main);
  RunInput input = runner->rerun_input();
  runner.emplace(game, options, std::move(input));
  while (runner->is_catching_up()) runner->step();
  EXPECT_TRUE(home.read("saves/log") == large + "1a");
  runner->send(Event::press(Key::b));
  runner->step();
  runner->step();
  EXPECT_TRUE(home.read("saves/log") == large + "2a2b");
  EXPECT_THAT(home.list("saves"), ElementsAre("a", "b", "log"));
  EXPECT_EQ(home.read("saves/a") + home.read("saves/b"), "12");
}

TEST_F(LuaReplay, AFailedRunNamesItsRecordingWhichFailsTheSameWay) {
  home.write("moves.txt", "70 press x\n");
  for (const auto& [fault, status] : std::vector<std::pair<std::string, int>>{
           {"error(tostring({}) .. math.random())", 1}, {"require('ffi').cast('int *', 8)[0] = 1", 128 + SIGSEGV}}) {
    const std::string main = "function love.keypressed() " + fault + " end";
    const std::string no_sanitizer = "ulimit -c 0; export ASAN_OPTIONS=handle_segv=0; ";
    home.write("game/main.lua", main);
    const auto played = home.run(no_sanitizer + "coinop game --headless --input moves.txt --record run.rec; exit $?");
    EXPECT_EQ(played.status, status);
    EXPECT_THAT(played.errors, HasSubstr("note: the run is recorded in run.rec; --replay plays it again\n"));
    const auto again = home.run(no_sanitizer + "coinop --headless --replay run.rec; exit $?");
    EXPECT_EQ(again.status, status);
    EXPECT_THAT(played.errors, HasSubstr(again.errors.substr(0, again.errors.find('\n'))));
    EXPECT_EQ(replay("--frames 70").status, 0);
    home.write("game/main.lua", "");
    const auto mended = replay();
    EXPECT_EQ(mended.status, 0);
    EXPECT_THAT(mended.errors, testing::StartsWith("note: run.rec: the game no longer fails. The recorded run failed"));
  }
}

TEST_F(LuaReplay, AChangedGameDivergesAndADamagedRecordingIsRefused) {
  const auto drawing = [](const std::string& x) {
    return "function love.draw() love.graphics.circle('fill', " + x + ", 9, 9) end";
  };
  printed(drawing("9"), "--frames 200 --record run.rec");
  home.write("game/main.lua", drawing("love.timer.getTime() > 1.5 and 10 or 9"));
  const TempFolder::Outcome outcome = replay();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("run.rec: the replay diverged at frame 92"));
  const auto unchecked = home.run("coinop --headless --input run.rec --state");
  EXPECT_EQ(unchecked.errors, "");
  EXPECT_THAT(unchecked.out, HasSubstr(R"("frame":200,)"));
  EXPECT_THAT(home.run("coinop --headless --input run.rec --state --frames 210").out, HasSubstr(R"("frame":210,)"));
  EXPECT_EQ(home.run("sed -i 's/^seed 0/seed 1/' run.rec && coinop --headless --replay run.rec").status, 2);
}

TEST_F(LuaReplay, OsExitEndsTheGameAtOnceButNotTheRunsResults) {
  const auto exiting = [](const std::string& radius) {
    return "function love.quit() print('quit') end function love.draw() love.graphics.circle('fill', 9, 9, " + radius +
           ") end function love.update() if love.timer.getTime() > 0.1 then coroutine.wrap(os.exit)(3) print('on') end "
           "end";
  };
  const TempFolder::Outcome outcome = play(exiting("9"), "--frames 99 --state --screenshot last.png --record run.rec");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(Data::parse(outcome.out, "state")["frame"].integer(), 8);
  EXPECT_THAT(home.list(), testing::Contains("last.png"));
  EXPECT_EQ(replay("--state").out, outcome.out);
  home.write("game/main.lua", exiting("10"));
  EXPECT_THAT(replay().errors, HasSubstr("diverged at frame 1"));
}

TEST_F(LuaReplay, AnErrorScreenThatWaitsDoesNotKeepAHeadlessRunGoing) {
  for (const std::string handler : {"return function() end", "while true do love.graphics.present() end",
                                    "return function() return 'restart' end"}) {
    const auto outcome = play("function love.errorhandler() " + handler + " end error('ouch')", "--frames 99 --state");
    EXPECT_EQ(outcome.status, 1) << handler;
    EXPECT_EQ(Data::parse(outcome.out, "state")["frame"].integer(), 1) << handler;
  }
}

TEST_F(LuaReplay, TheMonkeyOutlastsQuittingFindsTheFaultAndLeavesARecordingOnlyThen) {
  home.write("game/main.lua", R"(local is_playing, turns = false, 0
    function love.keypressed(key)
      if key == "q" then io.write("quit ") love.event.quit() end
      if key == "return" then is_playing = true end
      if is_playing and key == "kp7" and love.timer.getTime() > 30 then error("found it") end
    end)");
  const std::string run = "mkdir -p temp && TMPDIR=$PWD/temp coinop game --headless --monkey --state --frames ";
  EXPECT_EQ(home.run(run + "1700").status, 0);
  EXPECT_THAT(home.list("temp"), IsEmpty());
  const TempFolder::Outcome outcome = home.run(run + "20000");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, testing::StartsWith("quit {"));
  ASSERT_EQ(home.list("temp").size(), 1U);
  const std::string recording = home.path("temp/" + home.list("temp")[0] + "/monkey.rec");
  EXPECT_THAT(outcome.errors, HasSubstr("recorded in " + recording));
  const TempFolder::Outcome again = home.run("coinop --headless --state --replay " + recording);
  EXPECT_EQ(again.out, outcome.out);
  EXPECT_THAT(again.errors, HasSubstr("main.lua:5: found it"));
}

TEST_F(LuaReplay, ARecordingOfFormatTwoStillOpens) {
  const TempFolder::Outcome outcome =
      home.run("cp -r '" SOURCE_DIR "/tests/cli/format-2'/* . && coinop game --headless --replay run.rec");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(outcome.out, home.read("printed.txt"));
}

}  // namespace
}  // namespace coinop
