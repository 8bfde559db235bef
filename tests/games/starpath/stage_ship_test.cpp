#include <map>

#include "games/starpath/sortie.hpp"

namespace starpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(StarpathShip, GathersSpeedAtAHundredASecondUpToAHundred) {
  Sortie sortie;
  sortie.run(0.5F);
  EXPECT_THAT(sortie.ship().velocity, coinop::near({0, -50}, 0.01F));
  sortie.run(2);
  EXPECT_THAT(sortie.ship().velocity, coinop::near({0, -100}, 0.01F));
  sortie.berth.reset();
  sortie.run(0.5F);
  EXPECT_THAT(sortie.ship().position, coinop::near({240, 85}, 0.01F));
}

TEST(StarpathShip, TurnsEitherWay) {
  for (const float side : {-1.0F, 1.0F}) {
    Sortie sortie;
    sortie.controls.turn = side;
    sortie.run(0.5F);
    EXPECT_NEAR(degrees_off_nose(sortie.ship().angle), side * 0.83F * 180, 0.01F);
  }
}

TEST(StarpathShip, BoostAndBrakeDrainFiftyASecondWhileTenComeBack) {
  for (const auto& [controls, speed] : {std::pair{Controls{.boost = true}, 150.0F}, {Controls{.brake = true}, 50.0F}}) {
    Sortie sortie;
    sortie.run(1);
    sortie.controls = controls;
    sortie.run(1);
    EXPECT_FLOAT_EQ(sortie.ship().speed(), speed);
    EXPECT_NEAR(sortie.ship().boost(), 60, 0.2F);
    sortie.controls = {};
    sortie.run(2);
    EXPECT_NEAR(sortie.ship().boost(), 80, 0.2F);
    EXPECT_FLOAT_EQ(sortie.ship().speed(), 100);
  }
}

TEST(StarpathShip, EmptyBoostLocksForTwoSeconds) {
  Sortie sortie;
  sortie.controls.boost = true;
  EXPECT_NEAR(sortie.until([&] { return !sortie.ship().is_boosting(); }), 99.0F / 40, update_slack);
  EXPECT_TRUE(sortie.ship().is_boost_locked());
  EXPECT_NEAR(sortie.until([&] { return sortie.ship().is_boosting(); }), 2, update_slack);
}

TEST(StarpathShip, ResourcesStayBetweenNoneAndFull) {
  Sortie sortie;
  Player& ship = sortie.ship();
  ship.add_ammo(-130);
  ship.add_boost(-130);
  EXPECT_THAT((std::array{ship.ammo(), ship.boost()}), ElementsAre(0, 0));
  ship.add_ammo(130);
  ship.add_boost(130);
  ship.add_hp(sortie.field, 30);
  EXPECT_THAT((std::array{ship.ammo(), ship.boost(), ship.hp()}), ElementsAre(100, 100, 100));
}

TEST(StarpathShip, ALightHitJoltsItAndGivesNoRespite) {
  Sortie sortie;
  sortie.ship().hit(sortie.field);
  EXPECT_EQ(sortie.ship().hp(), 90);
  EXPECT_THAT(sortie.field.jolts, ElementsAre(Jolt{6, 0.1F, 2, 0.75F, 0.25F}));
  EXPECT_THAT(sortie.field.sparks.size(), testing::AllOf(testing::Ge(4), testing::Le(8)));
  sortie.ship().hit(sortie.field, 29);
  EXPECT_EQ(sortie.ship().hp(), 61);
  EXPECT_FALSE(sortie.ship().is_invincible());
}

TEST(StarpathShip, AHeavyHitLeavesItInvincibleAndBlinkingForTwoSeconds) {
  Sortie sortie;
  sortie.ship().hit(sortie.field, 30);
  EXPECT_THAT(sortie.field.jolts, ElementsAre(Jolt{6, 0.2F, 3, 0.25F, 0.5F}));
  int blinks = 0;
  bool was_visible = true;
  const float seconds = sortie.until([&] {
    if (sortie.ship().is_visible() != std::exchange(was_visible, sortie.ship().is_visible())) ++blinks;
    if (!sortie.ship().is_invincible()) return true;
    sortie.ship().hit(sortie.field, 50);
    return false;
  });
  EXPECT_NEAR(seconds, 2, update_slack);
  EXPECT_EQ(blinks, 50);
  EXPECT_EQ(sortie.ship().hp(), 70);
}

TEST(StarpathShip, AnEnemyDoesThirtyOnContactAndAgainIfItStays) {
  Sortie sortie;
  sortie.hold_fire();
  const Ref<Enemy> enemy = sortie.put_target({5, 0});
  sortie.run(1.9F);
  EXPECT_EQ(sortie.ship().hp(), 70);
  sortie.run(0.3F);
  EXPECT_EQ(sortie.ship().hp(), 40);
  EXPECT_EQ(damage_to(enemy), 0);
}

