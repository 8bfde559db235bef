#include "love/lua_game.hpp"

namespace coinop {
namespace {

class UndeclaredGame : public LuaGame {
 protected:
  // The code is only there to be read, and never runs. Naming love._version would mark it as suiting several versions.
  TempFolder::Outcome play_with(const std::string& code, const std::string& options = "--frames 1") {
    return play("io.write(love['_ver' .. 'sion']) function unused() " + code + "\nend", options);
  }
  std::string version_for(const std::string& code) { return play_with(code).out; }
};

TEST_F(UndeclaredGame, ItsCodeShowsItsVersion) {
  for (const auto& [code, version] : std::vector<std::pair<std::string, std::string>>{
           {"love.audio.newSource(folder .. 'a.OGG')", "0.10.2"},
           {"local g = love.graphics g.setColor{ 200, 90, 0 }", "0.10.2"},
           {"theme.upColor = { 57, 69, 82, 255 }", "0.10.2"},
           {"love.graphics.setColor(9, 99, 0) love.graphics.newShader(a):send('b', c / 255)", "0.10.2"},
           {"if love.window and love.window.isCreated() then canvas:clear() end", "0.9.2"},
           {"love.graphics.newCanvas(f(1, 2), 1, 'normal')", "0.10.2"},
           {"love.graphics.setColor(9, 99, 0) if key == ' ' then end", "0.9.2"},
           {"function love.mousepressed(x, y, button) return button == 'l' end", "0.9.2"},
           {"love.graphics.setBlendMode 'additive'", "0.9.2"},
           {"love.graphics.setColor(2e2, 90.5, 0)", "0.10.2"},
           {"love.graphics.drawq(a, b)", "0.8.0"},
           {"love.graphics.setColor(9, 99, 0) print('\\.')", "0.8.0"},
           {"love.physics.newBody(world, 0, 0, 5, 0)", "0.7.2"}})
    EXPECT_EQ(version_for(code), version) << code;
}

TEST_F(UndeclaredGame, AGameThatWorksOnElevenStaysThere) {
  for (const char* code : {
           "-- love.graphics.drawq(a)\n --[[ love.mouse.isDown('l') ]] print('love.graphics.drawq(a)')",
           "love.graphics.setColor(255, 255, 255) love.audio.newSource(love.sound.newSoundData('a.ogg'))",
           "love.graphics.setColor(200, 90, 0) love.graphics.setColor(1, 1, 1)",
           "love.graphics.point(1, 1) love.graphics.setColor(r / 255, g / 255, b / 255)",
           "love.graphics.point(1, 1) sky = { 0.2, 0.4, 1 }",
           "love.graphics.point(1, 1) love.mouse.isDown(1)",
           "love.graphics.drawq(a) love.filesystem.getInfo('a')",
           "love.graphics.drawq = love.graphics.draw love.graphics.drawq(a)",
           "function love.graphics.setColor() end love.graphics.setColor(200, 90, 0)",
           "if love.graphics.isSupported then love.graphics.isSupported('canvas') end",
           "if love._version_major == 0 then love.graphics.setColor(200, 90, 0) end",
           "colour = { 57, 69, 82 } red = colour[1] / 255",
           "if not love.window then love.graphics.setMode(1, 1) end",
           "function love.mousepressed(x, y, button) return button == 'l' or button == 1 end",
           "pcall(function() love.graphics.newScreenshot() end)",
           "mine.graphics.drawq(a) mine.setColor(200, 90, 0)",
       }) {
    const TempFolder::Outcome outcome = play_with(code);
    EXPECT_EQ(outcome.out + outcome.errors, "11.5") << code;
  }
}

TEST_F(UndeclaredGame, OnlyTheFilesThatItNamesCountAndNoLibraryDecides) {
  home.write("game/things/Hero.lua", "\xEF\xBB\xBFlove.graphics.drawq(a)");
  home.write("game/lib/old.lua", "love.graphics.drawq(a)");
  home.write("game/compat.lua", "if love.filesystem.getInfo then love.filesystem.getInfo(a) end");
  EXPECT_EQ(version_for("require 'lib.old'"), "11.5");
  EXPECT_EQ(version_for("require 'compat' require 'things.hero'"), "0.8.0");
  EXPECT_EQ(version_for("require('things/' .. name)"), "0.8.0");
}

TEST_F(UndeclaredGame, TheChoiceIsSaidOnceAndCanBeOverridden) {
  EXPECT_THAT(play_with("love.graphics.drawq(a)").errors,
              testing::MatchesRegex("[^\n]*running it as 0.8, as main.lua calls love.graphics.drawq[^\n]*\n"));
  const TempFolder::Outcome outcome = play_with("love.graphics.drawq(a)", "--frames 1 --love-version 11");
  EXPECT_EQ(outcome.out + outcome.errors, "11.5");
}

TEST_F(UndeclaredGame, ConfMayUseScreenBeforeItDeclaresOrWithoutDeclaring) {
  constexpr const char* main = "io.write(love['_version'], ' ', love.graphics.getWidth())";
  home.write("game/conf.lua", "function love.conf(t) t.screen.width = 640 t.version = 072 end");
  EXPECT_EQ(printed(main), "0.7.2 640");
  home.write("game/conf.lua", "function love.conf(t) t.screen.width = 640 end");
  EXPECT_EQ(printed(main), "0.8.0 640");
  home.write("game/conf.lua", "function love.conf(t) t.screen = t.screen or t.window t.screen.width = 640 end");
  EXPECT_EQ(printed(main), "11.5 640");
}

TEST_F(UndeclaredGame, AReplayRunsAsItWasRecordedWhateverTheCodeNowShows) {
  const auto replayed = [this] { return home.run("coinop --headless --replay run.txt").out; };
  play_with("love.graphics.drawq(a)", "--frames 2 --record run.txt");
  EXPECT_EQ(version_for(""), "11.5");
  EXPECT_EQ(replayed(), "0.8.0");

  // This is also what a recording from before versions were found looks like.
  play_with("", "--frames 2 --record run.txt");
  EXPECT_EQ(version_for("love.graphics.drawq(a)"), "0.8.0");
  EXPECT_EQ(replayed(), "11.5");
  home.write("game/conf.lua", "function love.conf(t) t.version = '0.8.0' end");
  EXPECT_EQ(replayed(), "0.9.2");
  play_with("", "--frames 2 --record run.txt");
  EXPECT_EQ(replayed(), "0.8.0");
}

TEST_F(UndeclaredGame, ACallThatOnlyTwelveHasShowsThatVersion) {
  for (const char* code : {"love.filesystem.getInfo(a) love.graphics.newTextBatch(font)",
                           "local m = love.math m.simplexNoise(1)", "love.filesystem.openFile 'a'"})
    EXPECT_EQ(version_for(code), "12.0") << code;
}

TEST_F(UndeclaredGame, AGameThatCanDoWithoutTwelveStaysOnEleven) {
  for (const char* guard : {"is_new = love.getVersion() > 11", "is_new = love._version_major > 11",
                            "is_new = love.graphics.setStencilMode ~= nil", "is_new = love.graphics['newTextBatch']",
                            "is_new = love.sensor", "pcall(function() love.math.perlinNoise(1) end)",
                            "function love.graphics.newTextBatch() end", "extras = { newTextBatch = newText }"}) {
    home.write("game/lib/compat.lua", guard);
    const TempFolder::Outcome outcome = play_with("require 'lib.compat' love.graphics.newTextBatch(font)");
    EXPECT_EQ(outcome.out + outcome.errors, "11.5") << guard;
  }
  home.write("game/lib/compat.lua", "love.graphics.newTextBatch(font)");
  EXPECT_EQ(version_for("require 'lib.compat' window:focus() mine.math.simplexNoise(1) -- love.event.restart()"),
            "11.5");
  for (const char* conf : {"is_new = t.graphics ~= nil", "t.version = '11.5'"}) {
    home.write("game/conf.lua", "function love.conf(t) " + std::string(conf) + " end");
    EXPECT_EQ(version_for("love.graphics.newTextBatch(font)"), "11.5") << conf;
  }
}

TEST_F(UndeclaredGame, TheChoiceOfTwelveIsSaidAndRecorded) {
  EXPECT_THAT(play_with("love.event.restart()", "--frames 2 --record run.txt").errors,
              HasSubstr("running it as 12, as main.lua calls love.event.restart"));
  EXPECT_EQ(play_with("love.event.restart()", "--frames 1 --love-version 11").out, "11.5");
  EXPECT_EQ(version_for(""), "11.5");
  EXPECT_EQ(home.run("coinop --headless --replay run.txt").out, "12.0");
}

TEST_F(UndeclaredGame, APackedGameChoosesTheSame) {
  home.write("game/things/hero.lua", "love.mouse.isDown('l')");
  EXPECT_EQ(version_for("require 'things.hero'"), "0.9.2");
  EXPECT_EQ(home.run("coinop pack game -o game.love").status, 0);
  EXPECT_EQ(home.run("coinop game.love --headless --frames 1").out, "0.9.2");
}

}  // namespace
}  // namespace coinop
