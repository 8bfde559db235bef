#include <set>

#include "games/asteroids/playing.hpp"

namespace asteroids {
namespace {

class AsteroidsWaves : public EmptyArena {
 protected:
  void reach_the_cards() {
    arena.hazards().clear();
    while (arena.phase() != Arena::Phase::choosing) run(1);
  }
};

TEST_F(AsteroidsWaves, EachOfTheFirstFifteenBringsANewBreed) {
  std::set<Breed> met;
  for (int wave = 1; wave <= 15; ++wave) {
    const std::size_t before = met.size();
    for (const Wave::Group& group : plan_of(wave).groups) met.insert(group.breed);
    for (const Wave::Visits& visits : plan_of(wave).visits) met.insert(visits.breed);
    EXPECT_GT(met.size(), before) << wave;
  }
  EXPECT_EQ(&plan_of(21), &plan_of(6));
  EXPECT_EQ(&plan_of(35), &plan_of(20));
}

TEST_F(AsteroidsWaves, NoneBeginsWithADangerToTheShips) {
  for (int wave = 1; wave <= written_waves; ++wave) {
    arena = Arena({.seed = static_cast<std::uint64_t>(wave), .players = 1 + wave % 2, .first_wave = wave});
    run(1);
    for (const auto [id, hazard] : arena.hazards()) {
      EXPECT_GT(hazard.ghost, 0.9F) << wave;
      if (hazard.owner == HazardId{}) {
        EXPECT_GT(gap_to(hazard, from_ship(0)), 100) << wave;
      }
    }
    EXPECT_EQ(arena.boss_health(), wave % waves_per_sector == 0 ? 1 : 0) << wave;
  }
}

TEST_F(AsteroidsWaves, OneSeedGivesTheSameCardsAndRocksHoweverItIsPlayed) {
  const auto second_wave = [this](int jumps) {
    start({.seed = 9});
    run(jumps, {.fire = true, .hyperspace = true});
    reach_the_cards();
    const auto dealt = player().offer.upgrades;
    run_until(Kind::wave_began);
    std::vector<Vec2> velocities;
    for (const auto [id, hazard] : arena.hazards()) velocities.push_back(hazard.body.velocity);
    return std::pair(dealt, velocities);
  };
  const auto idle = second_wave(0);
  EXPECT_EQ(second_wave(30), idle);
}

TEST_F(AsteroidsWaves, TheHeartbeatAlternatesAndQuickensAsTheWaveNearsItsEnd) {
  arena = Arena({});
  run_until(Kind::heartbeat);
  const int note = happenings.back().size;
  EXPECT_NEAR(run_until(Kind::heartbeat), 54, 1);
  EXPECT_EQ(happenings.back().size, 1 - note);
  start({});
  run_until(Kind::heartbeat);
  EXPECT_NEAR(run_until(Kind::heartbeat), 18, 1);
}

TEST_F(AsteroidsWaves, AClearedWavePaysForAccuracyAndABossPaysAShip) {
  for (const auto& [wave, ships] : {std::pair(4, 0), std::pair(5, 1)}) {
    start({.first_wave = wave});
    const int lives = player().lives;
    player().hits = 3;
    player().misses = 1;
    reach_the_cards();
    EXPECT_EQ(std::tuple(arena.score(), player().lives), std::tuple(75 * 5 * wave, lives + ships));
  }
}

TEST_F(AsteroidsWaves, ACardIsTakenByAFreshPressOrWhenTimeRunsOut) {
  reach_the_cards();
  const Offer offer = player().offer;
  run(60, {.fire = true});
  run(5, {.turn = 1});
  EXPECT_EQ(arena.wave(), 1);
  run(1, {.fire = true});
  EXPECT_EQ(std::tuple(arena.wave(), arena.shots().size()), std::tuple(2, 0U));
  EXPECT_TRUE(player().loadout.has(offer.upgrades[2]));

  reach_the_cards();
  EXPECT_NEAR(run_until(Kind::card_taken), 900, 1);
}

TEST_F(AsteroidsWaves, CardsDifferAndNeverPassTheirLimit) {
  coinop::Random random(3);
  Loadout loadout;
  for (int wave = 0; wave < 80; ++wave) {
    const Offer offer = deal(loadout, random);
    ASSERT_EQ(std::ssize(std::set(offer.upgrades.begin(), offer.upgrades.begin() + offer.count)), offer.count);
    loadout.add(offer.upgrades.at(offer.chosen));
  }
  for (const Card& card : cards) {
    EXPECT_EQ(&card_of(card.upgrade), &card);
    if (card.upgrade != Upgrade::bounty) {
      EXPECT_EQ(loadout.level(card.upgrade), card.most) << card.name;
    }
  }
}

TEST_F(AsteroidsWaves, TwoPlayersShareAScoreAndCannotHarmEachOther) {
  start({.players = 2});
  player(0).ship.body.angle = coinop::pi;
  still(Breed::rock, from_ship(-200), 1);
  shoot();
  arena.strike(still(Breed::rock, {}, 2), 1);
  EXPECT_EQ(std::tuple(player(0).score, player(1).score, arena.score()), std::tuple(100, 50, 150));
  EXPECT_EQ(player(1).lives, 3);
}

TEST_F(AsteroidsWaves, APartnerWhoIsOutReturnsAfterTheWaveAndBothChoose) {
  start({.players = 2});
  player(1).lives = 1;
  arena.harm(player(1));
  run(200);
  EXPECT_FALSE(arena.is_over() || player(1).has_ship);
  reach_the_cards();
  EXPECT_EQ(std::tuple(player(1).lives, player(1).has_ship), std::tuple(1, true));
  run(40);
  run(1, {.fire = true});
  EXPECT_EQ(arena.wave(), 1);
  run(1, {}, {.fire = true});
  EXPECT_EQ(arena.wave(), 2);
}

}  // namespace
}  // namespace asteroids
