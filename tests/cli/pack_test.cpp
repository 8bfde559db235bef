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

  // The names in the archive that this command makes of comet.
  std::string packed(const std::string& options = "") {
    last = home.run("coinop pack comet -o a.love " + options);
    EXPECT_EQ(last.status, 0) << last.errors;
    return output("unzip -Z1 a.love | grep -vx -e main.lua -e lib/greeting.lua | tr '\\n' ' '");
  }

  void add_files(std::initializer_list<std::string> names) const {
    for (const std::string& name : names) home.write("comet/" + name, "");
  }

  TempFolder home;
  TempFolder::Outcome last;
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

TEST_F(Pack, SecretsAndRecordingsAreLeftOutAndListed) {
  const std::string key = "-----BEGIN PRIVATE KEY-----\\n" + std::string(64, 'A');
  add_files({"bug.rec", "PROD.ENV", "release.keystore", "lib/id_rsa", "server.pem", "credentials.json", "key.png",
             "secret.ogg", "environment.txt"});
  home.write("comet/crash", "coinop recording 2\n");
  home.write("comet/lib/account.json", R"({"private_key": ")" + key + "\"}");
  EXPECT_EQ(packed(), "environment.txt key.png secret.ogg ");
  EXPECT_EQ(last.out,
            "Left out: PROD.ENV, bug.rec, crash, credentials.json, lib/account.json, lib/id_rsa, release.keystore, "
            "server.pem\nPacked a.love\n");
  EXPECT_EQ(last.errors, "");
}

TEST_F(Pack, AGameKeepsItsOwnDataOfADoubtfulNameButNeverASecret) {
  home.write("comet/main.lua", R"(read("prod.env", "demo.rec", "data/", 'data/door.key', ".art/a.png"))");
  add_files({"prod.env", "demo.rec", "other.rec", "data/door.key", "data/secrets.json", ".art/a.png"});
  EXPECT_EQ(packed(), "data/door.key demo.rec ");
  EXPECT_THAT(last.out, HasSubstr("Kept, because the game seems to use them: data/door.key, demo.rec\n"));
  EXPECT_THAT(last.errors, HasSubstr("the game names comet/prod.env, which is left out"));
  EXPECT_THAT(last.errors, HasSubstr("--include '.art'"));
}

TEST_F(Pack, WhatGitIgnoresIsLeftOutWithARepositoryOrWithout) {
  home.write("comet/.gitignore", "\xEF\xBB\xBF/notes/\r\n*.log\r\n!kept.log\r\nupload é\r\n");
  home.write("comet/lib/.gitignore", "draft.lua\n");
  add_files({"notes/a.txt", "a.log", "kept.log", "forced.log", "upload é", "lib/draft.lua", "own.txt"});
  EXPECT_EQ(packed(), "kept.log own.txt ");
  EXPECT_THAT(last.out, HasSubstr("a.log, forced.log, lib/.gitignore, lib/draft.lua, notes/, upload é\n"));
  output("git init -q; git add -f comet/forced.log; echo own.txt >>.git/info/exclude");
  EXPECT_EQ(packed(), "forced.log kept.log ");
  // A game that is itself a product of a build is ignored whole, which says nothing about its files.
  output("git rm -qf --cached comet/forced.log; echo comet >>.git/info/exclude");
  EXPECT_EQ(packed(), "kept.log own.txt ");
}

TEST_F(Pack, BuiltFilesThatTheGameUsesAreKeptThoughGitIgnoresThem) {
  home.write("comet/.gitignore", "*\n");
  home.write("comet/main.lua", R"lua(require "lib.greeting" -- "unused.png"
    load("Build/atlas.json", ("level%02d.png"):format(1), "maps/" .. name, [[sfx]], name .. ".dat"))lua");
  home.write("comet/build/atlas.json", R"({"image": "../sheets/the atlas.png"})");
  add_files({"sheets/the atlas.png", "unused.png", "level01.png", "maps/a.lvl", "sfx/a.ogg", "sfx/a.dat", "sfx/a.psd",
             "build/log.txt", "maps/a.env"});
  EXPECT_EQ(packed(), "build/atlas.json level01.png maps/a.lvl sfx/a.dat sfx/a.ogg sheets/the atlas.png ");
}

TEST_F(Pack, ModulesWithTheNamesOfTestsAreKeptIfTheGameRequiresThem) {
  home.write("comet/main.lua", R"(print(require("levels.speed_test"), require "spec", require("worlds/" .. "a_test"))
    local state = "play" love.event.quit())");
  home.write("comet/levels/speed_test.lua", "return 1");
  home.write("comet/spec/init.lua", R"(return require((...) .. ".ships"))");
  home.write("comet/spec/ships.lua", "return 2");
  home.write("comet/worlds/a_test.lua", "return 3");
  add_files({"tests/play.lua", "levels/other_test.lua"});
  EXPECT_EQ(packed(), "levels/speed_test.lua spec/init.lua spec/ships.lua worlds/a_test.lua ");
  EXPECT_EQ(output("coinop a.love --headless --frames 2"), "1\t2\t3\n");
}

