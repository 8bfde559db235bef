#include "love/lua_game.hpp"

namespace coinop {
namespace {

TEST_F(LuaGame, LoadsUpdatesAndCannotRefuseTheEndOfItsFrames) {
  EXPECT_EQ(printed(R"(function love.load(args) io.write(args[1]) end
                       function love.update() io.write(" update") end
                       function love.quit() io.write(" quit") return true end)",
                    "--frames 2 -- first"),
            "first update update quit");
}

TEST_F(LuaGame, AnErrorNamesTheFileAndLineAndExitsWithOne) {
  const TempFolder::Outcome outcome = play("function love.draw()\n  local x = nil + 1\nend");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("main.lua:2: attempt to perform arithmetic"));
  EXPECT_THAT(outcome.errors, HasSubstr("stack traceback"));
}

TEST_F(LuaGame, ASyntaxErrorShowsItsLineAndWhatRequiredTheFile) {
  const TempFolder::Outcome outcome = play("local a = 1\r\n\tlocal b = = 2 \r\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.errors, "error: Syntax error: main.lua:2: unexpected symbol near '='\n  2 | local b = = 2\n");
  home.write("game/lib/ship.lua", "return {1 2}");
  EXPECT_EQ(play("\nrequire 'lib.ship'").errors,
            "error: Syntax error: lib/ship.lua:1: '}' expected near '2'\n  1 | return {1 2}\n"
            "stack traceback:\n\t[C]: in function 'require'\n\tmain.lua:2: in main chunk\n");
  EXPECT_THAT(play("if true then\n").errors, testing::EndsWith("(to close 'if' at line 1) near '<eof>'\n"));
}

TEST_F(LuaGame, ItsQuitCodeIsPassedOn) {
  EXPECT_EQ(play("function love.run() return function() return 7 end end").status, 7);
}

TEST_F(LuaGame, ARestartKeepsItsSavesAndNothingElse) {
  const TempFolder::Outcome outcome = play(R"(io.write(tostring(mark), " ")
                                              mark = true
                                              love.event.quit(love.filesystem.getInfo("once") and 4 or "restart")
                                              love.filesystem.write("once", ""))");
  EXPECT_EQ(outcome.out, "nil nil ");
  EXPECT_EQ(outcome.status, 4);
}

TEST_F(LuaGame, TimeIsVirtualButABusyWaitStillEnds) {
  EXPECT_EQ(printed(R"(function love.update(dt)
                         love.timer.sleep(0.02)
                         io.write(dt * 60, " ", love.timer.getTime() * 60, "; ")
                         love.timer.sleep(1000)
                       end
                       function love.quit() while love.timer.getTime() < 2 do end end)"),
            "1 0; 1 1; 1 2; ");
}

TEST_F(LuaGame, TheClockShowsALongSleepThatTakesNoRealTime) {
  EXPECT_EQ(printed(R"(function love.update(dt)
                         local start = love.timer.getTime()
                         love.timer.sleep(1000)
                         io.write(dt * 60, (" %.3f; "):format(love.timer.getTime() - start))
                       end)"),
            "1 1000.000; 1 1000.000; 1 1000.000; ");
}

TEST_F(LuaGame, ItsOwnErrorHandlerRunsWhereTheErrorWas) {
  const TempFolder::Outcome outcome = play(R"(function love.update() error("ouch") end
    function love.errhand(message)
      io.write(message, " ", debug.traceback():match("in function 'update'"))
      return function() return 5 end
    end)");
  EXPECT_EQ(outcome.out, "main.lua:1: ouch in function 'update'");
  EXPECT_EQ(outcome.status, 5);
}

TEST_F(LuaGame, AnErrorIsReportedWhateverTheGameHasBroken) {
  for (const char* main : {"debug, type, tostring, io = true, 1, 2, 3 error('ouch')",
                           "function love.errorhandler() error('again') end error('ouch')",
                           "function love.errorhandler() return function() end end error('ouch')",
                           "function love.errorhandler() return function() return 0 end end error('ouch')",
                           "error(setmetatable({}, { __tostring = function() return 'ouch' end }))"}) {
    const TempFolder::Outcome outcome = play(main);
    EXPECT_EQ(outcome.status, 1) << main;
    EXPECT_THAT(outcome.errors, HasSubstr("ouch")) << main;
  }
  const std::string overflow = play("local function deep() return 1 + deep() end deep()").errors;
  EXPECT_THAT(overflow, HasSubstr("stack overflow"));
  EXPECT_THAT(overflow, testing::EndsWith("main.lua:1: in main chunk\n"));
}

TEST_F(LuaGame, ConfMayRequireAndTurnOffTheWindowAndModules) {
  home.write("game/off.lua", "return false");
  home.write("game/conf.lua", "function love.conf(t) t.window = require('off') t.modules.timer = false end");
  EXPECT_EQ(printed("function love.update(dt) print(dt, love.timer, love.window.isOpen()) end", "--frames 1"),
            "0\tnil\tfalse\n");
}

TEST_F(LuaGame, TimeoutStopsACompiledLoopAndNamesItsLine) {
  const TempFolder::Outcome outcome = play("function love.load()\n  while true do end\nend", "--timeout 5");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("--timeout stopped the run after 5 s, in frame 0\n\tmain.lua:2"));
}

