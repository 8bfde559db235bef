#include "games/submarine/dive.hpp"

namespace submarine {
namespace {

using SubmarineSub = Dive;

TEST_F(SubmarineSub, Is64SquareAndStartsInTheTopLeftCorner) { EXPECT_EQ(sub().shape(), (Rect{0, 0, 64, 64})); }

TEST_F(SubmarineSub, Moves200PixelsASecondAndNoFasterOnADiagonal) {
  run(60, {{1, 0}});
  EXPECT_THAT(sub().body.position, near({232, 32}, 0.01F));
  run(60, {{0, 1}});
  EXPECT_THAT(sub().body.position, near({232, 232}, 0.01F));
  run(60, {{-1, -1}});
  EXPECT_THAT(sub().body.position, near({232 - 141.42F, 232 - 141.42F}, 0.01F));
  run(1);
  EXPECT_EQ(sub().body.velocity, Vec2{});
}

TEST_F(SubmarineSub, StaysOnTheScreen) {
  run(30, {{-1, -1}});
  EXPECT_EQ(sub().shape(), (Rect{0, 0, 64, 64}));
  run(400, {{1, 1}});
  EXPECT_EQ(sub().shape(), (Rect{736, 536, 64, 64}));
}

TEST_F(SubmarineSub, LeansATenthOfARadianIntoARiseOrADive) {
  run(30, {{0, 1}});
  EXPECT_FLOAT_EQ(sub().body.lean, 0.1F);
  run(20, {{0, -1}});
  EXPECT_FLOAT_EQ(sub().body.lean, -0.1F);
  run(10, {{1, 0}});
  EXPECT_EQ(sub().body.lean, 0);
}

TEST_F(SubmarineSub, FiresA16PixelTorpedoFromItsNoseFiveTimesASecond) {
  run(1, firing);
  EXPECT_EQ(all<Torpedo>().at(0).shape(), (Rect{64, 24, 16, 16}));
  run(11, firing);
  EXPECT_EQ(count<Torpedo>(), 1);
  run(1, firing);
  EXPECT_EQ(count<Torpedo>(), 2);
  run(107, firing);
  EXPECT_EQ(times(Told::shot), 10);
}

TEST_F(SubmarineSub, TappingFiresNoFasterThanHolding) {
  for (int i = 0; i < 60; ++i) run(1, {.fire = i % 2 == 0});
  EXPECT_EQ(times(Told::shot), 5);
}

TEST_F(SubmarineSub, ATorpedoStartsAt0Or100Or200AsTheSubBacksRestsOrAdvances) {
  for (const auto& [move, speed] : {std::pair(Vec2{-1, 0}, 0), {{0, 1}, 100}, {{1, 0}, 200}, {{1, 1}, 200}}) {
    run(1, {move, true});
    EXPECT_EQ(all<Torpedo>().back().body.velocity, (Vec2{static_cast<float>(speed), 0}));
    run(12);
  }
}

TEST_F(SubmarineSub, ATorpedoGains100ASecondUpTo300AndGoesPastTheRightEdge) {
  run(1, firing);
  run(60);
  EXPECT_THAT(all<Torpedo>().at(0).body.velocity, near({200, 0}, 0.01F));
  run(90);
  EXPECT_EQ(all<Torpedo>().at(0).body.velocity, (Vec2{300, 0}));
  float last_left = 0;
  for (; count<Torpedo>() == 1 && last_left < 900; run(1)) last_left = all<Torpedo>().at(0).shape().x;
  EXPECT_NEAR(last_left, 797.5F, 2.5F);
}

TEST_F(SubmarineSub, ALostSubIsHiddenForASecondAndThenStartsAgainInAClearSea) {
  sail_to({300, 300});
  kill();
  sea.add(Mine{{{700, 100}}});
  sea.add(Jellyfish{{{700, 400}}});
  run(1, firing);
  ram();
  EXPECT_EQ(sea.lives(), 2);
  EXPECT_EQ(run_until([this] { return sea.sub() != nullptr; }, firing), 60);
  EXPECT_EQ(sub().body.position, classic_rules.start);
  EXPECT_EQ(count<Creature>() + count<Mine>() + count<Jellyfish>(), 0);
  EXPECT_EQ(count<Torpedo>(), 1) << "only the one that it has just fired";
  EXPECT_EQ(sea.score(), 100);
}

TEST_F(SubmarineSub, ANewSubIsSafeForTwoSecondsAndNoLongerEvenInsideSomething) {
  ram();
  run(60);
  const auto mate = sea.add(Jellyfish{{classic_rules.start}});
  const int updates = run_until([&] {
    mate->body.position = classic_rules.start;
    return sea.sub() == nullptr;
  });
  EXPECT_NEAR(updates, 120, 1);
}

TEST_F(SubmarineSub, TwoCreaturesAtOnceCostOneLife) {
  add(Species::shark, classic_rules.start);
  ram();
  EXPECT_EQ(sea.lives(), 2);
}

TEST_F(SubmarineSub, TheGameEndsASecondAfterTheThirdLossAndTheScoreThenStands) {
  for (int life = 0; life < 3; ++life) lose_sub();
  EXPECT_EQ(run_until([this] { return sea.is_over(); }), 60);
  EXPECT_EQ(kill(), 0);
  run(200);
  EXPECT_EQ(sea.sub(), nullptr);
  EXPECT_EQ(sea.lives(), 0);
}

}  // namespace
}  // namespace submarine
