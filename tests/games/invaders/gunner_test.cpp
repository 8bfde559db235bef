#include "games/invaders/playing.hpp"

namespace invaders {
namespace {

using InvadersGunner = Playing;

TEST_F(InvadersGunner, TheTutorialsArrivesInTheMiddleAfter128FramesAndDoesNothingBefore) {
  EXPECT_EQ(until(Kind::gunner_arrived, {.direction = 1}), 128);
  EXPECT_EQ(field.gunner().box(), Rect(104, 216, 16, 8));
  EXPECT_EQ(altitude(field.gunner().box()), 32);

  reset();
  EXPECT_EQ(until(Kind::shot, {.fire = true}), 128);
}

TEST_F(InvadersGunner, MovesAPixelAFrameBetween16And185) {
  start();
  run(10, {.direction = 1});
  EXPECT_EQ(field.gunner().box().x, 114);
  run(100, {.direction = 1});
  EXPECT_EQ(field.gunner().box().x, 185);
  run(10, {.direction = -1});
  EXPECT_EQ(field.gunner().box().x, 175);
  run(200, {.direction = -1});
  EXPECT_EQ(field.gunner().box().x, 16);
}

TEST_F(InvadersGunner, ItsOneShotLeavesItsMiddleAndClimbsFourAFrame) {
  start();
  run(1, {.fire = true});
  EXPECT_EQ(must(field.shot()).box(), Rect(112, 212, 1, 4));
  run(10, {.direction = 1, .fire = true});
  EXPECT_EQ(must(field.shot()).box(), Rect(112, 172, 1, 4));
}

TEST_F(InvadersGunner, AMissBurstsAt216AndDelaysTheNextShotButNotTheMarch) {
  start();
  field.rack() = rack_of({10, 21});
  run(1, {.fire = true});
  EXPECT_EQ(until(Kind::shot_burst), (216 - 40) / 4);
  EXPECT_EQ(altitude(Rect::at(must(field.blast()).position, {8, 8})), 214);
  const Vec2 before = field.rack().origin();
  EXPECT_EQ(until(Kind::shot, {.fire = true}), 16);
  EXPECT_EQ(field.rack().origin() - before, Vec2(-16, 0));
}

// The tutorial counts upwards, and centres its gunner on (50, 50).
TEST_F(InvadersGunner, ABombThatTouchesItKillsAsInTheTutorial) {
  const auto kills = [this](float x, float y) {
    start();
    const Vec2 middle = field.gunner().box().center() + Vec2{x - 50, 50 - y};
    put_bomb(middle - Vec2{1.5F, 6}, BombKind::plunger);  // whose turn is not next
    run(1);
    EXPECT_EQ(must(bomb(BombKind::plunger)).head().center(), middle);
    return happened(Kind::gunner_lost);
  };
  EXPECT_TRUE(kills(50, 50));
  EXPECT_TRUE(kills(50, 56));
  EXPECT_FALSE(kills(50, 57));
  EXPECT_TRUE(kills(41, 56));
  EXPECT_FALSE(kills(40, 56));
  EXPECT_TRUE(kills(59, 56));
  EXPECT_FALSE(kills(60, 56));
}

TEST_F(InvadersGunner, ABombThatHasPassedItIsHarmless) {
  start();
  put_bomb({muzzle(), Gunner::top + 5});
  until(Kind::bomb_burst);
  run(30);
  EXPECT_EQ(field.lives(), 3);
}

TEST_F(InvadersGunner, TheTutorialsWreckHaltsTheRackAndItRespawnsInPlaceAfter120Frames) {
  start();
  drive_to(60);
  lose_gunner();
  EXPECT_EQ(field.lives(), 2);
  EXPECT_FALSE(must(bomb()).falling());
  const Rack before = field.rack();
  for (int frame = 1; frame < 120; ++frame) {
    run(1, {.direction = 1, .fire = true});
    ASSERT_EQ(field.gunner().state(), Gunner::State::wrecked);
    ASSERT_FALSE(happened(Kind::note) || happened(Kind::shot));
  }
  EXPECT_TRUE(
      std::ranges::equal(before.invaders(), field.rack().invaders(), {}, &Invader::position, &Invader::position));
  run(1);
  EXPECT_TRUE(happened(Kind::gunner_arrived));
  EXPECT_EQ(muzzle(), 60);
}

TEST_F(InvadersGunner, TheMachinesStartsAtTheLeftAndReturnsThere128FramesAfterAWreckOf60) {
  rules = Start().rules;
  start();
  EXPECT_EQ(field.gunner().box(), Rect(16, 216, 16, 8));
  drive_to(112);
  lose_gunner();
  const Rack before = field.rack();
  EXPECT_EQ(until([&] { return field.gunner().state() == Gunner::State::returning; }), 60);
  for (int frame = 1; frame < 128; ++frame) {
    run(1, {.direction = 1, .fire = true});
    ASSERT_THAT(field.happenings(), testing::IsEmpty());
  }
  EXPECT_TRUE(
      std::ranges::equal(before.invaders(), field.rack().invaders(), {}, &Invader::position, &Invader::position));
  EXPECT_EQ(until(Kind::gunner_arrived), 1);
  EXPECT_EQ(field.gunner().box().x, 16);
}

TEST_F(InvadersGunner, TheMachinesIsHitOnlyWhereLitPixelsMeetBetweenHeights30And38) {
  rules = machine_rules;
  // The bomb takes one step, which ends at this height.
  const auto kills = [this](float x, float height) {
    start();
    put_bomb({field.gunner().box().x + x, top_at(height + 4, 8)});
    run(3);
    return field.lives() == 2;
  };
  EXPECT_FALSE(kills(7, 39));
  EXPECT_TRUE(kills(7, 38));
  EXPECT_TRUE(kills(7, 30));
  EXPECT_FALSE(kills(7, 29));
  EXPECT_FALSE(kills(2, 38));  // within its box, but over its shoulder
  EXPECT_TRUE(kills(2, 32));
  EXPECT_FALSE(kills(-2, 32));
  EXPECT_FALSE(kills(16, 32));
}

TEST_F(InvadersGunner, InvadersOnTheLowestRowCannotBombTheMachines) {
  rules = machine_rules;
  Rack rack = rack_of({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 7);
  while (altitude(rack.invaders()[10].box()) > 40) rack.march();
  pinned = rack;
  armed = true;
  start({.score = 3100});
  until(Kind::bomb_burst);
  run(169, {.direction = 1});
  run(169, {.direction = -1});
  EXPECT_EQ(field.lives(), 3);
}

TEST_F(InvadersGunner, TwoBombsAtOnceCostOneLife) {
  start();
  put_bomb({muzzle() - 4, Gunner::top - 6}, BombKind::plunger);
  put_bomb({muzzle() + 2, Gunner::top - 6}, BombKind::squiggly);
  run(200);
  EXPECT_EQ(field.lives(), 2);
}

TEST_F(InvadersGunner, TheGameEndsWithTheThirdWreck) {
  start();
  for (const int lives : {2, 1, 0}) {
    lose_gunner();
    EXPECT_EQ(field.lives(), lives);
    run(119);
    EXPECT_FALSE(field.is_over());
    run(1);
    EXPECT_EQ(field.is_over(), lives == 0);
  }
}

TEST_F(InvadersGunner, OneLifeIsWonAt1500) {
  start({.score = 1480});
  for (const auto& [score, lives] : {std::pair(1490, 3), std::pair(1500, 4), std::pair(1510, 4)}) {
    shoot_invader(5);
    EXPECT_EQ(field.score(), score);
    EXPECT_EQ(field.lives(), lives);
    EXPECT_EQ(happened(Kind::life_won), score == 1500);
  }
  start({.score = 2990});
  shoot_invader(5);
  EXPECT_EQ(field.lives(), 3);
}

TEST_F(InvadersGunner, ALifeWonByTheLastGunnersLastShotSavesTheGame) {
  pinned = rack_of({5, 10});
  start({.score = 1490, .lives = 1});
  run(1, {.fire = true});
  lose_gunner();
  run(120);
  EXPECT_TRUE(field.gunner().ready());
  EXPECT_EQ(field.lives(), 1);
}

TEST_F(InvadersGunner, TheScoreGoesOnPastFourDigits) {
  start({.score = 9990});
  shoot_invader(49);
  EXPECT_EQ(field.score(), 10'020);
}

}  // namespace
}  // namespace invaders
