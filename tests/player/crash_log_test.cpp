#include "player/shipped.hpp"

namespace coinop {
namespace {

using testing::AllOf;
using testing::ContainsRegex;

class CrashLogs : public Shipped {
 protected:
  // AddressSanitizer would turn a crash into an abort of its own.
  static constexpr const char* crasher =
      "ulimit -c 0; ASAN_OPTIONS=handle_segv=0:detect_leaks=0 '" BUILD_DIR "/tests/crasher' ";
  static constexpr const char* unseen = "export SDL_VIDEODRIVER=offscreen; ";
};

TEST_F(CrashLogs, EachKindOfCrashLeavesItsCauseAndStillEndsTheProcess) {
  struct Case {
    std::string way;
    int status;
    std::string cause;
  };
  for (const auto& [way, status, cause] :
       {Case{"segfault", 139, "(SIGSEGV)"}, Case{"overflow", 139, "stack overflow"}, Case{"abort", 134, "abort"},
        Case{"thread", 134, "uncaught exception: lost in a thread"}, Case{"number", 134, "not a std::exception"},
        Case{"error", 1, "the hero fell out of the world"}}) {
    SCOPED_TRACE(way);
    std::string options = "--headless --frames 9 --save-dir new/" + way;
    const TempFolder::Outcome outcome = home.run(crasher + options.append(" -- ").append(way));
    EXPECT_EQ(outcome.status, status);
    const std::string path = "new/" + way + "/coinop-crash.log";
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr(cause), HasSubstr("the crash log is " + home.path(path) + "\n")));
    const std::string log = home.read(path);
    EXPECT_THAT(log, ContainsRegex("^Game: Crash Test\nCoinop: [0-9.]+[-+a-z]*\nSystem: .*Linux.*\n"
                                   "Recording: coinop-crash.rec\nWhen: in frame 3\nCause: "));
    EXPECT_THAT(log, AllOf(HasSubstr(cause), Not(HasSubstr(BUILD_DIR))));
    EXPECT_EQ(log.find("\n  crasher+0x") != std::string::npos, status != 1) << log;
    const std::string recording = home.path("new/" + way + "/coinop-crash.rec");
    EXPECT_THAT(outcome.errors, HasSubstr("the run is recorded in " + recording));
    EXPECT_THAT(home.read("new/" + way + "/coinop-crash.rec"), HasSubstr("\n4 fail "));
    EXPECT_EQ(home.run(crasher + ("--headless --replay " + recording)).status, status);
  }
}

TEST_F(CrashLogs, TheFirstOffsetIsInTheFunctionThatCrashed) {
  home.run(crasher + std::string("--headless --save-dir . -- segfault"));
  EXPECT_THAT(home.run("addr2line -f -e '" BUILD_DIR "/tests/crasher' "
                       "$(sed -n '/^Backtrace/{n;s/.*crasher+//p}' coinop-crash.log)")
                  .out,
              HasSubstr("write_nowhere"));
}

TEST_F(CrashLogs, OnlyTheLastTwoAreKeptInTheGamesSaveFolder) {
  for (const char* way : {"segfault", "error", "abort"}) home.run(std::string(unseen) + crasher + "-- " + way);
  const std::string folder = ".local/share/coinop/crash-test";
  EXPECT_THAT(home.list(folder), ElementsAre("coinop-crash.log", "coinop-crash.old.log", "coinop-crash.old.rec",
                                             "coinop-crash.rec", "coinop-run.rec"));
  EXPECT_THAT(home.read(folder + "/coinop-crash.log"), HasSubstr("abort"));
  EXPECT_THAT(home.read(folder + "/coinop-crash.old.log"), HasSubstr("the hero fell"));
}

TEST_F(CrashLogs, ATestOrAReplayLeavesNoneAndPrintsTheBacktrace) {
  EXPECT_THAT(home.run(crasher + std::string("--headless --record a.rec -- segfault")).errors,
              AllOf(HasSubstr("SIGSEGV"), HasSubstr("  crasher+0x"), HasSubstr("the run is recorded in a.rec")));
  EXPECT_EQ(home.run(std::string(unseen) + crasher + "--replay a.rec --save-dir saves").status, 139);
  EXPECT_EQ(home.run(std::string(unseen) + crasher + "--monkey --record b.rec -- error").status, 1);
  EXPECT_EQ(home.run(std::string(unseen) + crasher + "--input missing.txt").status, 2);
  EXPECT_EQ(home.run("find . -name '*.log'").out, "");
}

TEST_F(CrashLogs, AFolderThatCannotBeMadeIsNotNamed) {
  home.write("file", "");
  const TempFolder::Outcome outcome = home.run(crasher + std::string("--headless --save-dir file/saves -- abort"));
  EXPECT_EQ(outcome.status, 134);
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("  crasher+0x"), Not(HasSubstr("crash log"))));
}

TEST_F(CrashLogs, AGameThatIsNotShippedLeavesNone) {
  home.write("game/main.lua", "error('oops')");
  EXPECT_EQ(home.run("coinop game --headless --save-dir saves").status, 1);
  EXPECT_EQ(home.run("find . -name '*.log'").out, "");
}

