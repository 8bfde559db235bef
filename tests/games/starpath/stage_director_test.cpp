#include <map>

#include "games/starpath/sortie.hpp"

namespace starpath {
namespace {

using testing::ElementsAre;
using testing::Pair;

struct Directed : Sortie {
  explicit Directed(const Loadout& loadout = flying("Fighter")) : Sortie(loadout) {
    hold_fire();
    make_invulnerable();
    // Out of the way of all that drifts across.
    berth = Vec2{240, 10};
    field.director.emplace(field.stat(Stat::sp_spawn));
  }

  // Runs until one comes, and takes it away.
  float until_one(std::initializer_list<Resource> resources) {
    return until([&] {
      return std::ranges::any_of(resources, [&](Resource resource) {
        const coinop::Matches<Ref<Pickup>> found = pickups(resource);
        for (const Ref<Pickup>& pickup : found) pickup.remove();
        seen[resource] += static_cast<int>(found.size());
        return !found.empty();
      });
    });
  }

  std::map<Resource, int> seen;
};

TEST(StarpathDirector, PointsRiseRestFallAndDouble) {
  std::vector<int> points;
  for (int round = 1; round <= 9; ++round) points.push_back(Director::points(round));
  EXPECT_THAT(points, ElementsAre(16, 24, 24, 16, 32, 40, 40, 26, 52));
  EXPECT_EQ(Director::points(100'000), Director::most_points);
}

TEST(StarpathDirector, ARoundSpendsItsPointsOnEnemiesThatHaveComeOfAge) {
  coinop::Random random(5);
  std::map<std::string, int> first_seen;
  for (int round = 1; round <= 25; ++round) {
    for (int trial = 0; trial < 20; ++trial) {
      int spent = 0;
      for (const Director::Arrival& arrival : Director::plan(round, rulebook(), random)) {
        spent += arrival.kind->cost;
        first_seen.emplace(arrival.kind->name, round);
        ASSERT_NEAR(arrival.time, 11, 11);
      }
      ASSERT_GE(spent, Director::points(round));
      ASSERT_LT(spent, Director::points(round) + 16);
    }
  }
  for (const EnemyKind& kind : rulebook().enemies) EXPECT_EQ(first_seen[kind.name], kind.first_round) << kind.name;
}

TEST(StarpathDirector, EarlyRoundsMixRocksAndShootersAsTheTutorialDoes) {
  coinop::Random random(5);
  for (const auto& [round, shooters_per_rock] : {std::pair{1, 0.0}, {2, 0.5}, {3, 1.0}, {4, 2.0}}) {
    std::map<std::string, double> counts;
    for (int trial = 0; trial < 400; ++trial) {
      for (const Director::Arrival& arrival : Director::plan(round, rulebook(), random)) ++counts[arrival.kind->name];
    }
    EXPECT_NEAR(counts["Shooter"] / counts["Rock"], shooters_per_rock, 0.1 * shooters_per_rock) << round;
  }
}

TEST(StarpathDirector, TheFirstRoundSendsSixteenRocksInTwentyTwoSeconds) {
  Directed sortie;
  int rocks = 0;
  const float seconds = sortie.until([&] {
    for (const Ref<Enemy>& enemy : sortie.all<Enemy>()) {
      rocks += enemy->kind().name == "Rock" ? 1 : 100;
      enemy.remove();
    }
    return sortie.field.outcome.round == 2;
  });
  EXPECT_NEAR(seconds, 22, update_slack);
  EXPECT_EQ(rocks, 16);
}

TEST(StarpathDirector, AResourceComesEverySixteenSecondsAndAnAttackEveryThirty) {
  Directed resources;
  for (int count = 0; count < 2; ++count) {
    EXPECT_NEAR(resources.until_one({Resource::boost, Resource::hp, Resource::sp}), 16, update_slack);
  }
  Directed attacks;
  EXPECT_EQ(attacks.until_one({Resource::attack}), one_update);
  EXPECT_NEAR(attacks.until_one({Resource::attack}), 30, update_slack);
}

TEST(StarpathDirector, EachBagOfResourcesHoldsItsExactShares) {
  static const Stats plenty = Stats::multiplying(Stat::resources, 100);
  for (const auto& [loadout, sp] : {std::pair{flying("Fighter"), 58}, {with_skill("sp_spawn", 10), 87}}) {
    Directed sortie(loadout);
    sortie.ship().affect(plenty, 1e6F);
    for (int count = 0; count < 42 + sp; ++count) sortie.until_one({Resource::boost, Resource::hp, Resource::sp});
    EXPECT_THAT(sortie.seen, ElementsAre(Pair(Resource::boost, 28), Pair(Resource::hp, 14), Pair(Resource::sp, sp)));
  }
}

TEST(StarpathDirector, TheNextKeyComesFromItsRoundOn) {
  for (const auto& [keys, round, comes] :
       {std::tuple{0, 4, false}, {0, 5, true}, {2, 14, false}, {2, 16, true}, {7, 40, true}, {8, 45, false}}) {
    Directed sortie({.ship = rulebook().ship("Fighter"), .keys = keys});
    sortie.field.outcome.round = round;
    sortie.step();
    EXPECT_EQ(sortie.pickups(Resource::key).size(), comes ? 1 : 0) << keys << " keys in round " << round;
  }
}

TEST(StarpathDirector, PastRoundFortyEnemiesGrowTougher) {
  Sortie sortie;
  sortie.field.outcome.round = 40;
  EXPECT_EQ(sortie.put("Rock", {50, 50})->hp(), 100);
  sortie.field.outcome.round = 60;
  EXPECT_EQ(sortie.put("Rock", {90, 50})->hp(), 250);
}

}  // namespace
}  // namespace starpath
