#include "love/lua_game.hpp"

namespace coinop {
namespace {

class LuaLayout : public LuaGame {
 protected:
  // The names of the keys in these places of a US keyboard, under that X11 layout.
  std::string names_under(const std::string& layout, const std::string& scancodes) {
    home.write("game/main.lua", "for place in ([[" + scancodes + R"lua(]]):gmatch("%S+") do
                                   io.write(love.keyboard.getKeyFromScancode(place), " ")
                                 end
                                 love.event.quit())lua");
    const TempFolder::Outcome outcome =
        home.run("xvfb-run --auto-servernum --server-args=-noreset sh -c 'setxkbmap " + layout + " && coinop game'");
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome.out;
  }
};

TEST_F(LuaLayout, AKeyOutsideAsciiNeverTakesAnotherKeysName) {
  EXPECT_EQ(names_under("de", "y - ; /"), "z unknown unknown - ");
  EXPECT_EQ(names_under("tr", "i '"), "unknown i ");
}

TEST_F(LuaLayout, ACyrillicLayoutKeepsTheLettersThatGamesMoveWith) {
  EXPECT_EQ(names_under("ru", "w a s d"), "w a s d ");
}

}  // namespace
}  // namespace coinop
