#include <set>

#include "games/submarine/dive.hpp"

namespace submarine {
namespace {

class SubmarineAngler : public Dive {
 protected:
  using State = Boss::State;

  SubmarineAngler() {
    sail_to({150, 300});
    boss = sea.summon_boss(classic_boss(1));
    await(State::hover);
  }

  int await(State state) {
    return run_until([&] { return boss->state() == state; });
  }
  void wear_down_to(int phase) {
    while (boss->phase() < phase) {
      boss->hurt(sea, 60);
      await(State::hover);
    }
  }
  // Calls off each attack before it begins, and returns which it was.
  Attack skip_attack() {
    await(State::warn);
    boss->withdraw();
    return boss->attack();
  }
  void await_warning_of(Attack attack) {
    for (await(State::warn); boss->attack() != attack; await(State::warn)) skip_attack();
  }
  void sit_out_the_attack() {
    await(State::hover);
    boss.remove();
    run_until([this] { return count<Orb>() == 0; });
  }
  void beat() {
    wear_down_to(3);
    boss->hurt(sea, 1000);
    run_until([this] { return !boss; });
  }

  coinop::Ref<Boss> boss;
};

TEST_F(SubmarineAngler, HasMoreHealthAndPointsAtEachMeeting) {
  EXPECT_EQ(boss->health(), 180);
  EXPECT_EQ(classic_boss(3).health, 300);
  EXPECT_EQ(classic_boss(3).points(), 15'000);
}

TEST_F(SubmarineAngler, AHitOnTheLureCountsThreeTimes) {
  shoot_at(boss->body.position);
  run(1);
  EXPECT_EQ(boss->health(), 179);
  shoot_at(boss->weak_spot().center);
  run(1);
  EXPECT_EQ(boss->health(), 176);
  EXPECT_EQ(sea.score(), 40);
  EXPECT_EQ(count<Torpedo>(), 0);
}

TEST_F(SubmarineAngler, RoarsAtEachThirdOfItsHealthAndIsThenProofAgainstTorpedoes) {
  boss->hurt(sea, 59);
  EXPECT_EQ(boss->phase(), 1);
  boss->hurt(sea, 1);
  EXPECT_EQ(boss->phase(), 2);
  EXPECT_EQ(boss->state(), State::roar);
  shoot_at(boss->body.position);
  run(1);
  EXPECT_EQ(boss->health(), 120);
  EXPECT_EQ(sea.score(), 0);
}

TEST_F(SubmarineAngler, EachPhaseAddsAnAttack) {
  std::set expected{Attack::spit, Attack::lunge};
  for (const auto& [phase, added] : {std::pair(1, Attack::spit), {2, Attack::beam}, {3, Attack::brood}}) {
    wear_down_to(phase);
    expected.insert(added);
    std::set<Attack> seen;
    for (int i = 0; i < 6; ++i) seen.insert(skip_attack());
    EXPECT_EQ(seen, expected);
  }
}

TEST_F(SubmarineAngler, WarnsFor72Updates) {
  await(State::warn);
  EXPECT_EQ(await(State::strike), 72);
}

TEST_F(SubmarineAngler, SpitsThreeFansThatWidenWithEachPhase) {
  for (const auto& [phase, orbs] : {std::pair(1, 9), {2, 15}, {3, 21}}) {
    wear_down_to(phase);
    await_warning_of(Attack::spit);
    await(State::strike);
    run(40);
    EXPECT_EQ(count<Orb>(), orbs);
    sea.clear_dangers();
  }
}

class SubmarineAnglerAttack : public SubmarineAngler, public testing::WithParamInterface<Attack> {
 protected:
  SubmarineAnglerAttack() {
    wear_down_to(2);
    await_warning_of(GetParam());
  }
};

TEST_P(SubmarineAnglerAttack, SinksASubThatStaysPut) {
  await(State::strike);
  EXPECT_EQ(sea.lives(), 3);
  sit_out_the_attack();
  EXPECT_EQ(sea.lives(), 2);
}

TEST_P(SubmarineAnglerAttack, MissesASubThatHeedsTheWarningHalfASecondLate) {
  run(30);
  run(GetParam() == Attack::lunge ? 36 : 21, {{0, 1}});
  sit_out_the_attack();
  EXPECT_EQ(sea.lives(), 3);
}

INSTANTIATE_TEST_SUITE_P(Aimed, SubmarineAnglerAttack, testing::Values(Attack::spit, Attack::lunge, Attack::beam));

TEST_F(SubmarineAngler, CallsFourSwordfish) {
  wear_down_to(3);
  await_warning_of(Attack::brood);
  await(State::hover);
  EXPECT_EQ(count<Creature>(), 4);
  for (const Creature& creature : all<Creature>()) EXPECT_EQ(creature.species, Species::swordfish);
}

TEST_F(SubmarineAngler, KeepsItsWoundsAndDropsItsAttackWhenTheSubStartsAgain) {
  boss->hurt(sea, 10);
  await_warning_of(Attack::spit);
  run(20);
  ram();
  run(60 + 100);
  EXPECT_EQ(count<Orb>(), 0);
  EXPECT_EQ(boss->health(), 170);
}

TEST_F(SubmarineAngler, AfterTheFirstASalvoAndAShieldComeOnceIn64Kills) {
  beat();
  for (int i = 0; i < 64; ++i) kill();
  const std::vector<Pickup> left = all<Pickup>();
  EXPECT_EQ(std::ranges::count(left, Gift::salvo, &Pickup::gift), 1);
  EXPECT_EQ(std::ranges::count(left, Gift::shield, &Pickup::gift), 1);
  EXPECT_EQ(std::ranges::count(left, Gift::pearl, &Pickup::gift), 8 + 16);
}

TEST_F(SubmarineAngler, IsHarmlessAsItSinks) {
  wear_down_to(3);
  boss->hurt(sea, 60);
  boss->body.position = sub().body.position;
  EXPECT_EQ(run_until([this] { return !boss; }), 144);
  EXPECT_EQ(times(Told::sub_lost), 0);
}

TEST_F(SubmarineAngler, LeavesPointsEightPearlsAndALifeUpToSix) {
  beat();
  EXPECT_EQ(sea.score(), 5000);
  EXPECT_EQ(count<Pickup>(), 8);
  for (const int lives : {4, 5, 6, 6}) {
    EXPECT_EQ(sea.lives(), lives);
    boss = sea.summon_boss(classic_boss(1));
    beat();
  }
}

}  // namespace
}  // namespace submarine
