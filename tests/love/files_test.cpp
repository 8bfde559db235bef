#include "love/lua_game.hpp"

namespace coinop {
namespace {

class LuaFiles : public LuaGame {
 protected:
  // It counts its runs in a save.
  static constexpr std::string_view counter = R"(local runs = (love.filesystem.read("runs") or 0) + 1
                                                 love.filesystem.write("runs", runs)
                                                 io.write(runs))";

  TempFolder::Outcome shell(const std::string& command) {
    TempFolder::Outcome outcome = home.run(command);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome;
  }
};

TEST_F(LuaFiles, AHeadlessRunStartsWithNoSavesAndLeavesNone) {
  home.write("game/main.lua", std::string(counter) + " if arg[2] then os.exit() end");
  const std::string run = "TMPDIR=$PWD/temp coinop game --headless --frames 1";
  EXPECT_EQ(shell("mkdir temp && " + run + " && " + run + " -- abruptly").out, "11");
  EXPECT_THAT(home.list("temp"), IsEmpty());
  EXPECT_EQ(shell("find . -name runs").out, "");
}

TEST_F(LuaFiles, SaveDirIsTheSaveFolder) {
  EXPECT_EQ(printed(counter, "--frames 1 --save-dir new/saves"), "1");
  EXPECT_EQ(printed(counter, "--frames 1 --save-dir new/saves"), "2");
  EXPECT_THAT(home.list("new/saves"), ElementsAre("runs"));
}

TEST_F(LuaFiles, APlayersSavesFromLoveAreFound) {
  home.write("data/love/my_game/runs", "41");
  home.write("data/love/named/runs", "7");
  home.write("my.game.v2/main.lua", counter);
  const std::string run = "XDG_DATA_HOME=$PWD/data SDL_VIDEODRIVER=offscreen coinop my.game.v2 --frames 1";
  EXPECT_EQ(shell(run).out, "42");
  home.write("my.game.v2/conf.lua", "function love.conf(t) t.identity = 'named' end");
  EXPECT_EQ(shell(run).out, "8");
}

TEST_F(LuaFiles, AGameKilledWhileSavingKeepsItsOldSave) {
  home.write("saves/slot", "old");
  EXPECT_NE(play(R"(local file = love.filesystem.newFile("slot", "w")
                    file:write("half")
                    local ffi = require("ffi")
                    ffi.cdef("int raise(int);")
                    ffi.C.raise(9))",
                 "--frames 1 --save-dir saves")
                .status,
            0);
  EXPECT_EQ(printed(R"(io.write(love.filesystem.read("slot"), " ", unpack(love.filesystem.getDirectoryItems(""))))",
                    "--frames 1 --save-dir saves"),
            "old main.luaslot");
}

TEST_F(LuaFiles, NothingIsWrittenThroughALinkOnceLinksAreTurnedOff) {
  home.write("outside/file", "safe");
  shell("mkdir saves && ln -s ../outside saves/folder && ln -s ../outside/file saves/link");
  EXPECT_EQ(printed(R"(local fs = love.filesystem
                       print(fs.read("folder/file"), fs.getInfo("link").type, fs.getDirectoryItems("folder")[1])
                       fs.setSymlinksEnabled(false)
                       assert(not (fs.write("link", "x") or fs.append("link", "x") or fs.write("folder/new", "x")))
                       assert(not (fs.createDirectory("folder/new") or fs.remove("folder/file")))
                       print(fs.getInfo("folder/file"), fs.remove("link"), #fs.getDirectoryItems("")))",
                    "--frames 1 --save-dir saves"),
            "safe\tsymlink\tfile\nnil\ttrue\t1\n");
  EXPECT_THAT(home.list("outside"), ElementsAre("file"));
  EXPECT_EQ(home.read("outside/file"), "safe");
}

TEST_F(LuaFiles, AGameRunsHoweverItWasZippedAndSpelt) {
  home.write("top/game/main.lua", "io.write(require 'input', love.filesystem.read('input.lua', 0), '!')");
  home.write("top/game/Input.lua", "return 'found'");
  home.write("top/__MACOSX/game/._main.lua", "");
  home.write("top/README.txt", "");
  shell(
      "zip -qr deep.love top && cd top && zip -qr ../mac.love game __MACOSX && cd game && zip -qr ../../plain.love .");
  // As the tar that comes with Windows names them.
  shell(
      "cd top && cp -r game z && zip -qrD ../dots.love z && cd .. && LC_ALL=C sed -i -E 's,z/(main|Input),./\\1,g' "
      "dots.love");
  for (const std::string game : {"top/game", "plain.love", "mac.love", "deep.love", "dots.love"}) {
    const TempFolder::Outcome outcome = shell("coinop " + game + " --headless --frames 1");
    EXPECT_EQ(outcome.out, "found!") << game;
    EXPECT_THAT(outcome.errors, testing::MatchesRegex("warning: [^\n]*\"input.lua\" is spelt \"Input.lua\" there\n"));
  }
}

TEST_F(LuaFiles, WhatIsTooLargeOrEndlessIsRefused) {
  home.write("game/main.lua", "print(love.filesystem.read('big')) print(love.filesystem.read('pipe'))");
  EXPECT_EQ(shell("truncate -s 5G game/big && mkfifo game/pipe && coinop game --headless --frames 1").out,
            "nil\tCould not open file big: larger than 512 MiB\n"
            "nil\tCould not open file pipe: is not an ordinary file\n");
  EXPECT_THAT(home.run("coinop game/big --headless").errors, HasSubstr("big: larger than 4 GiB"));
}

TEST_F(LuaGame, SteamIsNotRunning) {
  const TempFolder::Outcome outcome = play(R"(local steam = require "luasteam"
                                              function steam.friends.onGameOverlayActivated() end
                                              function love.update() steam.runCallbacks() end
                                              print(steam.init(), steam.userStats.setAchievement("first")))");
  EXPECT_EQ(outcome.out, "false\tfalse\n");
  EXPECT_EQ(outcome.errors, "warning: this game uses luasteam; it runs as if Steam were not running\n");
}

TEST_F(LuaGame, ItsRandomNumbersFollowTheRunsSeed) {
  const std::string_view main = "print(love.math.random())";
  EXPECT_EQ(printed(main, "--frames 1 --seed 5"), printed(main, "--frames 1 --seed 5"));
  EXPECT_NE(printed(main, "--frames 1 --seed 5"), printed(main, "--frames 1 --seed 6"));
}

}  // namespace
}  // namespace coinop
