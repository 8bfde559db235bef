// A saved run that is dropped on the arcade's menu.
#include "arcade/arcade.hpp"
#include "kit/gleaner.hpp"

namespace coinop {
namespace {

TEST(ArcadeRuns, ADroppedRunOpensInItsGameAndAnyOtherFileLeavesTheMenu) {
  const TempFolder temp;
  Driver player(gleaner_program(), {.saves = Saves(temp.path())});
  player.tap({Key::enter, Key::x, Key::l});
  Driver driver(arcade::program({gleaner_program()}));
  for (const auto& [file, scene] :
       {std::pair<std::string, const char*>("scores.json", "arcade"), {"runs/" + temp.list("runs").at(0), "run"}}) {
    driver.send({.kind = Event::Kind::drop, .detail = temp.path(file)});
    driver.step(2);
    EXPECT_EQ(driver.scene(), scene);
  }
}

}  // namespace
}  // namespace coinop
