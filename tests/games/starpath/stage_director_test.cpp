#include <map>
#include <set>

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
      for (const Director::Arrival& arrival : Director::plan(round, Director::points(round), rulebook(), random)) {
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
      for (const Director::Arrival& arrival : Director::plan(round, Director::points(round), rulebook(), random))
        ++counts[arrival.kind->name];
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

TEST(StarpathDirector, EnemiesKeepPaceWithTheSectorAndWithTheBuild) {
  const auto rock_hp = [](int round, int points) {
    return Sortie({.ship = rulebook().ship("Fighter"), .points = points, .first_round = round})
        .put("Rock", {50, 50})
        ->hp();
  };
  EXPECT_EQ(rock_hp(5, 300), 100);
  EXPECT_GT(rock_hp(6, 0), 100);
  EXPECT_GT(rock_hp(6, 65), rock_hp(6, 0));
  EXPECT_GT(rock_hp(40, 65), 1.5F * rock_hp(11, 65));
  EXPECT_GT(rock_hp(41, 65), 2 * rock_hp(40, 65));
  Sortie late({.ship = rulebook().ship("Fighter"), .first_round = 36});
  late.ship().hit(late.field, 10);
  EXPECT_FLOAT_EQ(late.ship().hp(), 100 - 10 * (1 + 7 * rulebook().campaign.damage_per_sector));
}

TEST(StarpathDirector, PassivesHealOnlyAsFarAsTheRoundsRepair) {
  Directed sortie(with_skill("kill_heal", 50));
  const auto hp_after_a_crowd = [&sortie] {
    sortie.ship().add_hp(sortie.field, 1 - sortie.ship().hp());
    for (int kill = 0; kill < 30; ++kill) sortie.kill_a_rock();
    return sortie.ship().hp();
  };
  sortie.step();
  EXPECT_EQ(hp_after_a_crowd(), 41);
  EXPECT_EQ(hp_after_a_crowd(), 1);
  sortie.collect(Resource::hp);
  EXPECT_EQ(sortie.ship().hp(), 26);
  sortie.until([&] { return sortie.field.outcome.round == 2; });
  EXPECT_EQ(hp_after_a_crowd(), 41);
}

TEST(StarpathDirector, TheClassicRulesAreTheTutorials) {
  Loadout loadout = with_skill("kill_heal", 50);
  loadout.is_classic = true;
  loadout.first_round = 5;
  Directed sortie(loadout);
  sortie.ship().add_hp(sortie.field, -99);
  for (int kill = 0; kill < 30; ++kill) sortie.kill_a_rock();
  EXPECT_EQ(sortie.ship().hp(), 100);
  sortie.run(23);
  EXPECT_EQ(sortie.field.outcome.round, 6);
  EXPECT_FALSE(sortie.field.draft);
  EXPECT_EQ(sortie.field.things.count<Hazard>(), 0);
  sortie.field.outcome.round = 40;
  EXPECT_EQ(sortie.put("Rock", {50, 50})->hp(), 100);
  sortie.field.outcome.round = 60;
  EXPECT_EQ(sortie.put("Rock", {90, 50})->hp(), 250);
}

TEST(StarpathDirector, TheUndertowMarksAShipThatStaysInOnePlace) {
  Directed sortie({.ship = rulebook().ship("Fighter"), .first_round = 4});
  const auto next_mark = [&sortie] {
    const float seconds = sortie.until([&] { return sortie.field.things.count<Hazard>() > 0; });
    const float damage = sortie.all<Hazard>().at(0)->damage;
    sortie.field.clear_hazards();
    return std::pair(std::round(seconds), damage);
  };
  EXPECT_THAT(next_mark(), Pair(8, 30));
  EXPECT_THAT(next_mark(), Pair(4, 45));
  sortie.berth = Vec2{400, 10};
  EXPECT_THAT(next_mark(), Pair(8, 30));
}

TEST(StarpathDraft, HoldingAControlTakesThatCardAndNothingMovesUntilThen) {
  for (std::size_t card = 0; card < Draft::cards; ++card) {
    Directed sortie({.ship = rulebook().ship("Fighter"), .first_round = 3});
    sortie.step();
    const auto offers = coinop::must(sortie.field.draft).offers;
    const float seconds = sortie.field.outcome.seconds;
    for (int tap = 0; tap < 10; ++tap) {
      sortie.controls = tap % 2 == 0 ? Draft::controls_for(card) : Controls{};
      sortie.run(0.6F);
    }
    EXPECT_EQ(sortie.field.outcome.seconds, seconds);
    sortie.controls = Draft::controls_for(card);
    EXPECT_NEAR(sortie.until([&] { return !sortie.field.draft; }), Draft::hold_seconds, 3 * one_update);
    EXPECT_THAT(sortie.field.outcome.classes, ElementsAre(offers.at(card)));
  }
}

TEST(StarpathDraft, DealsEveryClassButNoneThatTheShipHas) {
  Sortie sortie;
  sortie.field.outcome.classes = {&rulebook().classes.front()};
  std::set<const ShipClass*> dealt;
  for (int deal = 0; deal < 100; ++deal) {
    const auto offers = coinop::must(Draft::deal(sortie.field)).offers;
    EXPECT_EQ(std::set(offers.begin(), offers.end()).size(), Draft::cards);
    dealt.insert(offers.begin(), offers.end());
  }
  EXPECT_GE(dealt.size(), 12);
  EXPECT_EQ(dealt.size(), rulebook().classes.size() - 1);
  EXPECT_FALSE(dealt.contains(&rulebook().classes.front()));
}

TEST(StarpathDraft, AClassChangesTheShipAtOnce) {
  Directed sortie({.ship = rulebook().ship("Fighter"), .first_round = 3});
  sortie.step();
  Draft draft;
  draft.offers.fill(&*std::ranges::find(rulebook().classes, "Tanker", &ShipClass::name));
  sortie.field.draft = draft;
  sortie.controls.boost = true;
  sortie.until([&] { return !sortie.field.draft; });
  EXPECT_FLOAT_EQ(sortie.ship().hp(), 140);
}

}  // namespace
}  // namespace starpath
