#include "games/submarine/dive.hpp"

namespace submarine {
namespace {

using SubmarineBestiary = CampaignDive;

TEST_F(SubmarineBestiary, AToughCreatureTakesAHitForEachPointOfHealthAndScoresOnce) {
  const auto nautilus = add(Species::nautilus, {700, 100});
  for (int hit = 0; hit < 10; ++hit) {
    ASSERT_TRUE(nautilus);
    EXPECT_EQ(sea.score(), 0);
    shoot_at(nautilus->body.position);
    run(1);
  }
  EXPECT_FALSE(nautilus);
  EXPECT_EQ(times(Told::wound), 9);
  EXPECT_EQ(sea.score(), 600);
}

TEST_F(SubmarineBestiary, EveryShooterGlowsForOverHalfASecondAndThenFiresItsVolley) {
  for (const auto& [species, shots] : {std::pair(Species::seahorse, 1U),
                                       {Species::puffer, 8U},
                                       {Species::nautilus, 3U},
                                       {Species::hermit, 2U},
                                       {Species::lionfish, 12U},
                                       {Species::vampire, 5U}}) {
    const auto shooter = sea.add(Creature::entering(species, 100));
    run_until([&] { return shooter->is_aiming(); });
    EXPECT_TRUE(screen.contains(shooter->body.position));
    EXPECT_GE(run_until([this] { return count<Orb>() > 0; }), 35);
    EXPECT_EQ(count<Orb>(), shots);
    sea.clear_dangers();
  }
}

TEST_F(SubmarineBestiary, AnAimedShotSinksASubThatStaysPut) {
  sea.add(Creature::entering(Species::seahorse, 100));
  run_until([this] { return sea.sub() == nullptr; });
  EXPECT_GT(all<Creature>().at(0).body.position.x, 600);
}

TEST_F(SubmarineBestiary, NothingBeginsToAimAtPointBlank) {
  add(Species::puffer, middle + Vec2{150, 100});
  run(240);
  EXPECT_EQ(times(Told::creature_fired), 0);
}

TEST_F(SubmarineBestiary, ALobComesDownOnItsTargetEvenFromAboveTheScreen) {
  const auto orb = sea.add(Orb::lobbed(Orb::Look::ember, {700, 40}, {400, 60}, 2));
  run(60);
  EXPECT_LT(orb->body.position.y, -40);
  run(60);
  EXPECT_THAT(orb->body.position, near({400, 60}, 5));
}

TEST_F(SubmarineBestiary, WhatComesFromBehindWaitsOutOfReachWhileItsLaneIsMarked) {
  for (const Species species : {Species::barracuda, Species::narwhal, Species::moray, Species::viperfish}) {
    const auto chaser = sea.add(Creature::entering(species, 100));
    EXPECT_NEAR(run_until([&] { return !chaser->mood.is(Mood::lurk); }), 79, 1);
    EXPECT_LT(chaser->shape().right(), 0);
    run_until([&] { return !chaser || chaser->body.velocity.x < 0; });
    EXPECT_EQ(bool(chaser), species == Species::viperfish) << "only a viperfish turns round";
    sea.clear_dangers();
  }
  EXPECT_EQ(times(Told::lurk), 4);
  sea.add(Creature::entering(Species::barracuda, middle.y));
  run(150);
  EXPECT_EQ(sea.lives(), 2);
}

// A wave ends only when its creatures have gone.
TEST_F(SubmarineBestiary, EverySpeciesLeavesTheScreenIfItIsLeftAlone) {
  for (int life = 0; life < Sea::first_lives; ++life) lose_sub();
  run_until([this] { return sea.is_over(); });
  for (std::size_t species = 0; species < species_count; ++species)
    sea.add(Creature::entering(static_cast<Species>(species), 100));
  run(20 * 60);
  EXPECT_EQ(count<Creature>(), 0);
}

TEST_F(SubmarineBestiary, ALanceIsHarmlessUntilItsWarningEnds) {
  sea.add(Lance{{{middle.x, screen.bottom()}}});
  EXPECT_NEAR(run_until([this] { return sea.sub() == nullptr; }), 72 + 14, 2);
}

TEST_F(SubmarineBestiary, AGoldfishIsHarmlessOutlastsALostSubAndLeavesItsCargo) {
  const auto carrier = add(Species::goldfish, {700, 100});
  carrier->cargo = Gift::upgrade;
  ram();
  run_until([this] { return sea.sub() != nullptr && sub().grace == 0; });
  ASSERT_TRUE(carrier);
  carrier->body.position = sub().body.position;
  run(3);
  EXPECT_EQ(sea.lives(), 2);
  EXPECT_EQ(sea.weapon(), 2);
}

TEST_F(SubmarineBestiary, OnlyAWholeSquadEarnsItsBonus) {
  for (const int killed : {2, 3}) {
    const int squad = sea.enlist_squad(3);
    for (int member = 0; member < killed; ++member) {
      add(Species::squid, {700, 100})->squad = squad;
      shoot_at({700, 100});
      run(1);
    }
    EXPECT_EQ(times(Told::squad_sunk), killed - 2);
  }
}

using SubmarineWeapon = CampaignDive;

TEST_F(SubmarineWeapon, EachUpgradeAddsFirePowerAndASpareOneScores) {
  int last = 0;
  for (int level = 1; level <= max_weapon; ++level) {
    ASSERT_EQ(sea.weapon(), level);
    int damage = 0;
    for (int volley = 0; volley < 12; ++volley) {
      run(1, firing);
      for (const Torpedo& torpedo : all<Torpedo>()) damage += torpedo.damage();
      sea.clear_all();
      run(12);
    }
    EXPECT_GT(damage, last) << weapon_name(level);
    last = damage;
    give(Gift::upgrade);
  }
  EXPECT_EQ(sea.weapon(), max_weapon);
  EXPECT_EQ(sea.score(), 2000);
}

TEST_F(SubmarineWeapon, ALossCostsOneLevelButNeverWhatWasIssued) {
  sea.issue_weapon(2);
  give(Gift::upgrade);
  lose_sub();
  EXPECT_EQ(sea.weapon(), 2);
  lose_sub();
  EXPECT_EQ(sea.weapon(), 2);
}

TEST_F(SubmarineWeapon, TheSternTubeKillsWhatIsBehind) {
  sea.issue_weapon(3);
  sea.add(Creature::entering(Species::barracuda, middle.y));
  sail_to({400, middle.y});
  run(120, firing);
  EXPECT_EQ(sea.kills(), 1);
  EXPECT_EQ(sea.lives(), 3);
}

TEST_F(SubmarineWeapon, ASeekerTurnsToItsTarget) {
  add(Species::squid, {700, 100});
  sea.add(Torpedo{{{300, 400}, {240, 340}}, Warhead::seeker});
  run(100);
  EXPECT_EQ(sea.kills(), 1);
}

TEST_F(SubmarineWeapon, AHarpoonGoesThroughWhatItKillsAndStopsInWhatItDoesNot) {
  for (const float x : {450.0F, 550.0F}) add(Species::squid, {x, 100});
  const auto puffer = add(Species::puffer, {700, 100});
  sea.add(Torpedo{{{300, 100}, {760, 0}}, Warhead::harpoon});
  run(35);
  EXPECT_EQ(sea.kills(), 2);
  EXPECT_EQ(puffer->health, 10);
  EXPECT_EQ(count<Torpedo>(), 0);
}

}  // namespace
}  // namespace submarine
