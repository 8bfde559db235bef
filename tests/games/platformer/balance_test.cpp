// How far each kind of player gets, and how loud the game is.
#include "games/platformer/playing.hpp"
#include "support/loudness.hpp"

namespace platformer {
namespace {

using coinop::Skill;
using PlatformerBalance = Playing;

TEST_F(PlatformerBalance, BlindPlayClearsNoLevelPastTheRoomAndSoonLosesItsLives) {
  int lost = 0;
  for (int level = 2; level <= level_count; ++level) {
    const Stage start(shipped(level));
    for (const int rhythm : {35, 70}) {
      Stage run = start;
      for (int update = 0; update < 60 * 60 && run.respawns() < first_lives; ++update) {
        run.update({.walk = 1, .jump = update % rhythm < rhythm * 2 / 3});
        ASSERT_NE(run.state(), Stage::State::cleared) << level << " " << rhythm;
        if (run.state() == Stage::State::lost) run.respawn();
      }
      lost += run.respawns() == first_lives ? 1 : 0;
    }
  }
  // Elsewhere it is stuck at a box or a wall.
  EXPECT_GE(lost, 12);
}

TEST_F(PlatformerBalance, ANoviceSurvivesTheFirstHalfMinuteAndSeldomLosesALifeInIt) {
  int lives_lost = 0;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Driver driver(program(), {.seed = seed, .skill = Skill::novice});
    driver.tap(Key::enter);
    driver.autoplay(30 * 60);
    EXPECT_EQ(driver.scene(), "play") << seed;
    EXPECT_EQ(number(driver, "level"), 2) << seed;
    lives_lost += first_lives - number(driver, "lives");
  }
  EXPECT_LE(lives_lost, 3);
}

TEST_F(PlatformerBalance, BetterPlayGetsFartherAndScoresMoreInTheSameTime) {
  struct Result {
    int levels = 0;
    int score = 0;
  };
  const auto play = [](const Skill& skill) {
    Result total;
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
      Driver driver(program(), {.seed = seed, .saves = with_level_reached({}, 6), .skill = skill});
      driver.tap(Key::enter);
      while (driver.scene() == "play" && driver.frame() < 14'400) driver.autoplay(60);
      total = {total.levels + number(driver, "level"), total.score + number(driver, "score")};
    }
    return total;
  };
  const Result novice = play(Skill::novice);
  const Result expert = play(Skill::expert);
  EXPECT_LT(novice.levels, expert.levels);
  EXPECT_LT(novice.score, expert.score * 9 / 10);
}

TEST_F(PlatformerBalance, EachWorldAndTheOwlAreAtTheStandardLoudness) {
  for (const int level : {2, 5, 9, 13, 16}) {
    EXPECT_THAT(loudness_of(program(), 20, {.saves = with_level_reached({}, level)}), coinop::has_standard_loudness())
        << level;
  }
}

}  // namespace
}  // namespace platformer
