#include "games/asteroids/playing.hpp"

namespace asteroids {
namespace {

using AsteroidsHazards = EmptyArena;

TEST_F(AsteroidsHazards, OneHitSplitsARockInTwoAndSmallerOnesPayMore) {
  for (const auto& [size, pieces, points] : {std::tuple(3, 2, 20), std::tuple(2, 2, 50), std::tuple(1, 0, 100)}) {
    start({});
    still(Breed::rock, from_ship(150), size);
    shoot();
    EXPECT_EQ(std::tuple(count(Breed::rock), arena.score()), std::tuple(pieces, points));
  }
}

TEST_F(AsteroidsHazards, IceBurstsIntoSixSplinters) {
  arena.strike(still(Breed::ice, from_ship(200)), 0);
  EXPECT_EQ(count(Breed::ice), 6);
}

TEST_F(AsteroidsHazards, MagmaWarnsAndThenBlowsUpRocksAndShipsNearIt) {
  still(Breed::rock, from_ship(170), 1);
  still(Breed::rock, from_ship(220), 1);
  arena.strike(still(Breed::magma, from_ship(80)), 0);
  EXPECT_NEAR(run_until(Kind::blast), 54, 1);
  EXPECT_EQ(std::tuple(count(Breed::rock), player().lives), std::tuple(1, 2));
}

TEST_F(AsteroidsHazards, AFadedPhantomNeitherHitsNorIsHit) {
  Hazard& phantom = still(Breed::phantom, from_ship(200));
  phantom.timer = 0;
  run(1);
  phantom.body.position = from_ship(30);
  shoot();
  EXPECT_EQ(std::tuple(count(Breed::phantom), player().lives), std::tuple(1, 3));
  run_until(Kind::ship_lost, 70);
}

TEST_F(AsteroidsHazards, ShotsShoveIronThroughOtherRocks) {
  still(Breed::iron, from_ship(60));
  still(Breed::rock, from_ship(150), 1);
  run(30, {.fire = true});
  run(30);
  EXPECT_EQ(std::tuple(count(Breed::iron), count(Breed::rock), arena.score()), std::tuple(1, 0, 100));
}

TEST_F(AsteroidsHazards, WhatAimsHitsAShipThatStaysAndMissesOneThatHeedsTheWarning) {
  for (const Breed breed : {Breed::saucer, Breed::sniper, Breed::lancer}) {
    for (const bool dodges : {false, true}) {
      start({});
      const HazardId foe = still(breed, from_ship(0, -180)).id;
      arena.hazards()[foe].timer = traits_of(breed).attack.warning + 0.1F;
      run_until(Kind::foe_warned);
      run(coinop::Skill::novice.reaction);
      run(80, {.thrust = dodges});
      EXPECT_EQ(player().lives, dodges ? 3 : 2) << static_cast<int>(breed);
    }
  }
}

TEST_F(AsteroidsHazards, OnlyASniperLeadsAMovingShip) {
  for (const Breed breed : {Breed::saucer, Breed::sniper}) {
    start({});
    Hazard& foe = still(breed, from_ship(0, -200));
    foe.timer = traits_of(breed).attack.warning;
    player().ship.body.velocity = {150, 0};
    run_until(Kind::foe_warned);
    EXPECT_NEAR(foe.mark.x - from_ship(0).x, breed == Breed::sniper ? 105 : 0, 5);
  }
}

TEST_F(AsteroidsHazards, ACometCrossesWhereTheShipWasAfterTwoSecondsAndLeaves) {
  arena.add(Breed::comet, {});
  EXPECT_NEAR(run_until(Kind::ship_lost), 123, 2);
  start({});
  arena.add(Breed::comet, {});
  player().ship.grace = 10;
  run(200);
  EXPECT_EQ(count(Breed::comet), 0);
}

TEST_F(AsteroidsHazards, AMineFindsAShipThatStays) {
  still(Breed::mine, from_ship(-150, 120));
  run_until(Kind::ship_lost, 300);
}

TEST_F(AsteroidsHazards, ABlackHoleSwallowsAShipThatDoesNotFightIt) {
  for (const bool fights : {false, true}) {
    start({});
    still(Breed::black_hole, from_ship(-120));
    run(80, {.thrust = fights});
    run(20);
    EXPECT_EQ(player().lives, fights ? 3 : 2);
  }
}

TEST_F(AsteroidsHazards, APulsarsBeamsHarmOnlyWhileLit) {
  Hazard& pulsar = still(Breed::pulsar, from_ship(200));
  pulsar.spin = 0;
  run_until(Kind::foe_charged);
  EXPECT_EQ(std::tuple(seen(Kind::ship_lost), pulsar.age > 72), std::tuple(1, true));
}

TEST_F(AsteroidsHazards, TheSerpentsHeadIsArmouredUntilItsTailIsGone) {
  const Hazard& head = arena.add(Breed::serpent, {100, 100});
  EXPECT_EQ(count(Breed::segment), 12);
  run(1);
  EXPECT_TRUE(head.is_armored);
  for (const auto [id, segment] : arena.hazards()) {
    if (segment.breed == Breed::segment) arena.hazards().remove(id);
  }
  run(1);
  EXPECT_FALSE(head.is_armored);
}

TEST_F(AsteroidsHazards, TheCitadelRebuildsItsOuterRingAndItsPartsGoWithIt) {
  player().ship.grace = 100;
  Hazard& citadel = arena.add(Breed::citadel, {});
  for (const auto [id, plate] : arena.hazards()) {
    if (plate.breed == Breed::plate) arena.hazards().remove(id);
  }
  run(1080);
  EXPECT_EQ(std::tuple(count(Breed::plate), count(Breed::mine)), std::tuple(16, 4));
  citadel.hit_points = 1;
  arena.strike(citadel, 0);
  EXPECT_EQ(count(Breed::plate) + count(Breed::mine), 0);
}

}  // namespace
}  // namespace asteroids
