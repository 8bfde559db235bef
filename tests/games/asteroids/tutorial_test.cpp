#include <set>

#include "asteroids/field.hpp"
#include "support/support.hpp"

namespace asteroids {
namespace {

using coinop::must;
using coinop::near;

constexpr float dt = coinop::Tick::dt;

class AsteroidsRules : public testing::Test {
 protected:
  void run(int updates, Controls controls = {}) {
    for (int i = 0; i < updates; ++i) field.update(controls, dt);
  }

  // Rocks drift at random, so this finds a seed for which one all but stands still. It also keeps waves away.
  RockId start_with_still_rock(Vec2 position, int size) {
    for (std::uint64_t seed = 0;; ++seed) {
      field = Field(seed);
      const RockId id = field.add_rock(position, size);
      if (field.rocks()[id].body.velocity == Vec2{}) return id;
    }
  }

  void clear_rocks() {
    while (!field.rocks().empty()) field.damage((*field.rocks().begin()).first, 100);
  }

  // Keeps putting rocks on the ship.
  void lose_ship() {
    while (field.ship()) {
      const RockId id = must(field.ship()).shield > 0 ? RockId{} : field.add_rock(ship().position, 1);
      run(1);
      if (field.rocks().contains(id)) field.damage(id, 100);
    }
  }

  Body ship() const { return must(field.ship()).body; }

