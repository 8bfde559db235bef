// The campaign's balance, measured through the title screen and the keys. docs/games/submarine.md has more seeds.
#include <set>

#include "submarine/submarine.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

class SubmarineBalance : public testing::Test {
 protected:
  Driver start(std::uint64_t seed, Skill skill = {}, int wave = 1) {
    Driver driver(submarine::program(),
                  {.seed = seed, .args = {"--wave", std::to_string(wave)}, .assets = &assets, .skill = skill});
    driver.tap(Key::enter);
    return driver;
  }
  static int value(const Driver& driver, const char* name) { return static_cast<int>(driver.report()[name].integer()); }
  static void play_to(Driver& driver, int wave) {
    while (driver.scene() == "play" && value(driver, "wave") < wave && driver.frame() < 60'000) driver.autoplay(60);
  }

  Assets assets{"assets/submarine"};
};

TEST_F(SubmarineBalance, ABlindSweepReachesTheFirstBossOnAtMostAQuarterOfSeeds) {
  // The updates for which it holds Down, and then Up. 150 is the whole depth, and 1 as good as staying put.
  for (const int stroke : {150, 1, 40, 90, 240}) {
    int reached = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      Driver driver = start(seed);
      driver.press(Key::x);
      while (driver.scene() == "play" && value(driver, "wave") < 4) {
        for (int frames = 0; frames < 60; frames += 2 * stroke) {
          for (const Key key : {Key::down, Key::up}) {
            driver.press(key);
            driver.step(stroke);
            driver.release(key);
          }
        }
      }
      reached += value(driver, "wave") >= 4 ? 1 : 0;
    }
    EXPECT_LE(reached, 2) << stroke;
  }
}

TEST_F(SubmarineBalance, ANewcomerSurvivesTheFirstHalfMinute) {
  int lost = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Driver driver = start(seed, Skill::novice);
    driver.autoplay(30 * 60);
    EXPECT_EQ(driver.scene(), "play");
    lost += 3 - value(driver, "lives");
  }
  EXPECT_LE(lost, 3);
}

TEST_F(SubmarineBalance, BetterPlayGetsFartherThroughTheThirdDive) {
  const auto waves_and_lives = [this](Skill skill) {
    int sum = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      Driver driver = start(seed, skill, 9);
      play_to(driver, 13);
      sum += value(driver, "wave") + value(driver, "lives");
    }
    return sum;
  };
  const int regular = waves_and_lives(Skill::regular);
  EXPECT_LT(waves_and_lives(Skill::novice), regular);
  EXPECT_LE(regular, waves_and_lives(Skill::expert));
}

TEST_F(SubmarineBalance, TheBotBeatsEveryBossAndSeesTheEnding) {
  for (std::uint64_t seed = 0; seed < 2; ++seed) {
    Driver driver = start(seed);
    // Hashing draws the frame, so a picture that is missing from any dive would throw.
    std::set<std::uint64_t> frames;
    for (; driver.scene() == "play" && driver.frame() < 60'000; driver.autoplay(60))
      frames.insert(driver.session().hash());
    EXPECT_GT(frames.size(), 8 * 60) << "the campaign lasts over eight minutes";
    EXPECT_EQ(driver.scene(), "game_over");
    EXPECT_EQ(value(driver, "wave"), 16);
    EXPECT_GT(value(driver, "lives"), 0) << "a round that ends with lives left has been won";
  }
}

}  // namespace
}  // namespace coinop
