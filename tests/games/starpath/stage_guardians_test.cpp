#include "games/starpath/sortie.hpp"

namespace starpath {
namespace {

// A ship that cannot be hurt and does not fire, and one guardian that has just arrived.
struct Duel : Sortie {
  explicit Duel(int number, int keys = 0)
      : Sortie({.ship = rulebook().ship("Fighter"), .keys = keys, .first_round = number * rounds_per_key}) {
    hold_fire();
    make_invulnerable();
    berth = Vec2{240, 20};
    field.director.emplace(1);
    until([&] { return field.guardian && field.guardian->body() != nullptr; });
    body = led().at(0);
  }

  // The body, and then its parts.
  coinop::Matches<Ref<Enemy>> led() {
    return field.things.where<Enemy>([](const Enemy& enemy) { return enemy.kind().course == Course::led; });
  }
  void strike_down() {
    until([&] {
      if (body) body->hit(body, field, 1e9F);
      return field.outcome.guardians > 0;
    });
  }

  Ref<Enemy> body;
};

TEST(StarpathGuardians, EachKeyHasItsOwnWhichHoldsUpTheRound) {
  ASSERT_EQ(rulebook().guardians.size(), key_count);
  for (int number = 1; number <= key_count; ++number) {
    Duel duel(number);
    EXPECT_EQ(duel.body->kind().name, rulebook().guardians.at(number - 1).name);
    for (int second = 0; second < 24; ++second) {
      duel.run(1);
      ASSERT_TRUE(world.contains(duel.body->position)) << number;
    }
    EXPECT_EQ(duel.field.outcome.round, number * rounds_per_key);
    EXPECT_THAT(duel.pickups(Resource::key), testing::IsEmpty());
  }
}

TEST(StarpathGuardians, TheKeyFliesFromTheShipAndWaitsToBeFetched) {
  Duel duel(1);
  duel.strike_down();
  EXPECT_EQ(duel.field.things.count<Enemy>(), 0);
  const Ref<Pickup> key = duel.pickups(Resource::key).at(0);
  EXPECT_NEAR(duel.until([&] { return duel.field.outcome.round == 6; }), 14, 0.1F);
  EXPECT_EQ(duel.field.outcome.keys, 0);
  EXPECT_GT(distance(key->position, duel.ship().position), 130);
  duel.controls.boost = true;
  duel.berth = key->position;
  duel.until(Cue::key);
  EXPECT_EQ(duel.field.outcome.keys, 1);
}

TEST(StarpathGuardians, OneWhoseKeyIsHeldLeavesNone) {
  Duel duel(2, 2);
  duel.strike_down();
  EXPECT_NEAR(duel.field.outcome.seconds, Guardian::arrival_seconds + rulebook().campaign.shortest_fight, 0.1F);
  EXPECT_THAT(duel.pickups(Resource::key), testing::IsEmpty());
  EXPECT_NEAR(duel.until([&] { return duel.field.outcome.round == 11; }), 4, 0.1F);
  const Outcome& outcome = duel.field.outcome;
  EXPECT_THAT((std::array{outcome.guardians, outcome.flawless_guardians, outcome.quick_guardians}), testing::Each(1));
}

TEST(StarpathGuardians, AFightThatDragsOnGrowsDeadlier) {
  Duel duel(1);
  duel.run(rulebook().campaign.rage_after - 1);
  EXPECT_EQ(duel.field.ferocity(), 1);
  duel.run(31);
  EXPECT_NEAR(duel.field.ferocity(), 2, 0.01F);
}

TEST(StarpathGuardians, TheRamIsHurtOnlyFromBehindAndKeepsToTheLaneThatItMarks) {
  Duel duel(2);
  duel.run(0.5F);
  const Vec2 nose = coinop::heading(duel.body->angle) * 30;
  duel.body->hit(duel.body, duel.field, 100, duel.body->position + nose);
  EXPECT_EQ(duel.body->health(), 1);
  duel.body->hit(duel.body, duel.field, 100, duel.body->position - nose);
  EXPECT_LT(duel.body->health(), 1);

  duel.until([&] { return duel.field.things.count<Hazard>() > 0; });
  Hazard lane = *duel.all<Hazard>().at(0);
  lane.radius = 0;
  duel.berth = Vec2{20, 250};
  duel.run(2.3F);
  EXPECT_GT(distance(duel.body->position, lane.position), 60);
  EXPECT_LT(lane.gap_to(duel.body->position), 2);
}

TEST(StarpathGuardians, TheCitadelIsImmuneWhileATowerStandsAndTheyGrowBack) {
  Duel duel(6);
  const coinop::Matches<Ref<Enemy>> all = duel.led();
  ASSERT_EQ(all.size(), 5);
  for (const Ref<Enemy>& tower : std::span(all).subspan(1)) {
    EXPECT_TRUE(duel.body->is_immune());
    tower->hit(tower, duel.field, 1e9F);
    duel.step();
  }
  duel.run(5);
  duel.body->hit(duel.body, duel.field, duel.body->hp() * 0.4F);
  duel.step();
  EXPECT_EQ(duel.led().size(), 5);
  EXPECT_TRUE(duel.body->is_immune());
}

TEST(StarpathGuardians, TheSerpentsCoilsFollowItInALine) {
  Duel duel(5);
  duel.run(5);
  const coinop::Matches<Ref<Enemy>> all = duel.led();
  ASSERT_EQ(all.size(), 11);
  for (std::size_t index = 1; index < all.size(); ++index)
    EXPECT_NEAR(distance(all[index]->position, all[index - 1]->position), 19, 3);
}

TEST(StarpathGuardians, TheMaelstromDragsTheShipIn) {
  Duel duel(7);
  duel.run(2);
  const Vec2 drift = duel.ship().velocity - coinop::heading(duel.ship().angle) * duel.ship().speed();
  EXPECT_THAT(drift, coinop::near(normalized(duel.body->position - duel.ship().position) * 40, 1));
}

TEST(StarpathHazards, HurtOnlyAfterTheirWarningAndOnlyWhereTheyMarked) {
  for (const bool is_line : {false, true}) {
    for (const auto& [offset, hp] : {std::pair{10.0F, 70}, {30.0F, 100}}) {
      Sortie sortie;
      sortie.field.things.add(Hazard{.position = world.center() + Vec2{is_line ? 150.0F : 0.0F, offset},
                                     .radius = 20,
                                     .warning = 1,
                                     .life = 0.4F,
                                     .damage = 30,
                                     .is_line = is_line});
      sortie.run(0.95F);
      EXPECT_EQ(sortie.ship().hp(), 100);
      sortie.run(1);
      EXPECT_EQ(sortie.ship().hp(), hp);
    }
  }
}

TEST(StarpathHazards, ASolidShotPassesThroughTheShipsFire) {
  Sortie sortie;
  static const ShotKind solid{.speed = {100}, .damage = 10, .solid = true};
  Shot::launch(sortie.field, solid, {.side = Side::enemy}, {240, 20}, pi / 2);
  sortie.run(1.5F);
  EXPECT_EQ(sortie.ship().hp(), 90);
}

}  // namespace
}  // namespace starpath
