#include <map>

#include "games/submarine/dive.hpp"

namespace submarine {
namespace {

using SubmarineScore = Dive;

TEST_F(SubmarineScore, EachSpeciesHasItsPointsAndAChargeDoublesThem) {
  EXPECT_EQ(kill(Species::squid), 100);
  EXPECT_EQ(kill(Species::shark), 150);
  EXPECT_EQ(kill(Species::swordfish), 250);
  shoot_at(add(Species::swordfish, classic_rules.start + Vec2{140, 0})->body.position);
  run(1);
  EXPECT_EQ(sea.score(), 500 + 500);
}

TEST_F(SubmarineScore, EachFiveKillsInAChainRaiseTheMultiplierUpToFive) {
  for (const int points : {100, 200, 300, 400, 500, 500}) {
    for (int i = 0; i < 5; ++i) EXPECT_EQ(kill(), points);
  }
}

TEST_F(SubmarineScore, AChainBreaksAfterTwoAndAHalfSecondsOrWithTheSub) {
  for (int i = 0; i < 5; ++i) kill();
  EXPECT_EQ(sea.chain_left(), 1);
  EXPECT_EQ(run_until([this] { return sea.multiplier() == 1; }), 150);
  for (int i = 0; i < 5; ++i) kill();
  EXPECT_EQ(sea.multiplier(), 2);
  ram();
  EXPECT_EQ(sea.multiplier(), 1);
}

TEST_F(SubmarineScore, Each32KillsLeaveEightPearlsASalvoAndAShield) {
  for (int i = 0; i < 64; ++i) kill();
  std::map<Gift, int> left;
  for (const Pickup& pickup : all<Pickup>()) ++left[pickup.gift];
  EXPECT_EQ(left, (std::map<Gift, int>{{Gift::pearl, 16}, {Gift::salvo, 2}, {Gift::shield, 2}}));
}

TEST_F(SubmarineScore, APearlWithin120PixelsComesToTheSubAndGives200) {
  sail_to({300, 300});
  const auto close = sea.add(Pickup{{{300, 415}}});
  const auto distant = sea.add(Pickup{{{300, 170}}});
  run(60);
  EXPECT_FALSE(close);
  EXPECT_TRUE(distant);
  EXPECT_EQ(sea.score(), 200);
}

TEST_F(SubmarineScore, ASalvoFiresThreeAtATimeForEightSeconds) {
  give(Gift::salvo);
  run(1, firing);
  run(200);
  run(1, firing);
  run(60);
  std::vector<float> rises;
  for (const Torpedo& torpedo : all<Torpedo>()) rises.push_back(std::round(torpedo.body.velocity.y));
  EXPECT_THAT(rises, ElementsAre(0, -40, 40));
  EXPECT_NEAR(262 + run_until([this] { return sub().salvo == 0; }), 480, 1);
  run(1, firing);
  EXPECT_EQ(count<Torpedo>(), 1);
}

TEST_F(SubmarineScore, AShieldTakesOneBlow) {
  give(Gift::shield);
  ram();
  run(60);
  EXPECT_EQ(sea.lives(), 3);
  EXPECT_EQ(times(Told::shield_lost), 1);
  lose_sub();
  EXPECT_EQ(sea.lives(), 2);
}

}  // namespace
}  // namespace submarine
