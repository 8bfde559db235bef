#include <array>

#include "submarine/submarine.hpp"
#include "support/pictures.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

TEST(Submarine, EachControlWorksByKeyboardAndPad) {
  using Buttons = std::array<Button, 6>;
  for (const auto& [start, right, down, left, up, fire] :
       {Buttons{Key::enter, Key::right, Key::down, Key::left, Key::up, Key::space},
        Buttons{Key::enter, Key::d, Key::s, Key::a, Key::w, Key::x},
        Buttons{Pad::start, Pad::stick_right, Pad::down, Pad::left, Pad::stick_up, Pad::a}}) {
    Driver driver(submarine::program());
    EXPECT_EQ(driver.scene(), "title");
    driver.tap({start, right, right, right, down, down, left, up, fire});
    const Data values = driver.report();
    EXPECT_NEAR(values["sub"]["x"].number(), 32 + 2 * 200.0 / 60, 1e-3);
    EXPECT_NEAR(values["sub"]["y"].number(), 32 + 200.0 / 60, 1e-3);
    EXPECT_EQ(values["torpedoes"].integer(), 1);
  }
}

TEST(Submarine, ItsBotBeatsTheFirstBossFromTheTitle) {
  Driver driver(submarine::program());
  driver.autoplay(60);
  while (driver.scene() == "play" && driver.report()["wave"].integer() < 5 && driver.frame() < 20'000)
    driver.autoplay(60);
  EXPECT_EQ(driver.report()["wave"].integer(), 5);
}

TEST(Submarine, ALaterWaveIsForPracticeAndLeavesNoScore) {
  for (const auto& [wave, saved] : {std::pair(1, true), {3, false}}) {
    const TempFolder temp;
    Driver driver(submarine::program(), {.saves = Saves(temp.path()), .args = {"--wave", std::to_string(wave)}});
    driver.autoplay(600);
    EXPECT_EQ(driver.report()["wave"].integer(), wave);
    EXPECT_GT(driver.report()["score"].integer(), 0);
    driver.session().finish();
    EXPECT_EQ(std::ranges::count(temp.list(), "scores.json") == 1, saved);
  }
}

TEST(Submarine, RefusesAWrongOption) {
  using Args = std::vector<std::string>;
  for (const Args& args : {Args{"--wave"}, Args{"--wave", "0"}, Args{"--wave", "100"}, Args{"--wave", "2x"},
                           Args{"--wave", ""}, Args{"--level", "2"}}) {
    EXPECT_THAT(failure([&] { const Driver driver(submarine::program(), {.args = args}); }),
                testing::MatchesRegex("input: .*--wave.*"));
  }
}

TEST(Submarine, LooksAsItShould) {
  Driver driver(submarine::program(), {.args = {"--wave", "2"}});
  driver.autoplay(600);
  const Bitmap picture = driver.screenshot(Size{400, 300});
  EXPECT_TRUE(matches_golden(picture, "games/submarine/golden/play"));
}

}  // namespace
}  // namespace coinop
