#include "love/lua_game.hpp"

namespace coinop {
namespace {

class LuaInput : public LuaGame {
 protected:
  // Each event that the game hears under this script, and then what `extra` prints. A replay must print the same.
  std::string heard(std::string_view script, const std::string& extra = "") {
    home.write("moves.txt", script);
    std::string text = printed(R"(
      for name in pairs(love.handlers) do
        love[name] = function(...)
          io.write(name)
          for _, value in ipairs({ ... }) do
            if type(value) ~= "userdata" then io.write(" ", tostring(value)) end
          end
          io.write("; ")
        end
      end
      love.quit = nil
    )" + extra,
                               "--frames 4 --input moves.txt --record run.rec");
    EXPECT_EQ(home.run("coinop --headless --replay run.rec").out, text);
    return text;
  }
};

TEST_F(LuaInput, KeysHaveScancodesAndRepeatOnlyWhenAsked) {
  EXPECT_EQ(heard("1 press a at 20\n1 repeat a at 20\n1 text \"é\"\n2 repeat a at 20\n2 press unknown at 128\n3 blur",
                  R"(function love.update()
                       love.keyboard.setKeyRepeat(love.keyboard.isDown("a") and love.keyboard.isScancodeDown("q"))
                     end)"),
            "keypressed a q false; textinput é; keypressed a q true; keypressed volumeup volumeup false; "
            "keyreleased a q; keyreleased volumeup volumeup; focus false; ");
}

TEST_F(LuaInput, TheMouseCountsClicksAndTravel) {
  EXPECT_EQ(heard("0 mouse 10 20\n1 press mouse2\n1 release mouse2\n2 press mouse2\n2 motion -30 1\n3 wheel 0 -1"),
            "mousemoved 10 20 0 0 false; mousepressed 10 20 2 false 1; mousereleased 10 20 2 false 1; "
            "mousepressed 10 20 2 false 2; mousemoved 0 21 -30 1 false; wheelmoved 0 -1; ");
}

TEST_F(LuaInput, AScriptedPadIsBothAJoystickAndAGamepad) {
  EXPECT_EQ(heard("1 press pad:dpup\n2 tilt pad:leftx- 0.5\n2 press pad:triggerleft\n3 disconnect pad1\n3 press pad:a"),
            "joystickadded; joystickhat 1 u; gamepadpressed dpup; joystickaxis 1 -0.5; gamepadaxis leftx -0.5; "
            "joystickaxis 3 1; gamepadaxis triggerleft 1; joystickremoved; ");
}

TEST_F(LuaInput, ATriggerNearEitherEndIsAtThatEnd) {
  EXPECT_EQ(heard("1 axis pad1 3 -0.984375\n2 axis pad1 3 -0.5\n3 axis pad1 3 0.984375"),
            "joystickadded; joystickaxis 3 -0.984375; joystickaxis 3 -0.5; gamepadaxis triggerleft 0.25; "
            "joystickaxis 3 0.984375; gamepadaxis triggerleft 1; ");
}

TEST_F(LuaInput, APlainJoystickBecomesAGamepadByTheGamesOwnMapping) {
  EXPECT_EQ(heard("0 connect pad1 \"2 4 0 1 2 3 0 " + std::string(32, '1') + ",Stick,\"\n1 button pad1 3 1",
                  R"(local stick = love.joystick.getJoysticks()[1]
                     io.write(stick:getName(), " ", tostring(stick:isGamepad()), "; ")
                     love.joystick.setGamepadMapping(stick:getGUID(), "start", "button", 3))"),
            "Stick false; joystickadded; joystickpressed 3; gamepadpressed start; ");
}

TEST_F(LuaInput, TheWindowAndFingersAreHeard) {
  EXPECT_EQ(heard("0 desktop 640 360\n1 resize 300 200\n1 leave\n1 hide\n2 touch 1 5 6 1\n3 touch 1 7 6 0",
                  "io.write(love.window.getDesktopDimensions(), '; ')"),
            "640; resize 300 200; mousefocus false; visible false; touchpressed 5 6 0 0 1; touchreleased 7 6 2 0 0; ");
}

TEST_F(LuaInput, WhatIsDroppedCanBeReadOrMounted) {
  home.write("folder/note.txt", "hello");
  EXPECT_EQ(heard("1 drop \"folder/note.txt\"\n2 drop \"folder\"",
                  R"(function love.filedropped(file) io.write(file:type(), " ", (file:read())) end
                     function love.directorydropped(path)
                       love.filesystem.mount(path, "gift")
                       io.write(" ", (love.filesystem.read("gift/note.txt")))
                     end)"),
            "DroppedFile hello hello");
}

TEST_F(LuaInput, ClosingGoesThroughLoveQuitWhichMayRefuse) {
  EXPECT_EQ(heard("1 close\n2 close", R"(local asked = 0
                                         function love.update() io.write("u") end
                                         function love.quit() asked = asked + 1 io.write("q") return asked < 2 end)"),
            "uquq");
}

TEST_F(LuaInput, WaitingForAnEventLetsFramesPass) {
  EXPECT_EQ(heard("2 press x", "io.write(love.event.wait(), ' ', love.timer.getTime() * 60)"), "keypressed 2");
}

TEST_F(LuaGame, TextInputIsOnAtEachStartAndFollowsSetTextInput) {
  home.write("game/main.lua", R"(
    local ffi = require("ffi")
    ffi.cdef("int SDL_IsTextInputActive(void);")
    function love.update()
      io.write(ffi.C.SDL_IsTextInputActive())
      love.keyboard.setTextInput(false)
      io.write(ffi.C.SDL_IsTextInputActive())
      love.event.quit(love.filesystem.getInfo("restarted") and 0 or "restart")
      love.filesystem.write("restarted", "")
    end)");
  EXPECT_EQ(home.run("SDL_VIDEODRIVER=offscreen coinop game").out, "1010");
}

TEST_F(LuaGame, TheRealWindowFollowsTheGameAndTheGameFollowsIt) {
  const TempFolder::Outcome outcome =
      home.run("xvfb-run --auto-servernum sh '" SOURCE_DIR "/tests/love/play_by_hand.sh'");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
}

}  // namespace
}  // namespace coinop
