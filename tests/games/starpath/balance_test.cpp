// Whole flights, by blind play and by the bot at each skill. docs/games/starpath.md has the figures.
#include <map>

#include "hub_support.hpp"
#include "starpath/hub/shopper.hpp"
#include "starpath/stage/field.hpp"
#include "starpath/stage/pilot.hpp"

namespace starpath::hub_test {
namespace {

// With the room for nodes of a pilot who lacks only the last key.
Loadout built(const SkillTree::Build& build, int points) {
  Loadout loadout = outfit(shipped().rules, shipped().tree, build, points, key_count - 1);
  loadout.keys = 0;
  return loadout;
}

// Until the wreck, or the end of `last_round`.
Outcome flown(const Loadout& loadout, std::uint64_t seed, Skill skill, int last_round = key_count * rounds_per_key) {
  Field field(shipped().rules, loadout, seed);
  const Input input;
  Bot bot(input, Random(seed), skill);
  std::vector<Event> events;
  Pilot pilot;
  while (field.player && field.outcome.round <= last_round) {
    bot.emit(events);
    field.update(pilot.fly(field, {static_cast<float>(skill.reaction) * Tick::dt, bot.aim_error()}));
  }
  return field.outcome;
}

void expect_blind_play_to_lose(const Loadout& loadout, std::uint64_t seed, Controls held) {
  Field field(shipped().rules, loadout, seed);
  for (int update = 0; field.player && update < 600 * updates_per_second; ++update) field.update(held);
  EXPECT_FALSE(field.player) << loadout.ship->name << ", seed " << seed;
  EXPECT_LE(field.outcome.round, 15) << loadout.ship->name << ", seed " << seed;
}

TEST(StarpathBalance, HoldingOneKeyEndsAFlightByRound15WithAny65PointBuild) {
  const SkillTree& tree = shipped().tree;
  std::vector<Loadout> builds{built(tree.bot, 65)};
  for (const SkillTree::Build& build : tree.builds) builds.push_back(built(build, 65));
  // All armour and healing, and then with the energy shield, and with a second life.
  for (const char* first : {"shield.boss", "shield.crown", "phoenix.head"}) {
    SkillTree::Build tank{"", {node(first)}};
    for (NodeIndex index = node("shield.gate"); index <= node("shield.bridge"); ++index) {
      if (index != node("shield.crown")) tank.goals.push_back(index);
    }
    builds.push_back(built(tank, 65));
  }
  // The build with which holding Left once won every key.
  Saves old(SOURCE_DIR "/tests/games/starpath/career-1");
  builds.push_back(Career(shipped().rules, tree, old).loadout(0));
  Random random(65);
  for (int count = 0; count < 18; ++count) {
    SkillTree::Build any;
    for (int goal = 0; goal < 20; ++goal)
      any.goals.push_back(static_cast<NodeIndex>(random.integer(1, count % 3 == 0 ? 300 : 145)));
    builds.push_back(built(any, 65));
    builds.back().ship = &shipped().rules.ships.at(static_cast<std::size_t>(count) % shipped().rules.ships.size());
  }
  std::uint64_t seed = 0;
  for (const Loadout& build : builds) {
    for (const Controls held :
         {Controls{.turn = -1}, Controls{.turn = 1}, Controls{.boost = true}, Controls{.brake = true}})
      expect_blind_play_to_lose(build, ++seed, held);
  }
}

TEST(StarpathBalance, ANewcomerSurvivesTheFirstHalfMinute) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    Driver driver(program(), {.seed = seed, .skill = Skill::novice});
    driver.autoplay(34 * updates_per_second);
    EXPECT_NE(driver.report().find("ship"), nullptr) << seed;
    EXPECT_EQ(driver.report()["career"]["flights"].integer(), 0) << seed;
  }
}

int rounds_on_six_seeds(const Loadout& loadout, Skill skill) {
  int rounds = 0;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) rounds += flown(loadout, seed, skill).round;
  return rounds;
}

TEST(StarpathBalance, BetterPlayGetsFartherAndSoDoesABetterBuild) {
  const int novice = rounds_on_six_seeds(built(shipped().tree.bot, 0), Skill::novice);
  EXPECT_GT(rounds_on_six_seeds(built(shipped().tree.bot, 0), Skill::expert), novice + 6);
  EXPECT_GT(rounds_on_six_seeds(built(shipped().tree.bot, 30), Skill::novice), novice + 6);
}

TEST(StarpathBalance, A65PointBuildDoesNotWinEvenForAnExpert) {
  for (std::uint64_t seed = 1; seed <= 2; ++seed)
    EXPECT_LT(flown(built(shipped().tree.bot, 65), seed, Skill::expert).keys, key_count);
}

TEST(StarpathBalance, AFullBuildDoesNotUsuallyWinForANovice) {
  int wins = 0;
  for (std::uint64_t seed = 1; seed <= 3; ++seed)
    wins += flown(built(shipped().tree.bot, 300), seed, Skill::novice).keys == key_count ? 1 : 0;
  EXPECT_LE(wins, 1);
}

class StarpathWin : public testing::TestWithParam<std::string> {};

TEST_P(StarpathWin, TheBuildBeatsEveryGuardianAndFetchesEveryKeyInOneFlight) {
  const Loadout loadout = built(*std::ranges::find(shipped().tree.builds, GetParam(), &SkillTree::Build::name), 300);
  // Any of six seeds will do. A flight is slow, so it begins with one that is likely to win.
  const std::map<std::string, std::uint64_t> likeliest{{"Gunship", 2}, {"Fortress", 2}, {"Storm", 1}, {"Swarm", 3}};
  int keys = 0;
  for (std::uint64_t tries = 0; tries < 6 && keys < key_count; ++tries)
    keys = flown(loadout, (likeliest.at(GetParam()) - 1 + tries) % 6 + 1, {}).keys;
  EXPECT_EQ(keys, key_count);
}
INSTANTIATE_TEST_SUITE_P(Builds, StarpathWin, testing::Values("Gunship", "Fortress", "Storm", "Swarm"),
                         [](const auto& build) { return build.param; });

TEST(StarpathBalance, TheBotBeatsEachGuardianThroughTheGamesOwnInput) {
  for (int key = 1; key <= key_count; ++key) {
    Saves saves = saves_with({{"skill_points", 50 * key}, {"keys", key - 1}, {"best_round", 3}});
    Career career(shipped().rules, shipped().tree, saves);
    while (const auto wanted = next_purchase(career, shipped().tree.bot)) career.buy(*wanted);
    Driver driver(program(), {.saves = saves, .args = {"--round", std::to_string(key * rounds_per_key)}});
    driver.autoplay(4 * updates_per_second);
    // A wreck is followed by another flight.
    const auto has_won = [&driver] { return driver.scene() == "play" && driver.report()["guardians"].integer() == 1; };
    while (!has_won() && driver.frame() < 40'000) driver.autoplay(30);
    EXPECT_TRUE(has_won()) << key;
  }
}

}  // namespace
}  // namespace starpath::hub_test
