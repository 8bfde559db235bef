// Nothing of the user's is lost: not to a signal, an output option, a failed save, a monkey or a replay.
#include <csignal>
#include <ctime>
#include <filesystem>

#include "love/lua_game.hpp"
#include "love/program/program.hpp"
#include "replay/runner.hpp"

namespace coinop {
namespace {

class UsersFiles : public LuaGame {
 protected:
  // Starts the command, waits until it has printed "ready", and runs `then`, in which $! is its process.
  TempFolder::Outcome interrupt(const std::string& command, const std::string& then) {
    return home.run("mkdir -p temp; : >log; TMPDIR=$PWD/temp SDL_VIDEODRIVER=offscreen env --default-signal " +
                    command + " >>log & until grep -q ready log || ! kill -0 $!; do sleep 0.02; done; " + then +
                    "; wait $!");
  }
};

constexpr std::string_view saves_at_quit = R"(io.stdout:setvbuf("no")
  function love.load() love.filesystem.write("early", "") love.filesystem.getSaveDirectory() print("ready") end
  function love.quit() love.filesystem.write("late", "saved") print("quit") end)";

TEST_F(UsersFiles, ASignalClosesTheGame) {
  home.write("game/main.lua", saves_at_quit);
  for (const std::string options : {"", "--headless", "--headless --watch", "--record run.rec"}) {
    for (const std::string signal : {"INT", "TERM", "HUP"}) {
      const auto outcome = interrupt("coinop game --timeout 60 --save-dir saves " + options, "kill -" + signal + " $!");
      EXPECT_EQ(outcome.status, 0) << options << signal << outcome.errors;
      EXPECT_EQ(home.run("cat saves/late && rm saves/late").out, "saved") << options << signal;
      EXPECT_THAT(home.list("temp"), IsEmpty()) << options << signal;
    }
  }
  EXPECT_EQ(home.run("coinop --headless --replay run.rec").out, "ready\nquit\n");
}

TEST_F(UsersFiles, ACheckThatASignalCutsShortDoesNotPass) {
  home.write("game/main.lua", saves_at_quit);
  EXPECT_EQ(interrupt("coinop game --headless --monkey --frames 2000000000", "kill $!").status, 128 + SIGTERM);
  EXPECT_EQ(home.read("log"), "ready\nquit\n");
  EXPECT_THAT(home.list("temp"), IsEmpty());

  home.write(
      "game/tests/a.lua",
      "it('first', function() local log = io.open('log', 'a') log:write('ready') log:close() while true do end end)");
  EXPECT_EQ(interrupt("coinop test game --junit junit.xml", "kill -INT $!").status, 128 + SIGINT);
  EXPECT_THAT(home.list("temp"), IsEmpty());
  EXPECT_THAT(home.list(), Not(testing::Contains("junit.xml")));
}

// A terminal signals the whole process group, and timeout(1) signals twice.
TEST_F(UsersFiles, AVideoOutlastsASignalToTheGroup) {
  home.write("game/main.lua", std::string(saves_at_quit) +
                                  " function love.load() end"
                                  " function love.draw() if love.timer.getTime() > 0.1 then print('ready') end end");
  const auto outcome = interrupt("setsid coinop game --headless --video run.gif", "kill -INT $! -$!");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(home.read("run.gif"), testing::StartsWith("GIF8"));
}

TEST_F(UsersFiles, ASecondSignalKillsAGameThatHangs) {
  home.write("game/main.lua", std::string(saves_at_quit) + " function love.update() while true do end end");
  const auto outcome = interrupt("coinop game --headless --timeout 60", "kill -INT $!; sleep 0.3; kill -INT $!");
  EXPECT_EQ(outcome.status, 128 + SIGINT);
  EXPECT_THAT(home.list("temp"), IsEmpty());
}

TEST_F(UsersFiles, NoOutputOptionReplacesAFileOfAnotherKind) {
  home.write("game/main.lua", "");
  home.write("game/tests/a.lua", "it('passes', function() end)");
  const std::string run = "coinop game --headless --frames 2 ";
  for (const auto& [command, file] :
       std::vector<std::pair<std::string, std::string>>{{"coinop --headless --frames 2 --record ", "game.love"},
                                                        {run + "--record ", "game/notes.lua"},
                                                        {run + "--screenshot ", "art.png"},
                                                        {run + "--video ", "art.gif"},
                                                        {run + "--video ", "art.mp4"},
                                                        {"coinop test game --junit ", "game/tests/helpers/a.lua"}}) {
    home.write(file, "-- a week of work");
    const auto outcome = home.run(command + file);
    EXPECT_EQ(outcome.status, 2) << file;
    EXPECT_THAT(outcome.errors, HasSubstr("would replace this file"));
    EXPECT_EQ(home.read(file), "-- a week of work");
    // An empty file has nothing to lose, and an earlier output is there to be replaced.
    home.write(file, "");
    for (int time = 0; time < 2; ++time) EXPECT_EQ(home.run(command + file).status, 0) << file;
  }
}

TEST_F(UsersFiles, AnEarlierRecordingIsKeptBesideTheNewOne) {
  printed("", "--frames 1 --record bug.rec");
  const std::string first = home.read("bug.rec");
  EXPECT_THAT(play("", "--frames 2 --record bug.rec").errors, HasSubstr("the earlier bug.rec is now bug.1.rec"));
  const std::string second = home.read("bug.rec");
  printed("", "--frames 3 --record bug.rec");
  EXPECT_EQ(home.read("bug.1.rec"), first);
  EXPECT_EQ(home.read("bug.2.rec"), second);
}

TEST_F(UsersFiles, AnErrorBetweenTwoWritesLeavesTheOldSave) {
  const std::string save = R"(local file = love.filesystem.newFile("save.txt", "w") file:write("gold=5") )"
                           R"(file:write("name=" .. nil) file:close())";
  const std::string begun = R"(local file = love.filesystem.newFile("save.txt", "w") file:write("half") )";
  const std::string function = "local function save() " + save + " end ";
  for (const std::string& main : {
           function + "save()",
           function + "love.quit = save",
           std::string("local file = io.open('saves/save.txt', 'w') file:write('half') file:flush() error()"),
           function + "function love.errorhandler() return function() end end save()",
           function + "assert(not pcall(save)) assert(love.filesystem.read('save.txt') == 'old')",
           function + "xpcall(save, print) collectgarbage()",
           function + "coroutine.resume(coroutine.create(save))",
           begun +
               "love.filesystem.getDirectoryItems('') assert(love.filesystem.getInfo('save.txt').size == 4) error()",
           begun + "if pcall(function() file:write('more') error() end) then file:close() end",
           "local task = coroutine.create(function() " + begun +
               "coroutine.yield() error() end) "
               "function love.update() coroutine.resume(task) end",
           "local thread = love.thread.newThread([[\n\n" + save + "]]) thread:start() thread:wait()",
       }) {
    home.write("saves/save.txt", "old");
    EXPECT_THAT(play(main, "--frames 3 --save-dir saves").errors, HasSubstr("save.txt is left as it was")) << main;
    EXPECT_EQ(home.read("saves/save.txt"), "old") << main;
    EXPECT_THAT(home.list("saves"), ElementsAre("save.txt")) << main;
  }
}

TEST_F(UsersFiles, AFileThatIsLeftOpenIsSavedUnlessItsOwnWritingFailed) {
  const std::string open = R"(file = love.filesystem.newFile("save.txt", "w") file:write("new") )";
  for (const std::string& main : {
           open + "love.event.quit()",
           open + "os.exit()",
           std::string("local file = io.open('saves/save.txt', 'w') file:write('new') file:close() error()"),
           open + "pcall(function() error() end)",
           "pcall(function() " + open + " end)",
           "pcall(function() " + open + " error() end) file:write('')",
           open + "function love.update() if love.timer.getTime() > 0 then error() end end",
           open + "function love.errorhandler() file:close() end error()",
       }) {
    home.write("saves/save.txt", "old");
    play(main, "--frames 3 --save-dir saves");
    EXPECT_EQ(home.read("saves/save.txt"), "new") << main;
  }
}

TEST_F(UsersFiles, AGameThatMakesNoFileKeepsLuasOwnPcall) {
  EXPECT_EQ(printed("print(debug.getinfo(pcall).what, debug.getinfo(xpcall).what, love.filesystem.newFileData ~= nil)"),
            "C\tC\ttrue\n");
}

TEST_F(UsersFiles, ASaveKeepsItsLinkAndItsPermissionsAndALostOneIsReported) {
  home.write("cloud/slot", "old");
  home.run("mkdir saves; chmod 600 cloud/slot; ln -s ../cloud/slot ../cloud/fresh saves; ln -s ../cloud saves/folder");
  const auto outcome = play(R"(local fs = love.filesystem
    assert(fs.write("slot", "new") and fs.append("slot", "er") and fs.write("fresh", "1") and fs.write("folder/a", "2"))
    assert(not fs.write("nowhere/b", "3")))",
                            "--frames 1 --save-dir saves");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.errors, HasSubstr("nowhere/b was not saved"));
  EXPECT_EQ(home.run("cd cloud; cat slot fresh a; stat -c %a slot; readlink ../saves/slot").out,
            "newer12600\n../cloud/slot\n");
}