TEST_F(CrashLogs, ALuaErrorIsLoggedUnderTheGamesIdentityWithoutThePlayersPaths) {
  ship_lua(R"(
    function love.errorhandler() end
    local files, home = love.filesystem, os.getenv("HOME")
    error(table.concat({ files.getSaveDirectory(), files.getSource(), home, (home:gsub("/", "\\")) }, " ")))");
  home.write("out/comet.love/conf.lua", "function love.conf(t) t.identity = 'tail' end");
  EXPECT_EQ(home.run(std::string(unseen) + "out/comet").status, 1);
  EXPECT_THAT(home.read(".local/share/love/tail/coinop-crash.log"),
              AllOf(HasSubstr("Game: comet\n"),
                    HasSubstr("Cause: main.lua:4: DATA/love/tail GAME/comet.love ~ ~\nstack traceback:"),
                    HasSubstr("\n    files = {...}\n    home = <string of ")));
}

TEST_F(CrashLogs, ACrashInLuaIsLoggedAndTheGameNeverSeesTheLog) {
  ship_lua(R"(
    print(unpack(love.filesystem.getDirectoryItems("")))
    io.stdout:flush()
    function love.load(args) if args[1] then require("ffi").cast("int*", 8)[0] = 1 end end)");
  home.write("saves/slot", "1");
  const std::string game = "ulimit -c 0; out/comet --headless --frames 2 --save-dir saves ";
  for (int time = 0; time < 2; ++time) EXPECT_NE(home.run(game + "-- crash").status, 0);
  EXPECT_THAT(home.read("saves/coinop-crash.old.log"), HasSubstr("SIGSEGV"));
  EXPECT_EQ(home.run(game + "--record a.rec").out, "main.lua\tslot\n");
  EXPECT_EQ(home.run("out/comet --headless --replay a.rec").out, "main.lua\tslot\n");
  EXPECT_THAT(home.read("a.rec"), Not(HasSubstr("coinop-crash")));
}

TEST_F(CrashLogs, ALuaGameThatAsksForItRecordsItselfAndStillSaves) {
  ship_lua(R"(
    local runs = tonumber((love.filesystem.read("runs"))) or 0
    love.filesystem.write("runs", runs + 1)
    print(unpack(love.filesystem.getDirectoryItems("")))
    function love.update() assert(runs ~= 1 or love.timer.getTime() < 0.05, "second run") end)");
  home.write("out/comet.love/conf.lua", "function love.conf(t) t.identity = 'tail' end");
  home.write("out/coinop-pack.json", R"({"game": "comet.love", "love_version": "", "keeps_recording": true})");
  const std::string folder = ".local/share/love/tail";
  for (const int status : {0, 1, 0}) {
    const TempFolder::Outcome outcome = home.run(std::string(unseen) + "out/comet --frames 9");
    EXPECT_EQ(outcome.status, status) << outcome.errors;
    EXPECT_EQ(outcome.out, "conf.lua\tmain.lua\truns\n");
  }
  EXPECT_THAT(home.list(".local/share/love"), ElementsAre("tail"));
  EXPECT_THAT(home.list(folder), ElementsAre("coinop-crash.log", "coinop-crash.rec", "coinop-run.rec", "runs"));
  const std::string replay = "coinop out/comet.love --headless --replay " + folder;
  EXPECT_THAT(home.run(replay + "/coinop-crash.rec").errors,
              AllOf(HasSubstr("second run"), Not(HasSubstr("diverged"))));
  EXPECT_EQ(home.run(replay + "/coinop-run.rec").status, 0);
  EXPECT_EQ(home.read(folder + "/runs"), "3");
}

TEST_F(CrashLogs, ACppGamesOwnProgramShrinksAPlayersCrash) {
  home.write("moves.txt", "0 press a\n1 press b");
  home.run(crasher + std::string("--headless --input moves.txt --save-dir . -- segfault"));
  const std::string shrink = "shrink coinop-crash.rec -o small.rec";
  EXPECT_THAT(home.run(crasher + shrink).errors, HasSubstr("needs the developer's tools"));
  const TempFolder::Outcome outcome =
      home.run("ASAN_OPTIONS=handle_segv=0 '" BUILD_DIR "/tests/crasher_with_tools' " + shrink);
  EXPECT_THAT(outcome.out, HasSubstr("0 events in 4 frames, down from 2 events")) << outcome.errors;
  EXPECT_EQ(home.run(crasher + std::string("--headless --replay small.rec")).status, 139);
}

TEST_F(CrashLogs, TheErrorScreenIsFollowedByNoBox) {
  ship_lua("error('oops')");
  on_a_desktop("error-screen timeout 100 out/comet");
  EXPECT_THAT(home.read(".local/share/love/comet/coinop-crash.log"), HasSubstr("main.lua:1: oops"));
}

TEST_F(CrashLogs, ACrashIsShownInABox) { on_a_desktop("box '" BUILD_DIR "/tests/crasher' -- overflow", "Crash Test"); }

TEST_F(CrashLogs, AnErrorIsShownInABox) { on_a_desktop("box '" BUILD_DIR "/tests/crasher' -- error", "Crash Test"); }

TEST_F(CrashLogs, ARunWithATimeoutWaitsInNoBox) {
  EXPECT_EQ(home.run("xvfb-run --auto-servernum --server-args=-noreset timeout 200 '" BUILD_DIR
                     "/tests/crasher' --timeout 100 -- error")
                .status,
            1);
}

TEST_F(CrashLogs, AMissingGameIsShownInABox) {
  ship("love-player", "comet", "comet.love");
  on_a_desktop("box out/comet", "comet");
}

}  // namespace
}  // namespace coinop
