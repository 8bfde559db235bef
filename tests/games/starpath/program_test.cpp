#include "arcade/arcade.hpp"
#include "hub_support.hpp"
#include "support/loudness.hpp"
#include "support/pictures.hpp"

namespace starpath::hub_test {
namespace {

TEST(StarpathProgram, IsPlayedFromTheArcadeAndQuitsBackToIt) {
  const TempFolder temp;
  Driver driver(arcade::program({program()}), {.saves = Saves(temp.path())});
  EXPECT_THAT(temp.list(), IsEmpty());
  for (const char* screen : {"title", "console", "play"}) {
    driver.tap(Pad::a);
    driver.step(40);
    EXPECT_EQ(driver.scene(), screen);
  }
  driver.tap({Pad::start, Pad::up, Pad::a});
  for (int press = 0; press < 3; ++press) {
    driver.step(40);
    driver.tap(Pad::b);
  }
  EXPECT_EQ(driver.scene(), "arcade");
  EXPECT_THAT(temp.list("starpath"), testing::Contains("career.json"));
}

TEST(StarpathProgram, IsAsLoudAsTheOtherGames) {
  EXPECT_THAT(loudness_of(program(), 45, {.seed = 1}), has_standard_loudness());
  const Saves late = saves_with({{"best_round", 9}});
  EXPECT_THAT(loudness_of(program(), 40, {.seed = 1, .saves = late, .args = {"--round", "5"}}),
              has_standard_loudness());
}

TEST(StarpathProgram, ShowsTheTree) {
  Visitor visitor(saves_with({{"skill_points", 12}}));
  visitor.enter("tree");
  visitor.choose({Key::right, Key::right, Key::right, Key::enter, Key::right});
  const Bitmap picture = visitor.screenshot(Size{480, 270});
  EXPECT_TRUE(matches_golden(picture, "games/golden/starpath_tree"));
}

}  // namespace
}  // namespace starpath::hub_test
