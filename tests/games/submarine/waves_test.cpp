#include "submarine/waves.hpp"

#include <map>

#include "games/submarine/dive.hpp"

namespace submarine {
namespace {

// The sea itself stands still, so all that comes in stays where it entered.
class SubmarineWaves : public Dive {
 protected:
  void wait(int updates) {
    for (int i = 0; i < updates; ++i) waves.update(sea, step);
  }

  Waves waves;
};

TEST_F(SubmarineWaves, TheFirstSendsOneCreatureASecondAndNoHazards) {
  wait(2);
  EXPECT_EQ(count<Creature>(), 1);
  wait(58);
  EXPECT_EQ(count<Creature>(), 1);
  wait(1);
  EXPECT_EQ(count<Creature>(), 2);
  wait(3000);
  EXPECT_EQ(count<Creature>(), 18);
  EXPECT_EQ(sea.things().size(), 18 + 1);
  EXPECT_EQ(waves.progress().share, 1);
}

TEST_F(SubmarineWaves, CreaturesEnterAtTheRightEdgeAtAnyDepthInEqualNumbers) {
  for (int wave = 0; wave < 20; ++wave) {
    waves = Waves();
    wait(1100);
  }
  std::map<Species, int> numbers;
  std::vector<float> tops;
  for (const Creature& creature : all<Creature>()) {
    ++numbers[creature.species];
    tops.push_back(creature.shape().y);
    EXPECT_EQ(creature.shape().x, 800);
  }
  EXPECT_EQ(numbers, (std::map<Species, int>{{Species::squid, 120}, {Species::shark, 120}, {Species::swordfish, 120}}));
  EXPECT_NEAR(std::ranges::min(tops), 5, 5);
  EXPECT_NEAR(std::ranges::max(tops), 531, 5);
}

TEST_F(SubmarineWaves, TheNextBeginsTwoSecondsAfterTheLastCreatureHasGone) {
  wait(3000);
  EXPECT_EQ(waves.number(), 1);
  sea.clear_dangers();
  wait(121);
  EXPECT_EQ(waves.number(), 2);
  EXPECT_EQ(count<Creature>(), 0);
  wait(1);
  EXPECT_GT(count<Creature>(), 0);
}

TEST_F(SubmarineWaves, NothingComesWhileTheSubIsLost) {
  ram();
  wait(600);
  EXPECT_EQ(waves.progress().share, 0);
}

TEST_F(SubmarineWaves, LaterOnesBringJellyfishMinesAndSchools) {
  waves = Waves(2);
  wait(3000);
  const std::size_t in_schools = count<Creature>() - 24;
  EXPECT_EQ(in_schools % 5, 0);
  EXPECT_EQ(count<Jellyfish>() + count<Mine>() + in_schools / 5, 5);
  waves = Waves(3);
  wait(3000);
  EXPECT_GT(count<Jellyfish>() * count<Mine>(), 0);
}

TEST(SubmarinePlans, WavesRiseToALimitAndEachFourthIsABoss) {
  EXPECT_EQ(plan_of(2).gap, 0.75F);
  EXPECT_FLOAT_EQ(plan_of(3).gap, 0.5F);
  WavePlan last = plan_of(2);
  for (int wave = 3; wave <= 200; ++wave) {
    const WavePlan plan = plan_of(wave);
    EXPECT_EQ(plan.zone, (wave - 1) % 4);
    EXPECT_EQ(plan.boss_rank, wave % 4 == 0 ? wave / 4 : 0);
    if (plan.boss_rank > 0) continue;
    EXPECT_GE(plan.creatures, last.creatures);
    EXPECT_LE(plan.gap, last.gap);
    EXPECT_LE(plan.hazard_gap, last.hazard_gap);
    last = plan;
  }
  EXPECT_EQ(last.creatures, 120);
  EXPECT_EQ(last.gap, 0.2F);
}

TEST_F(SubmarineWaves, ABossComesAloneAndHoldsUpTheNextWave) {
  waves = Waves(4);
  wait(210);
  EXPECT_EQ(sea.boss(), nullptr);
  wait(3000);
  EXPECT_EQ(count<Boss>(), 1);
  EXPECT_EQ(sea.things().size(), 2);
  EXPECT_EQ(waves.number(), 4);
}

}  // namespace
}  // namespace submarine
