// What a recording holds and leaves out, and what its replay checks.
#include <regex>
#include <sstream>

#include "core/hash.hpp"
#include "love/lua_game.hpp"

namespace coinop {
namespace {

class LuaRecording : public LuaGame {
 protected:
  TempFolder::Outcome replay(const std::string& options = "") {
    return home.run("coinop --headless --replay run.rec " + options);
  }
  // Edits run.rec, and gives it the checksum that another Coinop would have written.
  void rewrite(const std::string& pattern, const std::string& replacement) {
    std::istringstream lines(std::regex_replace(home.read("run.rec"), std::regex(pattern), replacement));
    std::string text;
    Hash checksum;
    for (std::string line; std::getline(lines, line);) {
      if (line.find(" end ") != std::string::npos) {
        const std::int64_t frames = std::stoll(line);
        line = std::to_string(frames) + " end " + hash_text(checksum.add(frames).value());
      }
      if (!line.empty()) checksum.add(line);
      text += line + "\n";
    }
    home.write("run.rec", text);
  }
};

std::string circle_at(int x) {
  return "function love.draw() love.graphics.circle('fill', " + std::to_string(x) + ", 9, 9) end";
}

TEST_F(LuaRecording, ItHoldsOnlyWhatTheGameRead) {
  home.write(".env", "PASSWORD=hunter2");
  home.write("unread", "diary");
  home.write("slots/one", "first");
  home.write("slots/two", "second");
  home.write("score", "twelve");
  const std::string main = R"(local fs = love.filesystem
    print(fs.read("score"), unpack(fs.getDirectoryItems("slots"))) print(fs.remove("slots"), os.getenv("API_TOKEN")))";
  home.write("game/main.lua", main);
  const auto played = home.run("API_TOKEN=abc123 coinop game --headless --frames 1 --save-dir . --record run.rec");
  EXPECT_EQ(played.out, "twelve\tone\ttwo\nfalse\tabc123\n");
  EXPECT_THAT(home.read("run.rec"), HasSubstr("twelve"));
  EXPECT_THAT(home.read("run.rec"), Not(testing::ContainsRegex("env|hunter2|unread|diary|first|second|main|abc123")));
  EXPECT_EQ(replay().out, "twelve\tone\ttwo\nfalse\tnil\n");
}

TEST_F(LuaRecording, SavesMayLieAmongTheGamesOwnFiles) {
  home.write("game/score", "1");
  const std::string main = R"(local fs = love.filesystem
    print(require("part"), fs.read("score"), fs.getInfo("fresh")) fs.append("score", "1") fs.write("fresh", ""))";
  home.write("game/part.lua", "return tostring('part')");
  EXPECT_EQ(printed(main, "--frames 1 --save-dir game --record run.rec"), "part\t1\tnil\n");
  EXPECT_THAT(home.read("run.rec"), Not(HasSubstr("part")));
  EXPECT_EQ(replay().out, "part\t1\tnil\n");
}

TEST_F(LuaRecording, ItSaysWhatItHoldsOfThePlayer) {
  home.write("moves.txt", "0 text \"my password\"\n");
  home.write("notes", "");
  EXPECT_EQ(play("", "--frames 2 --record quiet.rec").errors, "");
  EXPECT_EQ(play("os.getenv('HOME') io.open('notes'):read() io.open('moves.txt')",
                 "--frames 2 --input moves.txt --record run.rec")
                .errors,
            "note: run.rec holds the file \"notes\", the text that was typed, the variable \"HOME\"\n");
}