TEST_F(LuaGame, TimeoutLeavesNoTemporarySavesBehind) {
  home.write("game/main.lua", "assert(love.filesystem.write('save', 'x')) print('saved') while true do end");
  const TempFolder::Outcome outcome =
      home.run("mkdir temp; TMPDIR=$PWD/temp coinop game --headless --timeout 5; ls -A temp");
  EXPECT_EQ(outcome.out, "saved\n");
}

TEST_F(LuaGame, TimeoutStopsAGameInCppToo) {
  const TempFolder::Outcome outcome = home.run("coinop asteroids --headless --timeout 0.2");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("--timeout stopped the run after 0.2 s"));
  EXPECT_EQ(home.run("coinop asteroids --headless --timeout nan").status, 2);
}

TEST_F(LuaGame, OpenUrlUsesNoShellAndNothingAtAllWhenHeadless) {
  home.write("bin/xdg-open", "#!/bin/sh\nprintf '%s|' \"$@\" >\"$HOME/opened\"\n");
  home.write("game/main.lua", "assert(not love.system.openURL('--help')) love.system.openURL('a b; $(c)')");
  const std::string game =
      "chmod +x bin/xdg-open && PATH=$PWD/bin:$PATH SDL_VIDEODRIVER=offscreen coinop game --frames 1";
  EXPECT_EQ(home.run(game + " --headless").status, 0);
  EXPECT_THAT(home.list(), Not(testing::Contains("opened")));
  EXPECT_EQ(home.run(game + " && timeout 60 sh -c 'until [ -s opened ]; do sleep 0.05; done'").status, 0);
  EXPECT_EQ(home.read("opened"), "a b; $(c)|");
}

TEST_F(LuaGame, AWindowWithNoDisplayIsDrawnToItsFarCornerAtEachSize) {
  home.write("game/main.lua", R"(
    local modes, frame = { { 1280, 720 }, { 300, 200 }, { 300, 200, { fullscreen = true } }, { 900, 1000 } }, 0
    function love.visible(is_visible) assert(is_visible) end
    function love.update() if frame % 10 == 0 then love.window.setMode(unpack(modes[frame / 10 + 1])) end end
    function love.draw()
      love.graphics.clear(0, 1, 0)
      frame = frame + 1
      if frame % 10 ~= 9 then return end
      love.graphics.captureScreenshot(function(image)
        print(image:getWidth(), (select(2, image:getPixel(image:getWidth() - 1, 0))))
      end)
    end)");
  EXPECT_EQ(home.run("SDL_VIDEODRIVER=offscreen coinop game --frames 40").out, "1280\t1\n300\t1\n1024\t1\n900\t1\n");
}

// A function's fast path is written at its first call.
TEST_F(LuaGame, FirstCallsNeedNoneOfLuasLibraries) {
  home.write("game/main.lua", R"(
    local g, write, exit, pairs = love.graphics, io.write, os.exit, pairs
    for _, library in pairs({ string, table, math, debug, (require("ffi")), _G }) do
      for name in pairs(library) do library[name] = nil end
    end
    g.setColor({ 1, 0.5, 0 })
    g.scale(2)
    g.polygon("fill", 0, 0, 4, 0, 4, 4)
    g.print(12)
    g.setLineStyle("rough")
    write(g.getLineStyle(), g.transformPoint(3, 4))
    exit(0))");
  EXPECT_EQ(home.run("coinop game --headless --frames 1").out, "rough68");
}

TEST_F(LuaGame, AFolderWithNoMainIsRefused) {
  home.write("empty/readme.txt", "");
  const TempFolder::Outcome outcome = home.run("coinop empty --headless");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("empty: there is no main.lua"));
}

}  // namespace
}  // namespace coinop