TEST_F(UsersFiles, AWatchedRunsRecordingKeepsAllOfItsInputThroughABadEdit) {
  home.write("game/conf.lua", "function love.conf(t) t.window, t.modules.graphics = false, false end");
  const std::string main = "function love.keypressed(key) print(key) end";
  home.write("game/main.lua", main);
  const RunOptions options{.headless = true, .watch = true, .record = home.path("run.rec")};
  const Program game = love::program(home.path("game"), options);
  std::optional<Runner> runner(std::in_place, game, options, RunInput());
  for (int frame = 0; frame < 234; ++frame) {
    if (frame == 200) runner->send(Event::press(Key::a));
    runner->step();
  }
  for (const std::string edit : {"not Lua", "function love.update() assert(love.timer.getTime() < 1) end"}) {
    home.write("game/main.lua", edit);
    RunInput input = runner->rerun_input();
    runner.emplace(game, options, std::move(input));
    while (!runner->is_done()) runner->step();
  }
  runner.reset();
  EXPECT_EQ(Recording::parse(home.read("run.rec"), "run.rec").frames, 234);
  EXPECT_EQ(printed(main, "--replay run.rec"), "a\n");
  EXPECT_THAT(home.list(), ElementsAre("game", "run.rec"));
}

TEST_F(UsersFiles, RealSavesGetTheRealDateAndZoneWhateverTheSeed) {
  home.write("game/main.lua", R"(assert(os.time(os.date("*t")) == os.time())
    print(os.time(), (os.date("*t").hour - os.date("!*t").hour) % 24, os.date("%z")))");
  for (const std::string options : {"--record run.rec", "--watch", "--headless --save-dir .local/share/love/game"}) {
    const std::time_t before = std::time(nullptr);
    const auto outcome = home.run("TZ=XXX-13 SDL_VIDEODRIVER=offscreen coinop game --seed 7 --frames 1 " + options);
    EXPECT_THAT(std::stoll(outcome.out), testing::AllOf(testing::Ge(before), testing::Le(std::time(nullptr))));
    EXPECT_THAT(outcome.out, testing::EndsWith("\t13\t+1300\n"));
  }
  EXPECT_THAT(home.run("coinop --headless --replay run.rec").out, testing::EndsWith("\t13\t+1300\n"));
}