TEST_F(LuaRecording, WhateverAGameAsksOfTheMachineIsFixedOrRecorded) {
  home.write("game/main.lua", R"(local fs, g = love.filesystem, love.graphics
    fs.write("slot", "")
    print(fs.getSaveDirectory(), fs.getAppdataDirectory(), fs.getUserDirectory(), fs.getWorkingDirectory())
    print(fs.getSource(), fs.getSourceBaseDirectory(), fs.getRealDirectory("slot"), fs.getRealDirectory("main.lua"))
    print(fs.getExecutablePath(), arg[1], os.tmpname(), os.getenv("COLOUR"), os.setlocale(""), g.getRendererInfo())
    print(g.getSystemLimits().texturesize, g.getCanvasFormats().rgba16f, g.getImageFormats().DXT1, io.read())
    print(io.popen("echo $$"):read("*n"), io.open("/dev/urandom"):read(8):byte(1, 8))
    print(#io.open(fs.getSource() .. "/main.lua"):read("*a"), #io.open(arg[1] .. "/main.lua"):read("*a")))");
  const auto played = home.run("echo typed | COLOUR=red coinop game --headless --frames 1 --record run.rec");
  ASSERT_EQ(played.status, 0) << played.errors;
  EXPECT_THAT(played.out, testing::AllOf(HasSubstr("\tred\t"), HasSubstr("\ttyped\n"), Not(HasSubstr(home.path()))));
  const auto replayed = home.run(
      "mkdir far; mv game far/renamed; cd far; HOME=$PWD LC_ALL=C.UTF-8 force_gl_renderer=GeForce "
      "MESA_EXTENSION_OVERRIDE=-GL_EXT_texture_compression_s3tc coinop renamed --headless --replay ../run.rec "
      "</dev/null");
  EXPECT_EQ(replayed.out, played.out) << replayed.errors;
}

TEST_F(LuaRecording, PipesAndStandardInputAreRealFilesWhoseReadsAreRecorded) {
  home.write("game/main.lua", R"(local pipe = io.popen("echo a; echo b; echo 1 2 # " .. tostring(os.getenv("MY_TOKEN")))
    print(io.type(pipe), pipe:read("*l", "*l"))
    for number in pipe:lines("*n") do print(number) end
    print(io.close(pipe), io.stdin:read(), io.lines()(), os.getenv("AUTHOR")))");
  const auto played =
      home.run("printf 'x\\ny' | MY_TOKEN=abc123 AUTHOR=me coinop game --headless --frames 1 --record run.rec");
  EXPECT_EQ(played.out, "file\ta\tb\n1\n2\ntrue\tx\ty\tme\n");
  EXPECT_THAT(home.read("run.rec"), Not(HasSubstr("abc123")));
  EXPECT_EQ(replay("</dev/null").out, played.out);
}

TEST_F(LuaRecording, AThreadCannotEndAReplayUnchecked) {
  printed("", "--frames 70 --record run.rec");
  EXPECT_THAT(play("love.thread.newThread('os.exit(0)\\n'):start()", "--replay run.rec").errors,
              HasSubstr("the game quit before the recording's end"));
}

TEST_F(LuaRecording, EveryGetterAnswersAHeadlessReplayAsItDidTheWindow) {
  home.write("cloud/slot", "linked");
  home.write("game/main.lua", R"(
    local function show(value)
      if type(value) ~= "table" then return tostring(value) end
      local parts = {}
      for key, item in pairs(value) do parts[#parts + 1] = key .. "=" .. show(item) end
      return "{" .. table.concat(parts, " ") .. "}"
    end
    local function ask_all(holder, ...)
      for name, get in pairs(holder) do
        local verb = tostring(name):match("^%l*")
        if verb == "get" or verb == "is" or verb == "has" then print(name, show({ pcall(get, ...) })) end
      end
    end
    for _, module in pairs(love) do
      if type(module) == "table" then ask_all(module) end
    end
    local canvas = love.graphics.newCanvas(4, 4, { msaa = 64 })
    ask_all(getmetatable(canvas), canvas)
    print(show(love.filesystem.getInfo("slot")), jit.status()))");
  const auto played = home.run(
      "mkdir saves; ln -s ../cloud/slot saves; SDL_AUDIODRIVER=dummy xvfb-run --auto-servernum "
      "coinop game --frames 1 --save-dir saves --record run.rec");
  EXPECT_THAT(played.out, testing::AllOf(HasSubstr("getRendererInfo"), HasSubstr("getMSAA"), HasSubstr("size=6")));
  EXPECT_EQ(home.run("GALLIUM_DRIVER=softpipe coinop --headless --replay run.rec").out, played.out);
}

// The default button might be the one that erases a save.
TEST_F(LuaRecording, AMessageBoxAsksThePlayerAndTheReplayKeepsTheAnswer) {
  home.write("game/main.lua",
             R"(print(love.window.showMessageBox("Erase?", "", { "Yes", "No", enterbutton = 1, escapebutton = 2 })))");
  // The box opens a little above the middle of the screen.
  home.write("answer.sh", R"sh(coinop game --frames 1 --record run.rec --timeout 100 &
    while kill -0 $!; do
      eval "$(xdotool mousemove --polar 0 170 getmouselocation --shell)"
      xdotool windowfocus "$WINDOW" key Escape
      sleep 0.1
    done)sh");
  EXPECT_EQ(home.run("xvfb-run --auto-servernum -s '-screen 0 1280x1024x24' sh answer.sh").out, "2\n");
  EXPECT_EQ(replay().out, "2\n");
}

TEST_F(LuaRecording, FixedPathsAreRealForCCodeAndCommands) {
  EXPECT_EQ(printed(R"(local ffi, folder = require("ffi"), love.filesystem.getSaveDirectory()
    ffi.cdef("int access(const char *, int);")
    os.execute("mkdir -p " .. folder .. " && printf shell >" .. folder .. "/slot")
    print(love.filesystem.read("slot"), ffi.C.access(folder .. "/slot", 0)))"),
            "shell\t0\n");
}

TEST_F(LuaRecording, TheDesktopIsFullHdButInOlderRecordings) {
  EXPECT_EQ(printed("print(love.window.getDesktopDimensions())", "--frames 1 --record run.rec"), "1920\t1080\n");
  EXPECT_EQ(replay().out, "1920\t1080\n");
  rewrite("recording 3\n(version .*\n)hash 1\n(game .*\n)nearby .*\n", "recording 2\n$1$2");
  EXPECT_EQ(replay("--record new.rec").out, "1024\t768\n");
  EXPECT_EQ(home.run("coinop --headless --replay new.rec").out, "1024\t768\n");
}

TEST_F(LuaRecording, OneFromAnotherReleaseIsStillCheckedAndTheReleaseNamed) {
  printed(circle_at(9), "--frames 70 --record run.rec");
  rewrite("version \"[^\"]*\"", "version \"0.0.9\"");
  EXPECT_EQ(replay().status, 0);
  home.write("game/main.lua", circle_at(10));
  const auto outcome = replay();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors,
              HasSubstr("diverged at frame 1: the game draws another picture (Coinop \"0.0.9\" recorded"));
}

TEST_F(LuaRecording, WhatCouldNotBeCheckedIsSaid) {
  printed(circle_at(9), "--frames 130 --record run.rec");
  EXPECT_EQ(replay().errors, "");
  EXPECT_THAT(replay("--frames 70").errors, HasSubstr("frames 61 to 130 were not checked"));
  rewrite("hash 1", "hash 99");
  const auto unchecked = replay("--state");
  EXPECT_EQ(unchecked.status, 1);
  EXPECT_THAT(unchecked.out, HasSubstr(R"("frame":130)"));
  EXPECT_THAT(unchecked.errors, HasSubstr("nothing could be checked"));

  home.run("coinop asteroids --headless --frames 60 --record run.rec");
  rewrite("hash 1", "hash 99");
  const auto by_values = replay();
  EXPECT_EQ(by_values.status, 0);
  EXPECT_THAT(by_values.errors, HasSubstr("only the game's values were checked"));
}

TEST_F(LuaRecording, ADivergedReplayLeavesItsPicture) {
  printed(circle_at(9), "--frames 130 --record run.rec");
  home.write("game/main.lua", circle_at(50));
  const auto outcome = replay("--screenshot shot.png --video film.gif --state");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr(R"("frame":1,)"));
  EXPECT_EQ(Bitmap::decode(home.read("shot.png"), "shot.png").at(50, 9), colors::white);
  EXPECT_THAT(home.read("film.gif"), testing::StartsWith("GIF8"));
}

TEST_F(LuaRecording, OneWithoutDigestsDivergesAtACheckpointAndItsPictureIsShownUnasked) {
  printed(circle_at(9), "--frames 130 --record run.rec");
  rewrite(" frames [0-9a-f]+", "");
  home.write("game/main.lua", circle_at(50));
  const auto outcome = home.run("mkdir temp; TMPDIR=$PWD/temp coinop --headless --replay run.rec");
  ASSERT_EQ(home.list("temp").size(), 1U);
  const std::string picture = "temp/" + home.list("temp")[0] + "/frame-60.png";
  EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("diverged by frame 60"), HasSubstr(picture)));
  EXPECT_EQ(Bitmap::decode(home.read(picture), picture).at(50, 9), colors::white);
}

