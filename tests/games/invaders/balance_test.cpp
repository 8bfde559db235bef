// How hard the game is, by how far bots of each skill get. docs/games/invaders.md has the figures.
#include "invaders/invaders.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

struct InvadersOutcome {
  std::int64_t score = 0;
  std::int64_t wave = 0;
  std::int64_t seconds = 0;
};

// Plays a game to its end, or until it reaches `last_wave`. `play` runs a few frames of it.
InvadersOutcome invaders_outcome(const SessionOptions& options, Callback<void(Driver&)> play, int last_wave = 99) {
  Driver driver(invaders::program(), options);
  driver.tap(Key::enter);
  while (driver.scene() == "play" && driver.report()["wave"].integer() < last_wave) play(driver);
  const Data values = driver.report();
  return {values["score"].integer(), values["wave"].integer(), driver.frame() / updates_per_second};
}

// In steps too short for the bot to leave the game over screen.
constexpr auto invaders_by_bot = [](Driver& driver) { driver.autoplay(20); };

TEST(InvadersBalance, AnIdleGunnerIsNotUnderTheAimedBombAndLastsHalfAMinute) {
  const InvadersOutcome idle = invaders_outcome({}, [](Driver& driver) { driver.step(20); });
  EXPECT_GT(idle.seconds, 30);
  EXPECT_EQ(idle.score, 0);
}

TEST(InvadersBalance, ABlindSweepLosesEarly) {
  for (const int sweep : {60, 110, 170}) {
    const InvadersOutcome blind = invaders_outcome({}, [sweep](Driver& driver) {
      const bool rightwards = driver.frame() / sweep % 2 == 0;
      driver.release(rightwards ? Key::left : Key::right);
      driver.press(rightwards ? Key::right : Key::left);
      driver.tap(Key::space);
      driver.step(8);
    });
    EXPECT_LE(blind.wave, 2) << sweep;
    EXPECT_LT(blind.score, 1500) << sweep;
  }
}

TEST(InvadersBalance, BetterPlayGetsFartherAndANoviceLastsHalfAMinute) {
  std::int64_t worse = 0;
  for (const Skill& skill : {Skill::novice, Skill::regular, Skill::expert}) {
    std::int64_t total = 0;
    for (const std::uint64_t seed : {1, 2, 3, 4, 5}) {
      const InvadersOutcome outcome = invaders_outcome({.seed = seed, .skill = skill}, invaders_by_bot, 10);
      EXPECT_GT(outcome.seconds, 30) << skill.reaction << ", seed " << seed;
      total += outcome.score;
    }
    EXPECT_GT(total, worse * 6 / 5) << skill.reaction;
    worse = total;
  }
}

// The tenth wave starts as the second did.
TEST(InvadersBalance, TheBotWithoutLimitsClearsAllNineWaves) {
  for (const std::uint64_t seed : {1, 2})
    EXPECT_EQ(invaders_outcome({.seed = seed}, invaders_by_bot, 10).wave, 10) << seed;
}

}  // namespace
}  // namespace coinop