  Field field{1};
};

TEST_F(AsteroidsRules, TheShipStartsStillFacingRight) {
  EXPECT_EQ(ship().position, (Vec2{100, 200}));
  EXPECT_EQ(ship().velocity, Vec2{});
  EXPECT_EQ(ship().angle, 0);
  EXPECT_EQ(ship().radius, 30);
}

TEST_F(AsteroidsRules, TheShipTurnsHalfACircleASecond) {
  run(30, {.turn = 1});
  EXPECT_NEAR(ship().angle, coinop::pi / 2, 1e-4);
  run(45, {.turn = -1});
  EXPECT_NEAR(ship().angle, -coinop::pi / 4, 1e-4);
}

TEST_F(AsteroidsRules, ThrustThenMoveThenDrag) {
  start_with_still_rock({400, 500}, 1);
  double x = 100;
  double speed = 0;
  for (int update = 0; update < 150; ++update) {
    const bool thrust = update < 100;
    run(1, {.thrust = thrust});
    speed += thrust ? 200.0 / 60 : 0;
    x += speed / 60;
    speed -= speed / 60;
  }
  EXPECT_NEAR(ship().position.x, x, 0.01);
  EXPECT_NEAR(ship().velocity.x, speed, 0.01);
  EXPECT_EQ(ship().position.y, 200);
}

TEST_F(AsteroidsRules, EveryBodyWrapsAtEveryEdge) {
  Body body{.position = {1, 599}, .velocity = {-3, 3}};
  body.drift(1);
  EXPECT_EQ(body.position, (Vec2{798, 2}));
  body.drift(-1);
  EXPECT_EQ(body.position, (Vec2{1, 599}));
}

TEST_F(AsteroidsRules, BulletsLeaveTheCentreAt300WithoutTheShipsSpeed) {
  start_with_still_rock({400, 500}, 1);
  run(30, {.thrust = true});
  const Vec2 muzzle = ship().position;
  run(1, {.fire = true});
  const Body bullet = (*field.bullets().begin()).second.body;
  EXPECT_THAT(bullet.position, near(muzzle + Vec2{5, 0}));
  EXPECT_THAT(bullet.velocity, near({300, 0}));
  EXPECT_EQ(bullet.radius, 3);
}

TEST_F(AsteroidsRules, TheGunFiresEveryThreeTenthsAndBulletsLastFiveSeconds) {
  start_with_still_rock({400, 500}, 1);
  run(18, {.fire = true});
  EXPECT_EQ(field.bullets().size(), 1U);
  run(2, {.fire = true});
  EXPECT_EQ(field.bullets().size(), 2U);
  run(279);
  EXPECT_EQ(field.bullets().size(), 2U);
  run(2);
  EXPECT_EQ(field.bullets().size(), 1U);
}

TEST_F(AsteroidsRules, RocksHaveTheirSizesSpeedsHitPointsAndColours) {
  std::set<float> speeds;
  std::set<int> spare_hit_points;
  std::set<int> channels;
  for (int i = 0; i < 3000; ++i) {
    const Rock rock = field.rocks()[field.add_rock({}, 1 + i % 3)];
    ASSERT_EQ(rock.body.radius, 15 * rock.size);
    speeds.insert({rock.body.velocity.x, rock.body.velocity.y});
    spare_hit_points.insert(rock.hit_points - rock.size);
    channels.insert({rock.color.r, rock.color.g, rock.color.b});
  }
  EXPECT_EQ(std::tuple(speeds.size(), *speeds.begin(), *speeds.rbegin()), std::tuple(41U, -20, 20));
  EXPECT_THAT(spare_hit_points, testing::ElementsAre(1, 2));
  EXPECT_EQ(std::tuple(channels.size(), *channels.begin()), std::tuple(255U, 1));
}

TEST_F(AsteroidsRules, DamageCountsInFullAndARockBreaksOnlyBelowZero) {
  const RockId id = field.add_rock({400, 300}, 3);
  EXPECT_FALSE(field.damage(id, field.rocks()[id].hit_points));
  EXPECT_EQ(field.score(), 0);
  EXPECT_TRUE(field.damage(id, 1));
  EXPECT_FALSE(field.rocks().contains(id));
}

TEST_F(AsteroidsRules, ARockScoresBySizeAndSplitsIntoTwoToFour) {
  for (const int size : {1, 2, 3}) {
    std::set<std::size_t> counts;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      field = Field(seed);
      field.damage(field.add_rock({400, 300}, size), 100);
      ASSERT_EQ(field.score(), 100 * size);
      counts.insert(field.rocks().size());
      for (const auto [id, piece] : field.rocks())
        ASSERT_EQ(std::tuple(piece.size, piece.body.position), std::tuple(size - 1, Vec2{400, 300}));
    }
    EXPECT_EQ(counts, size == 1 ? std::set<std::size_t>{0} : (std::set<std::size_t>{2, 3, 4}));
  }
}

TEST_F(AsteroidsRules, ABulletIsSpentOnOneRockAndHitsAcrossTheEdge) {
  const RockId id = start_with_still_rock({2, 200}, 1);
  const int hit_points = field.rocks()[id].hit_points;
  run(1, {.fire = true});
  run(135);
  EXPECT_EQ(field.rocks()[id].hit_points, hit_points);
  run(1);  // at x = 785, 17 from the rock
  EXPECT_EQ(field.rocks()[id].hit_points, hit_points - 1);
  EXPECT_TRUE(field.bullets().empty());
}

TEST_F(AsteroidsRules, WavesBeginWithThreeLargeRocksOnTheLeftEdgeAndRise) {
  std::vector<std::size_t> counts;
  float fastest = 0;
  for (int wave = 1; wave <= 9; ++wave) {
    run(1);
    ASSERT_EQ(field.wave(), wave);
    counts.push_back(field.rocks().size());
    for (const auto [id, rock] : field.rocks()) {
      ASSERT_EQ(std::tuple(rock.size, rock.body.position.x), std::tuple(3, 0));
      fastest = std::max(fastest, std::abs(rock.body.velocity.x));
    }
    ASSERT_TRUE(wave > 1 || fastest <= 20);
    clear_rocks();
  }
  EXPECT_THAT(counts, testing::ElementsAre(3, 4, 5, 6, 7, 8, 9, 9, 9));
  EXPECT_GT(fastest, 60);
}

TEST_F(AsteroidsRules, ARockMustOverlapTheShipNotJustTouchIt) {
  start_with_still_rock({175, 200}, 3);
  run(300);
  EXPECT_EQ(field.lives(), 3);
  run(1, {.thrust = true});
  EXPECT_EQ(field.lives(), 2);
  EXPECT_FALSE(field.ship());
}

TEST_F(AsteroidsRules, ARespawnWaitsForRoomThenComesShielded) {
  start_with_still_rock({400, 500}, 1);
  lose_ship();
  run(85);
  EXPECT_FALSE(field.ship());
  run(10);
  EXPECT_EQ(ship().position, Ship::start);
  EXPECT_GT(must(field.ship()).shield, 2.8F);

  start_with_still_rock({200, 200}, 1);
  lose_ship();
  run(235);
  EXPECT_FALSE(field.ship());
  run(10);
  EXPECT_TRUE(field.ship());
}

TEST_F(AsteroidsRules, AShieldNeverFailsInsideARock) {
  start_with_still_rock(Ship::start, 3);
  run(600);
  EXPECT_EQ(field.lives(), 3);
}

TEST_F(AsteroidsRules, TheThirdLossEndsTheGame) {
  start_with_still_rock({400, 500}, 1);
  for (int life = 3; life > 0; --life) {
    EXPECT_FALSE(field.is_over());
    lose_ship();
    run(100);
  }
  EXPECT_TRUE(field.is_over());
  EXPECT_FALSE(field.ship());
  const std::int64_t score = field.score();
  clear_rocks();
  EXPECT_EQ(field.score(), score);
}

TEST_F(AsteroidsRules, EachTenThousandPointsWinsALife) {
  for (int rock = 1; rock <= 200; ++rock) {
    field.damage(field.add_rock({}, 1), 100);
    ASSERT_EQ(field.lives(), 3 + rock / 100);
  }
}

}  // namespace
}  // namespace asteroids