TEST_F(Pack, PatternsIncludeAndExcludeAndTheLastOneDecides) {
  add_files({"art/a.psd", "art/b.PSD", "art/deep/c.png", "tests/a.lua", "tests/a.env", ".data/a", ".data/b", "a.env"});
  EXPECT_EQ(packed("--exclude '*.psd' --include art/b.psd"), "art/b.PSD art/deep/c.png ");
  EXPECT_EQ(packed("--include art/b.psd --exclude '*.psd'"), "art/deep/c.png ");
  EXPECT_EQ(packed("--exclude art/ --include '**/c.png' --include tests"), "art/deep/c.png tests/a.lua ");
  EXPECT_EQ(packed("--exclude art --include /a.env --include .data/a --exclude typo"), ".data/a a.env ");
  EXPECT_EQ(last.errors, "warning: --exclude \"typo\" matches nothing\n");
  EXPECT_THAT(refusal("coinop pack comet -o a.love --exclude '*.lua'"), HasSubstr("leaves out main.lua"));
}

TEST_F(Pack, ALinkOutOfTheFolderIsNamedAndBringsOnlyWhatGamesAreMadeOf) {
  for (const char* name : {"mine/a.png", "mine/taxes.txt", "mine/id_rsa", ".config/a.json"}) home.write(name, "");
  output("cd comet; ln -s ../mine art; ln -s ../mine/id_rsa b.png; ln -s ../.config more");
  EXPECT_EQ(packed(), "art/a.png ");
  EXPECT_THAT(last.out, HasSubstr("Left out: art/id_rsa, art/taxes.txt, b.png, more/\n"));
  EXPECT_THAT(last.errors, testing::MatchesRegex("warning: comet/art is a link to /.*/mine, outside .*: 1\n"));
  EXPECT_EQ(packed("--include art"), "art/a.png art/taxes.txt ");
  EXPECT_EQ(last.errors, "");
}

TEST_F(Pack, ANameThatIsBothTheUsersAndBuiltInMustBeSpeltOut) {
  output("coinop new platformer --lua");
  EXPECT_THAT(refusal("coinop pack platformer -o out"),
              testing::AllOf(HasSubstr("./platformer"), HasSubstr("builtin:platformer")));
  output("coinop pack ./platformer -o a.love; unzip -l a.love main.lua");
  output("coinop pack builtin:platformer -o invaders; test -d invaders/assets/platformer");
  output("coinop pack invaders -o invaders; test -d invaders/assets/invaders");
}

TEST_F(Pack, AZipHoldsTheFolderAndItsProgramStillRuns) {
  EXPECT_EQ(output("coinop pack comet -o comet/Game.ZIP"), "Packed comet/Game.ZIP\n");
  EXPECT_EQ(packed(), "");
  EXPECT_THAT(output("unzip -q comet/Game.ZIP -d out; out/comet --headless --frames 2"), HasSubstr("hello"));
}

TEST_F(Pack, AnArchiveThatTheUserMadeOrAddedToIsNotReplaced) {
  output("coinop pack comet -o a.love; cp a.love b.love; zip -q b.love comet/main.lua; zip -q c.zip comet/main.lua");
  EXPECT_THAT(refusal("coinop pack comet -o b.love"), HasSubstr("this archive has changed since it was packed"));
  EXPECT_THAT(refusal("coinop pack comet -o c.zip"), HasSubstr("coinop pack did not make it"));
  EXPECT_THAT(refusal("coinop pack a.love -o ./a.love"), HasSubstr("the game itself would be replaced"));
}

TEST_F(Pack, AProgramsAssetsAreChosenInTheSameWay) {
  // The program has "--headless" among its strings, as it would have the name of an asset. The appended bytes
  // stand for machine code that happens to look like the start of a name.
  output(R"sh(mkdir -p game/assets; cp "$(command -v coins)" game; cd game/assets
    printf '\0bu{\0bug\0.rec\0' >>../coins
    touch a.png prod.env bug.rec draft.png ./--headless; printf 'draft.png\n--headless\n' >.gitignore)sh");
  EXPECT_THAT(output("coinop pack game/coins -o out"),
              HasSubstr("Left out: assets/.gitignore, assets/bug.rec, assets/draft.png, assets/prod.env\n"));
  EXPECT_THAT(home.list("out/assets"), ElementsAre("--headless", "a.png"));
  output("cd game/assets; zip -q ../assets.zip a.png prod.env; cd ..; rm -r assets; coinop pack coins -o ../out");
  EXPECT_EQ(output("unzip -Z1 out/assets.zip"), "a.png\n");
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
              testing::IsSupersetOf({"Coinop.txt", "ttf-bitstream-vera.txt", "lua-socket.txt"}));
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
      {"builtin:comet -o a", "no such built-in game"},
      {"comet -o game.exe", "cannot make a .exe file"},
      {"comet -o game.HTML", "cannot make a .HTML file"},
      {"comet -o game.tar.gz", "cannot make a .gz file"},
      {"comet -o a --include ''", "--include takes a pattern"},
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
