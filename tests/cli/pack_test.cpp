#include "support/support.hpp"

namespace coinop {
namespace {

class Pack : public testing::Test {
 protected:
  Pack() {
    home.write("comet/main.lua", R"(print(require("lib.greeting"), ...) love.event.quit())");
    home.write("comet/lib/greeting.lua", R"(return "hello")");
  }

  std::string output(const std::string& command) {
    const TempFolder::Outcome outcome = home.run("set -e\n" + command);
    EXPECT_EQ(outcome.status, 0) << command << "\n" << outcome.errors;
    return outcome.out;
  }

  // Of a command that must fail, and change nothing.
  std::string refusal(const std::string& command, int status = 2) {
    const std::string survey = "find . -type f -exec cksum {} + -o -print | sort";
    const std::string before = output(survey);
    const TempFolder::Outcome outcome = home.run(command);
    EXPECT_EQ(outcome.status, status) << command;
    EXPECT_EQ(output(survey), before) << command;
    return outcome.errors;
  }

  TempFolder home;
};

TEST_F(Pack, AnArchiveHoldsTheGameAndNothingElse) {
  for (const char* name :
       {".git/HEAD", ".env", "lib/.svn/entries", "CVS/Root", "Tests/fly.lua", "spec/fly.lua", "lib/greeting_test.lua",
        "main.lua~", "#main.lua#", "Thumbs.db", "levels/test/1.txt", "contest.lua", "niño.txt"}) {
    home.write(std::string("comet/") + name, "");
  }
  home.write("shared/maths.lua", "");
  output("ln -s ../shared comet/shared; cd comet; coinop pack . -o old.love");
  EXPECT_THAT(output("cd comet; coinop pack . -o dist/comet.love"), HasSubstr("Left out: #main.lua#, .env, .git/, "));
  EXPECT_EQ(output("LC_ALL=C.UTF-8 unzip -Z1 comet/dist/comet.love"),
            "contest.lua\nlevels/test/1.txt\nlib/greeting.lua\nmain.lua\nniño.txt\nshared/maths.lua\n");
  EXPECT_THAT(output("coinop comet/dist/comet.love --headless --frames 2"), HasSubstr("hello"));
}

TEST_F(Pack, TheSameGameGivesTheSameArchive) {
  output(R"(coinop pack comet -o a.love
    touch -d 2001-01-01 comet/main.lua; chmod 700 comet/main.lua
    TZ=Asia/Tokyo coinop pack comet/ -o b.love; cmp a.love b.love
    zip -qr wrapped.love comet; coinop pack wrapped.love -o c.love; cmp a.love c.love
    coinop pack comet -o comet/d.love; coinop pack comet -o comet/d.love; cmp a.love comet/d.love)");
}

TEST_F(Pack, AFolderRunsAfterAMoveOnItsOwnLibraries) {
  home.write("comet/main.lua", R"(
    print(arg[2], love.getVersion())
    print(debug.getinfo(require("socket").connect4).source, require("mime").b64("coin"))
    love.event.quit())");
  EXPECT_EQ(output("coinop pack comet -o out --love-version 0.10.2"), "Packed out/comet\n");
  const std::string moved = "'a;b? 1.0'";
  const std::string said = output("rm -r comet; mv out " + moved + "; ./" + moved + "/comet --headless -- word");
  EXPECT_THAT(said, testing::StartsWith("word\t0\t10\t"));
  EXPECT_THAT(said, HasSubstr("a;b? 1.0/lib/lua/socket.lua\tY29pbg=="));
  const std::string loaded = output("mv " + moved + " out; ldd out/comet");
  for (const char* own : {"libSDL2-2.0.so.0", "libXss.so.1", "libsndio.so.7.0", "libluajit-5.1.so.2", "libogg.so.0"})
    EXPECT_THAT(loaded, HasSubstr(std::string("out/lib/") + own));
  for (const char* desktops : {"libc.so", "libstdc++", "libX11", "libwayland", "libpulse", "libasound", "libsystemd"})
    EXPECT_THAT(output("ls out/lib"), Not(HasSubstr(desktops)));
  EXPECT_THAT(output("out/comet --help"), testing::StartsWith("Usage: comet [OPTIONS]"));
}

TEST_F(Pack, EveryLibraryHasItsLicence) {
  output("coinop pack comet -o out");
  const std::string list = home.read("out/licences/README.txt");
  for (const std::string& name : home.list("out/lib")) EXPECT_THAT(list, HasSubstr("lib/" + name));
  EXPECT_THAT(home.list("out/licences"),
              testing::IsSupersetOf({"Coinop.txt", "ttf-bitstream-vera.txt", "libopenal1.txt", "lua-socket.txt"}));
  EXPECT_THAT(home.read("out/licences/common-licenses/LGPL-2.1"), HasSubstr("LESSER GENERAL PUBLIC LICENSE"));
}

TEST_F(Pack, ABuiltInGameTakesOnlyItsOwnAssets) {
  const std::string options = " --headless --autoplay --frames 300 --state";
  output("coinop pack asteroids -o out");
  EXPECT_THAT(home.list("out/assets"), ElementsAre("asteroids"));
  EXPECT_EQ(output("out/asteroids" + options), output("coinop asteroids" + options));
}

TEST_F(Pack, AUsersProgramTakesItsAssets) {
  const std::string options = " --headless --frames 9 --state";
  home.write("coins/CMakeLists.txt", "");
  EXPECT_THAT(refusal("coinop pack coins -o out"), HasSubstr("coins/build/coins: there is no such program"));
  output("mkdir coins/build; ln -s '" SOURCE_DIR "/examples/assets' coins/build");
  home.write("coins/src/main.cpp", "");
  output(R"sh(cp "$(command -v coins)" coins/build; touch -d 2000-01-01 coins/build/coins)sh");
  EXPECT_THAT(home.run("coinop pack coins -o out").errors, HasSubstr("src/main.cpp is newer than coins/build/coins"));
  output("rm -r coins; test ! -L out/assets");
  EXPECT_EQ(output("out/coins" + options), output("coins" + options));
}

TEST_F(Pack, ItReplacesOnlyWhatItMade) {
  output("mkdir out; coinop pack comet -o out/; mv comet lib; coinop pack lib -o out");
  EXPECT_THAT(home.list("out"), ElementsAre("coinop-pack.json", "lib", "lib-game", "lib.love", "licences"));
  home.write("out/notes.txt", "mine");
  home.write("mine.love", "mine");
  EXPECT_THAT(refusal("coinop pack lib -o out"), HasSubstr("out: this folder has changed since it was packed"));
  EXPECT_THAT(refusal("coinop pack lib -o lib"), HasSubstr("lib: this folder holds files that coinop pack did not"));
  EXPECT_THAT(refusal("coinop pack lib -o mine.love"), HasSubstr("mine.love: it exists, and coinop pack did not"));
  EXPECT_THAT(refusal("coinop pack lib -o out/notes.txt"), HasSubstr("it is a file"));
  EXPECT_THAT(refusal("coinop pack lib -o ."), HasSubstr("the working folder"));
}

TEST_F(Pack, AFailureOrAStopLeavesNothing) {
  const std::string pack = "PATH=$PWD/tools:$PATH; exec coinop pack comet -o deep/out";
  // They stand in for the last step, when the folder is all but made.
  const auto use_patchelf = [&](const std::string& action) {
    home.write("tools/patchelf",
               "#!/bin/sh\n[ $1 = --force-rpath ] || PATH=${PATH#*:} exec patchelf \"$@\"\n" + action);
    output("chmod +x tools/patchelf");
  };
  use_patchelf("echo the disk is full; exit 1");
  EXPECT_THAT(refusal(pack, 1), HasSubstr("the disk is full"));
  use_patchelf("kill $PACKER");
  refusal("sh -c 'export PACKER=$$; " + pack + "'; exit $?", 128 + 15);
}

TEST_F(Pack, AWrongCallNamesItsCause) {
  home.write("empty/notes.txt", "");
  const std::vector<std::pair<std::string, std::string>> calls{
      {"", "GAME is required"},
      {"comet", "--output is required"},
      {"comet -o ''", R"(--output takes a path, not "")"},
      {"comet -o a --asset art", R"(unknown option "--asset" (did you mean "--assets"?))"},
      {"comet other -o a", R"(unexpected "other")"},
      {"astroids -o a", R"(did you mean "asteroids")"},
      {"empty -o a.love", "there is no main.lua"},
      {"asteroids -o a.love", "packs into a folder"},
      {"asteroids -o a --love-version 11", "is for LÖVE games"},
      {"comet -o a.love --love-version 0.9", "t.version"},
      {"comet -o a --assets art", "is for a C++ game"},
      {R"sh("$(command -v coins)" -o a --assets art)sh", "art: there is no such folder"},
      {"/bin/sh -o a", "not a game built on Coinop"},
      {"comet -o empty/notes.txt/a", "cannot be written"}};
  for (const auto& [arguments, cause] : calls) EXPECT_THAT(refusal("coinop pack " + arguments), HasSubstr(cause));
}

TEST_F(Pack, WhatCannotBeCopiedIsNamed) {
  for (const char* make : {"ln -s . comet/lib/odd", "ln -s nowhere comet/lib/odd", "mkfifo comet/lib/odd"}) {
    output(std::string("rm -f comet/lib/odd; ") + make);
    EXPECT_THAT(refusal("coinop pack comet -o a.love"), HasSubstr("comet/lib/odd: "));
  }
}

}  // namespace
}  // namespace coinop
