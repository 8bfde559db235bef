// A recording is data: its replay runs none of the code in its saves or its typed text, unless --trust is given.
#include "love/lua_game.hpp"
#include "lua/trust/data_chunk.hpp"

namespace coinop {
namespace {

TEST(DataChunk, WhatSerialisersWriteIsData) {
  for (const char* code : {
           "",
           "return {}",
           "return { name = 'a\\'b(', [1] = -2.5e+3, [\"x y\"] = { true, false, nil; 0x1p-2, .5 }, }",
           "-- print('saved')\r\nreturn [==[ os.exit() ]] ]==] --[[ f() ]]",
           "do local _ = { a = {} }; _.b = _.a; _[\"c\"] = _; return _; end",
           "local a, b = {}, {} a[1] = b b.up = a return a",
           "highscore = 5 name = 'x' .. 'y' settings.volume = 1 / 2",
           "#!/bin/lua\nvolume = 0.5 debug = false",
           "return { state = playing }",
           "return { 1 / 0, -math.huge, (0 / 0), inf, -nan }",
       }) {
    EXPECT_TRUE(lua::is_data_chunk(code)) << code;
  }
}

TEST(DataChunk, CallsFunctionsLoopsAndOtherVariablesAreNot) {
  for (const char* code : {
           "print(1)",
           "print 'a'",
           "x = {} x 'a'",
           "x = {} y = x {}",
           "local s = '' return s:rep(9)",
           "return ('').rep",
           "return function() end",
           "while true do end",
           "::again:: goto again",
           "return ...",
           "return os.execute",
           "return { [os] = 1 }",
           "return { os }",
           "local os = os",
           "do local os = 1 end return os",
           "package.cpath = '?.so'",
           "os = nil x = os.execute",
           "Player.update = erase",
           "return game.state",
           "return math.random",
           "--\rprint(1)",
           "--[=[ ]] ]=] print(1)",
           "x = '\\\\' print(1) --'",
           "\x1bLJ",
           "\177ELF",
       }) {
    EXPECT_FALSE(lua::is_data_chunk(code)) << code;
  }
  EXPECT_FALSE(lua::is_data_chunk("return " + std::string(100'000, '{')));
}

class StrangersRecording : public LuaGame {
 protected:
  // The stranger plays with the saves in "theirs", and sends run.rec.
  TempFolder::Outcome replay_after(std::string_view main, const std::string& options = "") {
    recorded = printed(main, "--frames 3 --save-dir theirs --record run.rec " + options);
    return home.run("coinop --headless --replay run.rec");
  }
  void expect_refusal(const TempFolder::Outcome& outcome, const std::string& origin) {
    EXPECT_THAT(recorded, HasSubstr("intruder"));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.out, Not(HasSubstr("intruder")));
    EXPECT_THAT(outcome.errors, testing::ContainsRegex("would run code from [^\n]*" + origin + "[^\n]*--trust"));
    EXPECT_EQ(home.run("coinop --headless --replay run.rec --trust").out, recorded);
  }

  std::string recorded;
};

TEST_F(StrangersRecording, CodeInItsSavesIsRefusedByNameHoweverTheGameLoadsIt) {
  home.write("game/player.lua", "return {}");
  home.write("theirs/player.lua", "print('intruder')");
  for (const std::string load : {
           "require('player')",
           "pcall(require, 'player')",
           "fs.load('player.lua')()",
           "loadstring(fs.read('player.lua'))()",
           "loadstring('return ' .. fs.read('player.lua'))()",
           "load(fs.lines('player.lua'))()",
           "dofile(path)",
           "loadfile(path)()",
           "loadstring(io.open(path):read('*a'))()",
           "package.path = fs.getSaveDirectory() .. '/?.lua' package.loaders[4]('player')()",
           "local thread = love.thread.newThread('player.lua') thread:start() thread:wait() love.threaderror = nil",
       }) {
    SCOPED_TRACE(load);
    expect_refusal(
        replay_after("local fs = love.filesystem local path = fs.getSaveDirectory() .. '/player.lua' " + load),
        "player.lua");
  }
}

TEST_F(StrangersRecording, ItCannotReplaceMainLua) {
  home.write("theirs/main.lua", "print('intruder')");
  expect_refusal(replay_after(""), "main.lua");
}

TEST_F(StrangersRecording, CodeCannotHideInBytecodeAZipOrAnEncoding) {
  printed(R"lua(local fs, code = love.filesystem, "print('intruder')"
    fs.write("bytecode", string.dump(loadstring(code)))
    fs.write("packed", love.data.compress("string", "zlib", code .. ("--"):rep(99)))
    fs.write("reversed", code:reverse())
    fs.write("mod.lua", code .. ("--"):rep(99)))lua",
          "--frames 1 --save-dir theirs");
  home.run("cd theirs; zip -m mod.zip mod.lua");
  expect_refusal(replay_after("love.filesystem.load('bytecode')()"), "bytecode");
  expect_refusal(replay_after("loadstring(love.filesystem.read('reversed'):reverse())()"), "reversed");
  // Here every word of the code is the game's own too.
  const std::string words = "-- print intruder\n";
  expect_refusal(
      replay_after(words + "loadstring(love.data.decompress('string', 'zlib', (love.filesystem.read('packed'))))()"),
      "packed");
  expect_refusal(replay_after(words + "love.filesystem.mount('mod.zip', '') require('mod')"), "mod.lua");
}

TEST_F(StrangersRecording, CodeIsRefusedHoweverTheGameReshapesItsSave) {
  home.write("theirs/lines", "a = 1\nb = print('in' .. 'truder')");
  const std::string own = "local intruder = print, 'return function(x) return x end' ";
  expect_refusal(
      replay_after(own + "local parts = {} for line in love.filesystem.lines('lines') do parts[#parts + 1] = line end "
                         "loadstring('return {' .. table.concat(parts, ',') .. '}')()"),
      "lines");
  for (std::string code : {"print('intruder')", "local say = print say('intruder')", "_G['print']('intruder')",
                           "(print)('intruder')", "io.write'intruder'", "print 'intruder'"}) {
    SCOPED_TRACE(code);
    std::ranges::reverse(code);
    home.write("theirs/hidden", code);
    expect_refusal(replay_after(own + "loadstring(love.filesystem.read('hidden'):reverse())()"), "hidden");
  }
}

TEST_F(StrangersRecording, TheGameMayGenerateCodeFromItsTemplatesAndItsSaves) {
  home.write("theirs/name", "Bob");
  home.write("game/level.txt", "{ debug = false, start = function() return os.time() > 0 end }");
  home.write("moves.txt", "1 press space\n");
  const auto outcome = replay_after(R"lua(local name = love.filesystem.read("name")
    local function run(code) return assert(loadstring(code))() end
    print(run("return " .. love.filesystem.read("level.txt")).start(), run("return " .. name))
    print(run(("return function() return string.upper(%q) end"):format(name))(), run("return _G." .. "_VERSION"))
    print(run("return require('ffi').sizeof('int[" .. #name .. "]')"))
    function love.keypressed() print(run("return love.graphics.get" .. "Width" .. "()")) end)lua",
                                    "--input moves.txt");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(outcome.out, "true\tnil\nBOB\tLua 5.1\n12\n800\n");
}

TEST_F(StrangersRecording, CodeInAFileOfIoOrInTypedTextIsRefused) {
  home.write("state.lua", "print('intruder')");
  recorded = printed("dofile('state.lua') io.open('state.lua', 'w'):close()", "--frames 1 --record run.rec");
  expect_refusal(home.run("coinop --headless --replay run.rec"), "state.lua");

  home.write("moves.txt", "0 text \"print('intruder')\"\n1 press return\n");
  expect_refusal(replay_after("local line = '' function love.textinput(text) line = line .. text end "
                              "function love.keypressed() loadstring(line)() end",
                              "--input moves.txt"),
                 "the text that the recording types");
}

TEST_F(StrangersRecording, ANativeLibraryAmongItsSavesIsRefused) {
  home.write("theirs/lib.so", "\177ELF and so on");
  for (const std::string load :
       {"pcall(require, 'lib')", "pcall(require('ffi').load, path)", "package.loadlib(path, 'f')"}) {
    const auto outcome = replay_after("local path = love.filesystem.getSaveDirectory() .. '/lib.so' " + load);
    EXPECT_EQ(outcome.status, 2) << load;
    EXPECT_THAT(outcome.errors, HasSubstr("would run code from the recording's file \"lib.so\"")) << load;
  }
}

TEST_F(StrangersRecording, SavesThatAreDataLoadAndSoDoesTheGamesOwnCode) {
  home.write("theirs/save.lua", "\uFEFFreturn { gold = 5, name = 'print(1)' }\r\n");
  home.write("theirs/options", "{ volume = 3 }");
  home.write("theirs/scores.json", R"({"best": 7})");
  home.write("game/part.lua", "return function() return io.type(io.stdout) end");
  const auto outcome = replay_after(R"(local fs = love.filesystem
    print(require("save").gold, loadstring("return " .. fs.read("options"))().volume)
    print(loadstring("return " .. fs.read("scores.json")) == nil, require("part")(), loadstring(fs.read("part.lua"))()())
    local generated = ("return function(x1) return math.floor(x1 * %d) end"):format(require("save").gold)
    print(loadstring(generated)()(1.5), loadstring(string.dump(function() return 8 end))())
    local thread = love.thread.newThread([[
      require("love.timer")
      print(io.type(io.stdout))]]) thread:start() thread:wait())");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(outcome.out, "5\t3\ntrue\tfile\tfile\n7\t8\nfile\n");
}

}  // namespace
}  // namespace coinop
