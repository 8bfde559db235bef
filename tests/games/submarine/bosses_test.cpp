#include <set>

#include "games/submarine/dive.hpp"

namespace submarine {
namespace {

using BossState = Boss::State;

Rules starting_at(Vec2 start) {
  Rules rules = campaign_rules;
  rules.start = start;
  return rules;
}

// A sea with one of the campaign's bosses, about to make an attack in its last phase.
struct Duel {
  Duel(int dive, const AttackOdds& odds, Vec2 start) : only{odds.attack, {1, 1, 1}}, rules(starting_at(start)) {
    BossPlan plan = campaign_boss(dive);
    plan.attacks = {&only, 1};
    boss = sea.summon_boss(plan);
    while (boss->phase() < boss_phases) {
      boss->hurt(sea, plan.health / boss_phases);
      wait_for(BossState::hover);
    }
    wait_for(BossState::warn);
  }

  void wait_for(BossState state) {
    for (int update = 0; update < 600 && boss->state() != state; ++update) sea.update({}, step);
  }

  AttackOdds only;
  Rules rules;
  Sea sea{1, rules};
  coinop::Ref<Boss> boss;
};

TEST(SubmarineBosses, NoAttackHarmsTheSubDuringItsWarningAndEachEnds) {
  for (int dive = 0; dive < 4; ++dive) {
    for (const AttackOdds& odds : campaign_boss(dive).attacks) {
      Duel duel(dive, odds, {40, 500});
      ASSERT_TRUE(duel.boss->warns_of(odds.attack));
      duel.wait_for(BossState::strike);
      EXPECT_EQ(duel.sea.lives(), 3) << duel.boss->plan().name << ' ' << static_cast<int>(odds.attack);
      duel.wait_for(BossState::hover);
      EXPECT_EQ(duel.boss->state(), BossState::hover);
    }
  }
}

// A spiral is not aimed, the gap in a wall may happen to be there, and the kraken's breath lets nothing stay put.
TEST(SubmarineBosses, NoCornerIsSafeFromAnAimedAttack) {
  for (int dive = 0; dive < 4; ++dive) {
    for (const AttackOdds& odds : campaign_boss(dive).attacks) {
      if (odds.attack == Attack::spiral || odds.attack == Attack::wall || odds.attack == Attack::inhale) continue;
      for (const Vec2 start : {Vec2{32, 32}, {32, 536}, {200, 300}}) {
        Duel duel(dive, odds, start);
        for (int update = 0; update < 6 * 60 && duel.sea.lives() == 3; ++update) duel.sea.update({}, step);
        EXPECT_EQ(duel.sea.lives(), 2) << duel.boss->plan().name << ' ' << static_cast<int>(odds.attack) << " at "
                                       << start.y;
      }
    }
  }
}

TEST(SubmarineBosses, EachPhaseOfEachBossAddsAnAttack) {
  for (int dive = 0; dive < 4; ++dive) {
    std::set<Attack> seen;
    for (std::size_t phase = 0; phase < 3; ++phase) {
      const std::size_t before = seen.size();
      for (const AttackOdds& odds : campaign_boss(dive).attacks) {
        if (odds.shares.at(phase) > 0) seen.insert(odds.attack);
      }
      EXPECT_GT(seen.size(), before) << campaign_boss(dive).name;
    }
  }
}

class SubmarineBossBody : public CampaignDive {
 protected:
  void summon(int dive) {
    boss = sea.summon_boss(campaign_boss(dive));
    run_until([this] { return boss->state() == BossState::hover; });
  }
  int damage_at(Vec2 place) {
    const int before = boss->health();
    shoot_at(place);
    run(1);
    return before - boss->health();
  }
  Vec2 front_of_weak_spot() const { return boss->weak_spot().center - Vec2{boss->weak_spot().radius, 0}; }

  coinop::Ref<Boss> boss;
};

TEST_F(SubmarineBossBody, TheCrabsClawsStopTorpedoesAndItsMouthIsWeak) {
  summon(0);
  EXPECT_EQ(damage_at(boss->limbs().front()->body.position), 0);
  EXPECT_EQ(count<Torpedo>(), 0);
  run_until([this] { return boss->state() == BossState::warn; });
  run(10);
  EXPECT_EQ(damage_at(front_of_weak_spot()), 3);
}

TEST_F(SubmarineBossBody, TheKrakensEyeIsWeakOnlyWhileItAttacks) {
  summon(1);
  EXPECT_EQ(damage_at(front_of_weak_spot()), 1);
  run_until([this] { return boss->state() == BossState::warn; });
  EXPECT_EQ(damage_at(front_of_weak_spot()), 3);
}

TEST_F(SubmarineBossBody, TheWyrmFinishesACrossingBeforeItRoarsAndSinksWithItsCoils) {
  summon(2);
  run_until([this] {
    if (boss->warns_of(Attack::flame)) boss->withdraw();
    return boss->warns_of(Attack::coil);
  });
  run(90, {{0, 1}});
  boss->hurt(sea, boss->plan().health / 2);
  EXPECT_TRUE(boss->strikes_with(Attack::coil));
  run_until([this] { return boss->state() == BossState::roar; });
  EXPECT_EQ(count<Limb>(), 16);
  run_until([this] { return boss->state() == BossState::hover; });
  boss->hurt(sea, boss->health());
  run_until([this] { return !boss; });
  EXPECT_EQ(count<Limb>(), 0);
}

}  // namespace
}  // namespace submarine
