#include <cmath>

#include "games/invaders/playing.hpp"

namespace invaders {
namespace {

// A low rack, held still to the left of the gunner.
class InvadersSaucer : public Playing {
 protected:
  InvadersSaucer() { pinned = rack_numbering(8, 2); }

  int until_it_comes() {
    return until([&] { return field.saucer().has_value(); });
  }
  int until_it_goes() {
    return until([&] { return !field.saucer(); });
  }
  void miss(int shots) {
    for (int i = 0; i < shots; ++i) shoot();
  }
  // Returns what it scored.
  std::int64_t shoot_it_down() {
    const std::int64_t before = field.score();
    until([&] { return field.saucer() && std::abs(field.saucer()->box().center().x - muzzle()) < 29; });
    shoot();
    return field.score() - before;
  }
};

TEST_F(InvadersSaucer, ComesEvery1536Frames) {
  EXPECT_EQ(until_it_comes(), 1536);
  const int crossing = until_it_goes();
  EXPECT_EQ(crossing + until_it_comes(), 1536);
}

TEST_F(InvadersSaucer, ItsClockWaitsUntilTheRackIsBelow120) {
  pinned = rack_numbering(8, 1);
  run(3000);
  pinned = rack_numbering(8, 2);
  EXPECT_EQ(until_it_comes(), 1536);
}

TEST_F(InvadersSaucer, NeedsEightInvaders) {
  pinned = rack_numbering(7, 2);
  run(1600);
  EXPECT_FALSE(field.saucer());
}

TEST_F(InvadersSaucer, WaitsForTheSquigglyBombAndThenKeepsItAway) {
  run(1530);
  put_bomb({200, 100}, BombKind::squiggly);
  until([&] { return !bomb(BombKind::squiggly) || field.saucer(); });
  EXPECT_FALSE(field.saucer());
  EXPECT_EQ(until_it_comes(), 3);

  armed = true;
  const auto squiggly_falls = [&] {
    // The others would hold it back too.
    for (const BombKind kind : {BombKind::rolling, BombKind::plunger}) field.bombs().slot(kind).reset();
    return bomb(BombKind::squiggly).has_value();
  };
  pinned = rack_of({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 2);  // no column is empty
  EXPECT_GE(until(squiggly_falls), 276);
  EXPECT_FALSE(field.saucer());
}

TEST_F(InvadersSaucer, CrossesAt40PixelsASecondFromTheRightAfterAnEvenCountOfShots) {
  for (const int shots : {0, 1, 2, 3}) {
    start();
    miss(shots);
    until_it_comes();
    const bool from_right = shots % 2 == 0;
    EXPECT_EQ(must(field.saucer()).box(), Rect(from_right ? 192 : 9, 40, 24, 8));
    EXPECT_EQ(altitude(must(field.saucer()).box()), 208);
    run(60);
    EXPECT_EQ(must(field.saucer()).position.x, from_right ? 152 : 49);
    run(213);
    EXPECT_EQ(must(field.saucer()).position.x, from_right ? 10 : 191);
    EXPECT_EQ(until_it_goes(), 3);
  }
}

TEST_F(InvadersSaucer, ItsWorthCountsTheShotThatHitsItAndWrapsAfterFifteen) {
  std::vector<std::int64_t> worths;
  for (int shots = 0; shots < 17; ++shots) {
    start();
    miss(shots);
    worths.push_back(shoot_it_down());
  }
  EXPECT_THAT(worths, ElementsAre(50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100, 100, 50, 50));
}

TEST_F(InvadersSaucer, The23rdShotAndEveryFifteenthAfterItPay300) {
  start();
  for (const int misses : {22, 14, 14}) {
    miss(misses);
    if (field.saucer()) until_it_goes();
    EXPECT_EQ(shoot_it_down(), 300);
    until_it_goes();
  }
}

TEST_F(InvadersSaucer, ANewTurnStartsItsClockAndItsListAgain) {
  start();
  miss(3);
  field.set_aside();
  EXPECT_NEAR(until_it_comes(), 1536, 2);  // it waits for its slot
  EXPECT_EQ(shoot_it_down(), 50);
}

TEST_F(InvadersSaucer, ShotsThatHitCountToo) {
  start();
  drive_to(81);
  shoot();
  shoot_invader(5);
  pinned = rack_numbering(8, 2);
  EXPECT_EQ(shoot_it_down(), 100);
  until_it_goes();
  miss(4);
  EXPECT_EQ(shoot_it_down(), 300);
}

TEST_F(InvadersSaucer, EachWaveStartsTheListAgain) {
  start();
  pinned = rack_of({10});
  miss(2);
  shoot_last_invader();
  until([&] { return field.wave() == 2; });
  pinned = rack_numbering(8, 2);
  EXPECT_EQ(shoot_it_down(), 50);
}

TEST_F(InvadersSaucer, ItsWreckStandsFor32StepsAndScoresOnce) {
  start();
  ASSERT_EQ(shoot_it_down(), 50);
  const Vec2 place = must(field.saucer()).position;
  const int waited = until(Kind::shot_burst, {.fire = true});
  EXPECT_EQ(must(field.saucer()).position, place);
  EXPECT_EQ(field.score(), 50);
  EXPECT_NEAR(waited + until_it_goes(), 32 * 3 - 2, 1);  // its first step may come in the frame of the hit
}

}  // namespace
}  // namespace invaders
