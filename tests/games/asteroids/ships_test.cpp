#include "games/asteroids/playing.hpp"

namespace asteroids {
namespace {

using AsteroidsShip = EmptyArena;

TEST_F(AsteroidsShip, ATurnStartsSlowlySoThatATapIsFine) {
  run(1, {.turn = 1});
  EXPECT_NEAR(player().ship.body.turned, 0.4F * 4.6F / 60, 1e-5);
  run(7, {.turn = 1});
  EXPECT_NEAR(player().ship.body.turned, 4.6F / 60, 1e-5);
  run(1, {.turn = -1});
  EXPECT_NEAR(player().ship.body.turned, -0.4F * 4.6F / 60, 1e-5);
}

TEST_F(AsteroidsShip, OnlyThreeShotsFlyAtOnce) {
  run(44, {.fire = true});
  EXPECT_EQ(seen(Kind::shot), 3);
  run(4, {.fire = true});
  EXPECT_EQ(seen(Kind::shot), 4);
}

TEST_F(AsteroidsShip, FiveHitsRaiseTheMultiplierAndAMissTakesOneBack) {
  for (int hit = 0; hit < 5; ++hit) {
    EXPECT_EQ(player().multiplier(), 1);
    still(Breed::rock, from_ship(100), 1);
    shoot();
  }
  EXPECT_EQ(player().multiplier(), 2);
  EXPECT_EQ(arena.score(), 4 * 100 + 200);
  shoot();
  EXPECT_EQ(player().multiplier(), 1);
  EXPECT_EQ(player().accuracy(), 83);
}

TEST_F(AsteroidsShip, TheMultiplierStopsAtFiveUnlessABountyRaisesIt) {
  for (const int most : {5, 6}) {
    player().chain = player().longest_chain();
    still(Breed::rock, from_ship(100), 1);
    shoot();
    EXPECT_EQ(player().multiplier(), most);
    player().loadout.add(Upgrade::bounty);
  }
}

TEST_F(AsteroidsShip, ALossEndsTheChainAndTheNextShipComesWhereThereIsRoom) {
  player().chain = 12;
  still(Breed::iron, world.center());
  run(1);
  EXPECT_EQ(std::tuple(player().lives, player().multiplier(), player().has_ship), std::tuple(2, 1, false));
  EXPECT_NEAR(run_until(Kind::ship_arrived), 90, 1);
  EXPECT_GT(distance(player().ship.body.position, world.center()), 150);
  EXPECT_FALSE(player().is_exposed());
}

TEST_F(AsteroidsShip, TheLastLossEndsTheGameAndItsScore) {
  player().lives = 1;
  arena.harm(player());
  run(80);
  EXPECT_FALSE(arena.is_over());
  run(20);
  EXPECT_TRUE(arena.is_over());
  arena.strike(still(Breed::rock, {}, 1), 0);
  arena.hazards().clear();
  run(200);
  EXPECT_EQ(std::tuple(arena.score(), player().lives, arena.wave()), std::tuple(0, 0, 1));
}

TEST_F(AsteroidsShip, HyperspaceEscapesComesOutAtRestAndMustRecharge) {
  run(10, {.thrust = true});
  still(Breed::iron, from_ship(0));
  run(1, {.hyperspace = true});
  EXPECT_FALSE(player().is_flying());
  EXPECT_NEAR(run_until(Kind::ship_arrived), 33, 1);
  EXPECT_EQ(player().lives, 3);
  EXPECT_EQ(player().ship.body.velocity, Vec2{});
  EXPECT_GT(distance(player().ship.body.position, world.center()), 100);
  run(440, {.hyperspace = true});
  EXPECT_EQ(seen(Kind::ship_jumped), 1);
  run(10, {.hyperspace = true});
  EXPECT_EQ(seen(Kind::ship_jumped), 2);
}

TEST_F(AsteroidsShip, AShieldTakesOneHit) {
  player().shields = 1;
  still(Breed::iron, from_ship(0));
  run(60);
  EXPECT_EQ(std::tuple(player().shields, player().lives), std::tuple(0, 3));
  run(20);
  EXPECT_EQ(player().lives, 2);
}

TEST_F(AsteroidsShip, SideShotsScoreButAreNeitherHitsNorMisses) {
  player().loadout.add(Upgrade::wing_guns);
  player().loadout.add(Upgrade::tail_gun);
  still(Breed::rock, from_ship(-100), 1);
  still(Breed::rock, from_ship(90, 43), 1);
  shoot();
  EXPECT_EQ(std::tuple(arena.score(), player().hits, player().misses), std::tuple(200, 0, 1));
}

TEST_F(AsteroidsShip, APiercingShotBreaksOneMoreRock) {
  player().loadout.add(Upgrade::piercing);
  for (const float ahead : {80.0F, 160.0F, 240.0F}) still(Breed::rock, from_ship(ahead), 1);
  shoot();
  EXPECT_EQ(count(Breed::rock), 1);
}

TEST_F(AsteroidsShip, HomingAndALongBarrelReachWhatAPlainShotMisses) {
  for (const auto& [upgrade, offset] :
       {std::pair(Upgrade::homing, Vec2{250, 25}), std::pair(Upgrade::long_barrel, Vec2{500, 0})}) {
    start({});
    still(Breed::rock, wrap(from_ship(offset.x, offset.y), world), 1);
    shoot();
    EXPECT_EQ(count(Breed::rock), 1);
    player().loadout.add(upgrade);
    shoot();
    EXPECT_EQ(count(Breed::rock), 0);
  }
}

TEST_F(AsteroidsShip, ANovaClearsWhatIsNearAsItJumps) {
  player().loadout.add(Upgrade::nova);
  still(Breed::rock, from_ship(120), 1);
  still(Breed::rock, from_ship(200), 1);
  still(Breed::bolt, from_ship(-60));
  run(1, {.hyperspace = true});
  EXPECT_EQ(std::tuple(count(Breed::rock), count(Breed::bolt)), std::tuple(1, 0));
}

TEST_F(AsteroidsShip, ASatelliteBreaksOneThingAndThenRests) {
  player().loadout.add(Upgrade::satellite);
  still(Breed::rock, from_ship(0, 45), 1);
  still(Breed::rock, from_ship(-45), 1);
  run(80);
  EXPECT_EQ(count(Breed::rock), 1);
  run(80);
  EXPECT_EQ(count(Breed::rock), 0);
}

TEST_F(AsteroidsShip, GemsFadeUnlessFetchedOrDrawnByAMagnet) {
  arena.strike(still(Breed::crystal, from_ship(160)), 0);
  const std::int64_t score = arena.score();
  run(470);
  EXPECT_EQ(arena.gems().size(), 3U);
  run(15);
  EXPECT_EQ(std::tuple(arena.gems().size(), arena.score()), std::tuple(0U, score));

  player().loadout.add(Upgrade::magnet);
  arena.strike(still(Breed::crystal, from_ship(160)), 0);
  run(50);
  EXPECT_EQ(arena.score(), 2 * score + 600);
}

}  // namespace
}  // namespace asteroids
