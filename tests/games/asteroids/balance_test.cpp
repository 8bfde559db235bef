// Whole rounds, played through ordinary input. Each way of playing prints its row of the table in
// docs/games/asteroids.md. BALANCE_SEEDS=11 plays as many seeds as that table was measured on.
#include <cstdlib>
#include <iostream>

#include "games/asteroids/playing.hpp"

namespace asteroids {
namespace {

using coinop::Key;
using coinop::Skill;

struct Ending {
  std::int64_t seconds = 0;
  std::int64_t wave = 0;
  std::int64_t score = 0;
};

struct PlayStyle {
  Skill skill{};
  std::vector<Key> held{};  // if there are any, the bot does not play
  std::string mode = "arcade";
  int last_wave = 25;
  int seconds = 1800;
};

Ending play_round(const PlayStyle& style, int seed) {
  static const coinop::Program game = program();
  coinop::Driver driver(
      game, {.seed = static_cast<std::uint64_t>(seed), .saves = saves_in_mode(style.mode), .skill = style.skill});
  driver.tap(Key::enter);
  for (const Key key : style.held) driver.press(key);
  Ending ending;
  while (driver.scene() == "play" && ending.wave <= style.last_wave && ending.seconds < style.seconds) {
    // The cabinet's bot would leave the game-over screen after half a second.
    for (int third = 0; third < 3 && driver.scene() == "play"; ++third)
      style.held.empty() ? driver.autoplay(20) : driver.step(20);
    const coinop::Data values = driver.report();
    ending = {ending.seconds + 1, values["wave"].integer64(), values["score"].integer64()};
  }
  return ending;
}

Ending median_of(const std::string& name, const PlayStyle& style, int seeds) {
  if (const char* asked = std::getenv("BALANCE_SEEDS")) seeds = std::stoi(asked);
  std::vector<Ending> endings;
  for (int seed = 1; seed <= seeds; ++seed) endings.push_back(play_round(style, seed));
  std::cout << "| " << name;
  Ending median;
  for (const auto measure : {&Ending::wave, &Ending::seconds, &Ending::score}) {
    std::ranges::sort(endings, {}, measure);
    median.*measure = endings[endings.size() / 2].*measure;
    std::cout << " | " << median.*measure << " (" << endings.front().*measure << " to " << endings.back().*measure
              << ")";
  }
  std::cout << " |\n";
  return median;
}

TEST(AsteroidsBalance, BlindPlayLosesEarlyAndBetterPlayGetsFarther) {
  const Ending spinning = median_of("Spinning and firing", {.held = {Key::x, Key::left}}, 7);
  const Ending novice = median_of("Novice", {.skill = Skill::novice}, 7);
  const Ending regular = median_of("Regular", {.skill = Skill::regular}, 5);
  const Ending expert = median_of("Expert", {.skill = Skill::expert}, 3);
  EXPECT_LE(spinning.wave, 3);
  EXPECT_LT(spinning.score * 5, novice.score);
  EXPECT_GT(novice.wave, spinning.wave);
  EXPECT_GT(regular.wave, novice.wave);
  EXPECT_GT(expert.wave, regular.wave);
}

TEST(AsteroidsBalance, SpinningScoresAFractionOfWhatTheBotDoesInAMinute) {
  const Ending spinning = median_of("A minute of spinning", {.held = {Key::x, Key::left}, .seconds = 60}, 5);
  const Ending aiming = median_of("A minute of the bot", {.seconds = 60}, 5);
  EXPECT_LT(spinning.score * 5, aiming.score);
}

TEST(AsteroidsBalance, TheFirstWaveIsQuickEvenForANovice) {
  EXPECT_LE(median_of("Wave 1, novice", {.skill = Skill::novice, .last_wave = 1}, 5).seconds, 35);
  EXPECT_LE(median_of("Wave 1, no limits", {.last_wave = 1}, 5).seconds, 20);
}

TEST(AsteroidsBalance, ANoviceSurvivesHalfAMinuteInEveryMode) {
  for (const char* mode : {"tutorial", "arcade", "two_players"}) {
    for (int seed = 1; seed <= 6; ++seed)
      EXPECT_EQ(play_round({.skill = Skill::novice, .mode = mode, .seconds = 31}, seed).seconds, 31) << mode << seed;
  }
}

TEST(AsteroidsBalance, TheBotClearsEveryWrittenWaveAndBoss) {
  EXPECT_GT(median_of("No limits", {.last_wave = written_waves}, 1).wave, written_waves);
}

TEST(AsteroidsBalance, TwoBotsBeatTheFirstBossTogether) {
  EXPECT_GT(play_round({.mode = "two_players", .last_wave = waves_per_sector}, 1).wave, waves_per_sector);
}

}  // namespace
}  // namespace asteroids
