#include "allocations/rig.hpp"
#include "catalogue.hpp"

namespace coinop {
namespace {

class GameAllocations : public testing::TestWithParam<Program> {
 protected:
  Rig rig{GetParam()};
};

// Play is never wholly steady: a list outgrows its record, a letter is first drawn, a level loads. But an allocation
// for each frame, shot, sound or query would leave no long stretch without one.
TEST_P(GameAllocations, PlayHasLongStretchesWithNoneByTheFramework) {
  constexpr int frames = 900;
  rig.skim(1800);
  ASSERT_EQ(rig.driver.scene(), "play");
  Tally total;
  int stretch = 0;
  int longest = 0;
  int unsteady = 0;
  for (int frame = 0; frame < frames; ++frame) {
    // A bot may plan on copies of its world, which is no part of a player's frame.
    rig.session.autoplay();
    const Tally tally = tally_allocations([this] { rig.frame(); });
    total.framework += tally.framework;
    total.game += tally.game;
    total.culprits += tally.culprits;
    unsteady += tally.framework > 0 ? 1 : 0;
    stretch = tally.framework > 0 ? 0 : stretch + 1;
    longest = std::max(longest, stretch);
  }
  record_for_bench(GetParam().config().title + ", in play", frames, frames - unsteady, total);
  EXPECT_GE(longest, updates_per_second) << total.culprits;
  EXPECT_LE(unsteady, 30) << total.culprits;
}

TEST_P(GameAllocations, ThePauseMenuMakesNoneByTheFramework) {
  while (rig.driver.scene() != "play" && rig.session.frame() < 3600) rig.skim(60);
  rig.driver.tap(Key::escape);
  ASSERT_EQ(rig.driver.scene(), "pause");
  rig.run(5);
  const Tally tally = tally_allocations([this] { rig.run(30); });
  EXPECT_EQ(tally.framework, 0) << tally.culprits;
}

TEST(Allocations, NoScreenOfStarpathsHubMakesAnyByTheFramework) {
  Rig rig(starpath::program());
  const auto visit = [&rig](std::initializer_list<Button> buttons, const std::string& screen) {
    rig.driver.tap(buttons);
    rig.driver.step(240);
    rig.run(5);
    EXPECT_EQ(rig.driver.scene(), screen);
    const Tally tally = tally_allocations([&rig] { rig.run(10); });
    EXPECT_EQ(tally.framework, 0) << screen << "\n" << tally.culprits;
  };
  visit({}, "title");
  visit({Key::enter}, "console");
  visit({Key::right, Key::enter}, "tree");
  visit({Key::escape}, "console");
  visit({Key::right, Key::right, Key::enter}, "ships");
}

INSTANTIATE_TEST_SUITE_P(All, GameAllocations, testing::ValuesIn(arcade::catalogue()),
                         [](const auto& game) { return game.param.config().name; });

}  // namespace
}  // namespace coinop
