#include <array>
#include <set>

#include "invaders/invaders.hpp"
#include "support/pictures.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

constexpr int until_the_gunner_arrives = 128;

TEST(Invaders, OpensOnItsTitle) { EXPECT_EQ(Driver(invaders::program()).scene(), "title"); }

TEST(Invaders, EachControlWorksByKeyboardAndPad) {
  using Buttons = std::array<Button, 4>;
  for (const auto& [start, left, right, fire] :
       {Buttons{Key::enter, Key::left, Key::right, Key::space}, Buttons{Key::space, Key::a, Key::d, Key::x},
        Buttons{Pad::start, Pad::left, Pad::right, Pad::a},
        Buttons{Pad::a, Pad::stick_left, Pad::stick_right, Pad::right_trigger}}) {
    Driver driver(invaders::program());
    driver.tap(start);
    driver.step(until_the_gunner_arrives);
    driver.tap({left, left, left, right, fire});
    driver.step(30);
    EXPECT_EQ(driver.report()["gunner_x"].number(), 110);
    EXPECT_EQ(driver.report()["score"].integer(), 10);
  }
}

TEST(Invaders, AHeldButtonFiresOnce) {
  Driver driver(invaders::program());
  driver.tap(Key::enter);
  driver.step(until_the_gunner_arrives);
  driver.press(Key::space);
  driver.step(300);
  EXPECT_EQ(driver.report()["invaders"].integer(), 54);
}

TEST(Invaders, AnIdlePlayerLoses) {
  Driver driver(invaders::program());
  driver.tap(Key::enter);
  EXPECT_TRUE(driver.wait_until([&] { return driver.scene() == "game_over"; }, 20'000));
  EXPECT_EQ(driver.report()["score"].integer(), 0);
}

TEST(Invaders, TheBotWinsAWaveAndPlaysDifferentlyByTheSeed) {
  std::set<std::int64_t> frames;
  for (const std::uint64_t seed : {1, 2, 3}) {
    Driver driver(invaders::program(), {.seed = seed});
    driver.autoplay(200);
    while (driver.report()["wave"].integer() == 1 && driver.scene() == "play") driver.autoplay();
    EXPECT_EQ(driver.report()["wave"].integer(), 2);
    EXPECT_GE(driver.report()["score"].integer(), 990);
    frames.insert(driver.frame());
  }
  EXPECT_GT(frames.size(), 1U);
}

TEST(Invaders, LooksAsItDid) {
  Driver driver(invaders::program());
  driver.autoplay(900);
  const Bitmap picture = driver.screenshot(Size{400, 300});
  EXPECT_TRUE(matches_golden(picture, "games/invaders/play"));
}

}  // namespace
}  // namespace coinop