TEST_F(LuaRecording, ItFindsItsGameFromAnywhereOrSaysToNameIt) {
  home.write("game/main.lua", "print('mine')");
  home.write("other/main.lua", "print('another')");
  home.run("cd game; coinop . --headless --frames 1 --record run.rec");
  EXPECT_EQ(home.run("coinop --headless --replay game/run.rec").out, "mine\n");
  EXPECT_EQ(home.run("cd other; coinop --headless --replay ../game/run.rec").out, "mine\n");
  EXPECT_EQ(home.run("mv game renamed; coinop --headless --replay renamed/run.rec").out, "mine\n");
  const auto lost = home.run("mv renamed/run.rec .; coinop --headless --replay run.rec");
  EXPECT_EQ(lost.status, 2);
  EXPECT_THAT(lost.errors, HasSubstr("name it, as in: coinop path/to/game --replay run.rec"));
}

TEST_F(LuaRecording, OneOfFormatThreeStillOpens) {
  const TempFolder::Outcome outcome =
      home.run("cp -r '" SOURCE_DIR "/tests/cli/format-3'/* . && coinop --headless --replay run.rec");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(outcome.out, home.read("printed.txt"));
}

TEST_F(LuaRecording, ItCannotNameItselfAsTheGame) {
  printed("", "--frames 1 --record run.rec");
  rewrite("\"(\\./)?game\"", "\"run.rec\"");
  EXPECT_THAT(replay().errors, HasSubstr("is not here"));
}

}  // namespace
}  // namespace coinop