TEST(StarpathShip, AtNoHpItIsWreckedAndTheRunEndsASecondLater) {
  Sortie sortie;
  sortie.ship().hit(sortie.field, 100);
  EXPECT_FALSE(sortie.field.player);
  EXPECT_THAT(sortie.field.jolts, ElementsAre(Jolt{6, 0.4F, 4, 0.15F, 1}));
  EXPECT_NEAR(sortie.until([&] { return sortie.field.is_over(); }), 1, update_slack);
}

TEST(StarpathShip, TheEdgeWrecksIt) {
  Sortie sortie;
  sortie.berth.reset();
  EXPECT_NEAR(sortie.until([&] { return !sortie.field.player; }), 1 + 0.85F, 2 * update_slack);
}

TEST(StarpathShip, TheEdgeTurnsItBackWhileTheGuardLasts) {
  Sortie sortie({.ship = rulebook().ship("Fighter"), .edge_guard = 30});
  sortie.berth.reset();
  EXPECT_NEAR(sortie.until([&] { return !sortie.field.player; }), 32, 2);
  EXPECT_EQ(sortie.field.outcome.cause, "Flew into the edge of the field.");
}

TEST(StarpathShip, AChaserIsSpentByTheBlowThatItDeals) {
  Sortie sortie;
  sortie.hold_fire();
  const Ref<Enemy> sapper = sortie.put("Sapper", {200, 135});
  sortie.run(5);
  EXPECT_FALSE(sapper);
  EXPECT_EQ(sortie.ship().hp(), 70);
  EXPECT_EQ(sortie.field.outcome.score, 0);
}

TEST(StarpathShip, ANewcomersGuardHalvesDamageUntilItEnds) {
  Sortie sortie({.ship = rulebook().ship("Fighter"), .edge_guard = Loadout::newcomers_guard});
  sortie.ship().hit(sortie.field, 10);
  EXPECT_EQ(sortie.ship().hp(), 95);
  sortie.run(30.1F);
  sortie.ship().hit(sortie.field, 10);
  EXPECT_EQ(sortie.ship().hp(), 85);
}

TEST(StarpathShip, AWreckNamesWhatDealtTheLastBlow) {
  for (const auto& [enemy, place, cause] : {std::tuple{"Rock", Vec2{225, 135}, "Collided with a Rock."},
                                            {"Shooter", Vec2{20, 40}, "Shot down by a Shooter."},
                                            {"Orbitter", Vec2{150, 135}, "Shot down by an Orbitter."}}) {
    Sortie sortie;
    sortie.hold_fire();
    sortie.ship().add_hp(sortie.field, -99);
    sortie.put(enemy, place);
    sortie.until([&] { return !sortie.field.player; });
    EXPECT_EQ(sortie.field.outcome.cause, cause);
  }
}

TEST(StarpathShip, ItCyclesEveryFiveSeconds) {
  Sortie sortie;
  EXPECT_NEAR(sortie.until(Cue::cycle), 5, update_slack);
  EXPECT_EQ(sortie.field.things.count<CycleSweep>(), 1);
  EXPECT_NEAR(sortie.until(Cue::cycle), 5, update_slack);
}

// As multiples of the Fighter's, but for the first three.
struct Handling {
  float hp = 100;
  float ammo = 100;
  float boost = 100;
  float move = 1;
  float turn = 1;
  float fire = 1;
  float shot_speed = 1;
  float size = 1;
  float cycle = 1;
  float invincibility = 1;
  float boosted = 1.5F;
  float luck = 1;
  float resources = 1;
};

void expect_handling(const Loadout& loadout, const Handling& wanted) {
  Sortie sortie(loadout);
  const Player& ship = sortie.ship();
  EXPECT_THAT((std::array{ship.hp(), ship.ammo(), ship.boost(), ship.radius / 12, ship[Stat::luck]}),
              testing::Pointwise(testing::FloatEq(), {wanted.hp, wanted.ammo, wanted.boost, wanted.size, wanted.luck}));
  EXPECT_NEAR(length(sortie.next_shots().at(0)->velocity), 200 * wanted.shot_speed, 0.01F);
  EXPECT_NEAR(Sortie(loadout).until(Cue::cycle), 5 / wanted.cycle, update_slack);
  EXPECT_NEAR(Sortie(loadout).count(Cue::shot, 4.8F), 20 * wanted.fire, 1);

  sortie.run(2);
  EXPECT_NEAR(ship.speed(), 100 * wanted.move, 0.01F);
  sortie.controls = {.turn = 1};
  sortie.run(0.5F);
  EXPECT_NEAR(degrees_off_nose(ship.angle), 0.83F * 180 * wanted.turn, 0.01F);
  sortie.controls = {.boost = true};
  sortie.run(1);
  EXPECT_NEAR(ship.speed(), 100 * wanted.move * wanted.boosted, 0.01F);
  sortie.ship().hit(sortie.field, 30);
  EXPECT_NEAR(sortie.until([&] { return !ship.is_invincible(); }), 2 * wanted.invincibility, update_slack);

  Sortie directed(loadout);
  directed.make_invulnerable();
  directed.field.director.emplace(100);
  EXPECT_NEAR(directed.until([&] { return !directed.pickups(Resource::sp).empty(); }), 16 / wanted.resources,
              update_slack);
}

