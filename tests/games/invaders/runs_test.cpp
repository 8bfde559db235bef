#include "invaders/invaders.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

// Scores a little, loses, and stops at the game over screen's menu. Returns the round's last values.
Data lose_at_invaders(Driver& driver) {
  driver.autoplay(900);
  EXPECT_TRUE(driver.wait_until([&] { return driver.scene() == "game_over"; }, 30'000));
  Data values = driver.report();
  driver.step(30);
  while (driver.session().wants_plain_text()) driver.tap(Key::enter);
  return values;
}

TEST(InvadersRuns, AWatchedRunEndsAsItDidInEachModeAndOnTheDay) {
  // On the title screen, Z does nothing, Right and Left choose the other modes, and Down the daily run.
  for (const Key key : {Key::z, Key::right, Key::left, Key::down}) {
    Driver driver(invaders::program(), {.seed = 3, .time = 1'900'000'000});
    driver.tap({key, Key::enter});
    EXPECT_EQ(driver.report()["invaders"].integer(), key == Key::down ? 45 : 55);
    const Data played = lose_at_invaders(driver);
    ASSERT_GT(played["score"].integer(), 0);
    driver.tap({Key::down, Key::down, Key::enter});
    ASSERT_EQ(driver.scene(), "watch");
    driver.tap({Key::right, Key::right, Key::right, Key::right});
    ASSERT_TRUE(driver.wait_until([&] { return driver.report()["has_ended"].boolean(); }, 10'000));
    const Data watched = driver.report();
    EXPECT_EQ(watched.find("differs_at"), nullptr);
    for (const char* name : {"score", "player", "invaders", "gunner_x"})
      EXPECT_EQ(watched[name].json(), played[name].json()) << name;
  }
}

}  // namespace
}  // namespace coinop