// It changes files in every way that Lua has, and draws what it finds.
constexpr std::string_view saves_with_io = R"(
  local function content(name) local file = io.open(name) return file and file:read("*a") or "none" end
  local function put(name, mode, text) local file = io.open(name, mode) file:write(text) file:close() end
  local own, at_home = love.filesystem.getSource() .. "/best.txt", love.filesystem.getUserDirectory() .. "home.txt"
  local found = { content("save.txt"), love.filesystem.read("best.txt"), content(at_home), content("new.txt") }
  for _, name in ipairs({ "save.txt", own, "new.txt" }) do put(name, "w", "changed") end
  put(at_home, "a", " more")
  put("patched.txt", "r+", "P")
  io.output("output.txt") io.write("out") io.close() io.output(io.stdout)
  assert(os.remove("removed.txt") and os.rename("moved.txt", "target.txt"))
  for _, name in ipairs({ "save.txt", at_home, "patched.txt", "output.txt", "removed.txt", "moved.txt", "target.txt" }) do
    found[#found + 1] = content(name)
  end
  found[#found + 1] = love.filesystem.read("best.txt")
  print(table.concat(found, " "))
  function love.draw() love.graphics.print(table.concat(found, " ")) end)";
constexpr std::string_view seen_with_io = "save best home none changed home more Patched out none none moved changed\n";

class FilesOfIo : public UsersFiles {
 protected:
  FilesOfIo() {
    for (const std::string name : {"save", "home", "patched", "output", "removed", "moved", "target"})
      home.write(name + ".txt", name);
    home.write("game/best.txt", "best");
    home.write("game/main.lua", saves_with_io);
  }
  std::string files() { return home.run("grep -r --include='*.txt' '' . | sort").out; }
};

TEST_F(FilesOfIo, TheMonkeyAndTestsChangeNone) {
  home.write("game/tests/a.lua", "it('a', function() io.output('report') io.write('real') io.close() end)");
  const std::string before = files();
  EXPECT_EQ(home.run("coinop game --headless --monkey --frames 2").out, seen_with_io);
  EXPECT_THAT(home.run("coinop test game --verbose").out, HasSubstr(seen_with_io));
  EXPECT_EQ(files(), before);
  EXPECT_EQ(home.read("report"), "real");
}

TEST_F(FilesOfIo, ATestThatCallsTheGamesOwnFunctionsChangesNone) {
  home.write("game/main.lua",
             "function wipe() return os.remove('save.txt') end function open() return io.open('home.txt', 'w') end");
  home.write("game/tests/a.lua",
             "it('a', function() assert(wipe() and open()) expect((io.open('save.txt'))).to_be(nil) end)");
  const std::string before = files();
  EXPECT_EQ(home.run("coinop test game").status, 0);
  EXPECT_EQ(files(), before);
}

TEST_F(UsersFiles, CopiesOfLinksAndFoldersBehaveAsTheRealOnes) {
  home.write("game/main.lua", R"(local function has(name) return io.open(name) ~= nil end
    print(os.remove("link"), has("link"), has("target"), (os.remove("slot")))
    print(os.rename("slot", "backup"), has("slot/save"), has("backup/save")))");
  const std::string expected = "true\tfalse\ttrue\tnil\ntrue\tfalse\ttrue\n";
  home.run("touch target; ln -s target link; mkdir slot; touch slot/save");
  EXPECT_EQ(home.run("coinop game --headless --frames 1 --monkey").out, expected);
  EXPECT_THAT(home.list(), ElementsAre("game", "link", "slot", "target"));
  EXPECT_EQ(home.run("coinop game --headless --frames 1 --record run.rec").out, expected);
  EXPECT_EQ(home.run("coinop --headless --replay run.rec").out, expected);
}

TEST_F(FilesOfIo, AReplayFindsThemAsTheRecordedRunDidAndChangesNone) {
  EXPECT_EQ(home.run("coinop game --headless --frames 2 --record run.rec").out, seen_with_io);
  EXPECT_EQ(home.read("save.txt") + home.read("target.txt"), "changedmoved");
  home.write("save.txt", "played since");
  const std::string before = files();
  for (const std::string place : {".", "elsewhere"}) {
    const auto outcome = home.run("place=" + place + R"(; top=$PWD; mkdir -p $place; cd $place
      HOME=$PWD coinop --headless --replay "$top/run.rec")");
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(outcome.out, seen_with_io);
  }
  EXPECT_EQ(files(), before);
}

TEST_F(UsersFiles, AWatchedRunRepeatsNoWriteOfIoAsItCatchesUp) {
  home.write("game/conf.lua", "function love.conf(t) t.window, t.modules.graphics = false, false end");
  home.write("game/main.lua", R"(local base = love.filesystem.getSourceBaseDirectory()
    local held = io.open(base .. "/held", "a")
    function love.keypressed(key)
      local log = io.open(base .. "/log", "a") log:write(key) log:close()
      held:write(key) held:flush()
    end)");
  home.write("log", "old ");
  const RunOptions options{.headless = true, .watch = true};
  const Program game = love::program(home.path("game"), options);
  std::optional<Runner> runner(std::in_place, game, options, RunInput());
  runner->send(Event::press(Key::a));
  for (int frame = 0; frame < 5; ++frame) runner->step();
  RunInput input = runner->rerun_input();
  runner.emplace(game, options, std::move(input));
  for (int frame = 0; frame < 5; ++frame) runner->step();
  EXPECT_EQ(home.read("log"), "old a");
  home.run("printf ' mine ' | tee -a log >>held");
  runner->send(Event::press(Key::b));
  runner->step();
  EXPECT_EQ(home.read("log"), "old a mine b");
  runner.reset();
  EXPECT_EQ(home.read("held"), "a mine b");
}

TEST_F(UsersFiles, TheMonkeyAndAReplayRunNoCommand) {
  const std::string main = R"(print(os.execute("rm a; exit 3"), io.popen("rm b; echo gone"):read("*l")))";
  home.run("touch a b");
  const auto by_monkey = play(main, "--frames 1 --monkey");
  EXPECT_THAT(by_monkey.errors, HasSubstr(R"(runs no command, as one could change your files: "rm a; exit 3")"));
  EXPECT_THAT(home.list(), ElementsAre("a", "b", "game"));
  const std::string recorded = printed(main, "--frames 1 --record run.rec");
  EXPECT_EQ(recorded, "768\tgone\n");
  EXPECT_EQ(home.run("touch a b; coinop --headless --replay run.rec").out, recorded);
  EXPECT_THAT(home.list(), ElementsAre("a", "b", "game", "run.rec"));
}

TEST_F(UsersFiles, TheMonkeyStartsFromASaveFolderAndWritesOnlyIntoAnEmptyOne) {
  const std::string main = R"(print((love.filesystem.read("slot"))) love.filesystem.append("slot", "+"))";
  EXPECT_EQ(printed(main, "--frames 70 --monkey --save-dir saves"), "nil\n");
  EXPECT_EQ(printed(main, "--frames 70 --monkey --save-dir saves"), "+\n");
  EXPECT_EQ(home.read("saves/slot"), "+");

  home.write("kept/notes", "");
  EXPECT_EQ(home.run("coinop asteroids --headless --monkey --frames 40000 --save-dir kept").status, 0);
  EXPECT_THAT(home.list("kept"), ElementsAre("notes"));
  EXPECT_EQ(home.run("coinop asteroids --headless --monkey --frames 40000 --save-dir fresh").status, 0);
  EXPECT_THAT(home.list("fresh"), Not(IsEmpty()));
}

TEST_F(UsersFiles, ANameThatMeansTwoGamesIsRefused) {
  home.write("platformer/main.lua", "print('mine')");
  const auto outcome = home.run("coinop platformer --headless --frames 1");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("write ./platformer or builtin:platformer"));
  EXPECT_EQ(home.run("coinop ./platformer --headless --frames 1").out, "mine\n");
  EXPECT_THAT(home.run("coinop builtin:platformer --headless --frames 1 --state --record run.rec").out,
              HasSubstr("title"));
  EXPECT_THAT(home.run("coinop --headless --replay run.rec --state").out, HasSubstr("title"));
}

}  // namespace
}  // namespace coinop