TEST(StarpathShips, EachHandlesAsTheSheetSays) {
  const std::map<std::string, Handling> sheet{
      {"Fighter", {}},
      {"Crusader",
       {.hp = 150,
        .boost = 80,
        .move = 0.6F,
        .turn = 0.5F,
        .fire = 0.65F,
        .shot_speed = 1.5F,
        .size = 1.5F,
        .boosted = 2}},
      {"Rogue",
       {.hp = 80, .ammo = 120, .boost = 120, .move = 1.3F, .fire = 1.25F, .size = 0.9F, .invincibility = 0.5F}},
      {"Bit Hunter",
       {.ammo = 80,
        .move = 0.9F,
        .turn = 0.8F,
        .fire = 0.8F,
        .shot_speed = 0.9F,
        .size = 1.1F,
        .cycle = 1.25F,
        .invincibility = 1.5F,
        .luck = 1.5F,
        .resources = 1.5F}},
      {"Sentinel", {.invincibility = 0.5F}},
      {"Striker", {.hp = 50, .ammo = 120, .fire = 2, .shot_speed = 1.25F}},
      {"Nuclear",
       {.hp = 80,
        .ammo = 80,
        .boost = 80,
        .turn = 0.8F,
        .fire = 0.85F,
        .cycle = 1.5F,
        .invincibility = 2,
        .luck = 1.5F,
        .resources = 1.5F}},
      {"Cycler", {.cycle = 2}},
      {"Wisp",
       {.hp = 50,
        .boost = 50,
        .move = 0.5F,
        .turn = 0.5F,
        .fire = 0.65F,
        .shot_speed = 0.5F,
        .size = 0.75F,
        .resources = 1.5F}}};
  ASSERT_EQ(rulebook().ships.size(), sheet.size());
  std::vector<int> costs;
  for (const Ship& ship : rulebook().ships) {
    SCOPED_TRACE(ship.name);
    expect_handling({.ship = &ship}, sheet.at(ship.name));
    costs.push_back(ship.cost);
  }
  EXPECT_THAT(costs, ElementsAre(0, 10, 15, 20, 25, 30, 35, 40, 45));
}

TEST(StarpathShips, TheSentinelTakesDoubleAndMendsAfterTwoSeconds) {
  Sortie sortie(flying("Sentinel"));
  sortie.ship().hit(sortie.field, 20);
  sortie.run(1.95F);
  EXPECT_EQ(sortie.ship().hp(), 60);
  sortie.run(3.05F);
  EXPECT_NEAR(sortie.ship().hp(), 72, 0.15F);
}

TEST(StarpathShips, TheStrikerAnswersOneKillAndOneCycleInTenWithABarrageAllRound) {
  for (const Event event : {Event::kill, Event::cycle}) {
    Sortie sortie(flying("Striker"));
    sortie.hold_fire();
    int barrages = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      const std::size_t before = sortie.shots().size();
      sortie.ship().notice(sortie.field, event, {});
      barrages += static_cast<int>(sortie.shots().size() - before);
    }
    EXPECT_NEAR(barrages, 100, 30);
    EXPECT_TRUE(std::ranges::any_of(sortie.shots(), [](const Ref<Shot>& shot) { return shot->velocity.y > 200; }));
    EXPECT_EQ(sortie.count_shots(0.5F), 7 * barrages);
  }
}

TEST(StarpathShips, TheNuclearBlastsWhatIsNearOnSomeCycles) {
  Sortie sortie(flying("Nuclear"));
  sortie.hold_fire();
  const Ref<Enemy> close = sortie.put_target({50, 0});
  const Ref<Enemy> distant = sortie.put_target({90, 0});
  const int cycles = sortie.count(Cue::cycle, 601);
  EXPECT_EQ(cycles, 180);
  EXPECT_NEAR(damage_to(close) / 200, 180 * 0.25F * 1.5F, 20);
  EXPECT_EQ(damage_to(distant), 0);
}

TEST(StarpathShips, TheWispsShotsCircleItForNineSeconds) {
  Sortie sortie(flying("Wisp"));
  const Ref<Shot> shot = sortie.fire_once().at(0);
  sortie.run(1);
  const float reach = distance(shot->position, sortie.ship().position);
  EXPECT_NEAR(reach, 48, 16);
  const float seconds =
      sortie.until([&] { return !shot || std::abs(distance(shot->position, world.center()) - reach) > 0.1F; });
  EXPECT_NEAR(seconds, 8, 2 * update_slack);
  EXPECT_THAT(sortie.shots(), IsEmpty());
}

}  // namespace
}  // namespace starpath
