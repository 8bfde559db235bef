#include <map>
#include <set>

#include "games/starpath/sortie.hpp"

namespace starpath {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::Pointwise;

std::vector<float> bearings(const coinop::Matches<Ref<Shot>>& shots) {
  std::vector<float> degrees;
  degrees.reserve(shots.size());
  // Straight back is 180, never -180.
  for (const Ref<Shot>& shot : shots) degrees.push_back(coinop::wrap(degrees_off_nose(shot->angle), -179, 181));
  std::ranges::sort(degrees);
  return degrees;
}

struct Armed : Sortie {
  explicit Armed(std::string_view attack, std::uint64_t seed = 1) : Sortie(flying("Fighter"), seed) { arm(attack); }
};

TEST(StarpathAttacks, EachHasTheSheetsLabelColourRateAndCost) {
  struct Row {
    float cooldown;
    float ammo;
    std::string label;
    coinop::Color color;
  };
  using namespace palette;
  const std::map<std::string, Row> sheet{
      {"Neutral", {0.24F, 0, "N", white}},   {"Double", {0.32F, 2, "2", green}},  {"Triple", {0.32F, 3, "3", blue}},
      {"Rapid", {0.12F, 1, "R", white}},     {"Spread", {0.16F, 1, "RS", white}}, {"Back", {0.32F, 2, "Ba", yellow}},
      {"Side", {0.32F, 2, "Si", blue}},      {"Homing", {0.56F, 4, "H", yellow}}, {"Blast", {0.64F, 6, "W", white}},
      {"Spin", {0.32F, 2, "Sp", red}},       {"Flame", {0.048F, 1, "F", yellow}}, {"Bounce", {0.32F, 4, "Bn", white}},
      {"Lightning", {0.2F, 8, "Li", white}}, {"2Split", {0.32F, 3, "2S", green}}, {"4Split", {0.4F, 4, "4S", blue}},
      {"Explode", {0.6F, 4, "E", red}},      {"Laser", {0.8F, 6, "La", red}}};
  ASSERT_EQ(rulebook().attacks.size(), sheet.size());
  for (const Attack& attack : rulebook().attacks) {
    SCOPED_TRACE(attack.name);
    const Row& row = sheet.at(attack.name);
    EXPECT_EQ(attack.label, row.label);
    EXPECT_EQ(attack.color, row.color);
    Armed sortie(attack.name);
    const Ref<Enemy> target = sortie.put_target({0, -36});
    sortie.run(10.5F * row.cooldown);
    EXPECT_EQ(sortie.ship().ammo(), 100 - 10 * row.ammo);
    EXPECT_GT(damage_to(target), 0);
  }
}

TEST(StarpathAttacks, TheStraightOnesFireAtTheirAngles) {
  const std::map<std::string, std::vector<float>> patterns{{"Neutral", {0}},         {"Double", {-15, 15}},
                                                           {"Triple", {-15, 0, 15}}, {"Rapid", {0}},
                                                           {"Back", {0, 180}},       {"Side", {-90, 0, 90}}};
  for (const auto& [name, angles] : patterns) {
    SCOPED_TRACE(name);
    Armed sortie(name);
    const coinop::Matches<Ref<Shot>> volley = sortie.fire_once();
    EXPECT_THAT(bearings(volley), Pointwise(FloatNear(0.01F), angles));
    for (const Ref<Shot>& shot : volley) {
      EXPECT_THAT(shot->before, coinop::near(world.center() + coinop::heading(shot->angle) * 21.6F, 0.01F));
      EXPECT_THAT((std::array{length(shot->velocity), shot->radius, shot->damage()}),
                  Pointwise(FloatNear(0.01F), {200.0F, 2.5F, 100.0F}));
      EXPECT_EQ(shot->color(), rulebook().attack(name)->color);
    }
  }
}

TEST(StarpathAttacks, EmptyAmmoFallsBackOnNeutralWithAFullMagazine) {
  Armed sortie("Triple");
  EXPECT_NEAR(sortie.until(Cue::empty), 34 * 0.32F, update_slack);
  EXPECT_EQ(sortie.ship().attack().name, "Neutral");
  EXPECT_EQ(sortie.ship().ammo(), 100);
}

TEST(StarpathAttacks, AShotHurtsOnceAndPopsWhiteThenInItsColour) {
  Armed sortie("Back");
  const Ref<Enemy> first = sortie.put_target({0, -50});
  const Ref<Enemy> second = sortie.put_target({0, -80});
  const Ref<Shot> shot = sortie.fire_once().at(0);
  sortie.until([&] { return !shot; });
  const Ref<Pop> pop = sortie.all<Pop>().at(0);
  EXPECT_EQ(pop->color_now(), palette::white);
  sortie.run(0.15F);
  EXPECT_EQ(pop->color_now(), palette::yellow);
  EXPECT_NEAR(sortie.until([&] { return !pop; }), 0.1F, update_slack);
  sortie.run(1);
  EXPECT_EQ(damage_to(first), 100);
  EXPECT_EQ(damage_to(second), 0);
  EXPECT_EQ(sortie.ship().hp(), 100);
}

TEST(StarpathAttacks, SpreadStraysAndChangesColour) {
  Armed sortie("Spread");
  std::vector<float> angles(90);
  for (float& angle : angles) angle = bearings(sortie.next_shots()).at(0);
  EXPECT_NEAR(std::ranges::min(angles), -21, 1.5F);
  EXPECT_NEAR(std::ranges::max(angles), 21, 1.5F);
  const Ref<Shot> shot = sortie.fire_once().at(0);
  std::set<int> reds;
  for (; shot; sortie.step()) reds.insert(shot->color().r);
  EXPECT_GT(reds.size(), 5);
}

TEST(StarpathAttacks, HomingFindsAnEnemyBehindTheShip) {
  Armed sortie("Homing");
  const Ref<Enemy> target = sortie.put_target({-120, 80});
  sortie.fire_once();
  sortie.run(2);
  EXPECT_EQ(damage_to(target), 100);
}

TEST(StarpathAttacks, BlastThrowsTwelvePelletsThatSlowToAStop) {
  Armed sortie("Blast");
  sortie.berth = Vec2{240, 260};
  const coinop::Matches<Ref<Shot>> volley = sortie.fire_once();
  ASSERT_EQ(volley.size(), 12);
  EXPECT_THAT(bearings(volley), testing::Each(FloatNear(0, 30)));
  for (const Ref<Shot>& shot : volley) {
    EXPECT_NEAR(length(shot->velocity), 550, 50);
    EXPECT_EQ(shot->damage(), 75);
  }
  sortie.run(0.38F);
  for (const Ref<Shot>& shot : volley) EXPECT_LT(length(shot->velocity), 220);
  sortie.run(0.24F);
  EXPECT_THAT(sortie.shots(), testing::IsEmpty());
}

TEST(StarpathAttacks, SpinCurvesEitherWay) {
  std::set<bool> ways;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    Armed sortie("Spin", seed);
    const Ref<Shot> shot = sortie.fire_once().at(0);
    sortie.run(0.25F);
    const float turned = degrees_off_nose(shot->angle);
    EXPECT_NEAR(std::abs(turned) * 4, 270, 90);
    ways.insert(turned > 0);
    EXPECT_NEAR(0.25F + sortie.until([&] { return !shot; }), 2.8F, 0.4F + update_slack);
  }
  EXPECT_EQ(ways.size(), 2);
}

TEST(StarpathAttacks, FlameDiesOutWithinASecond) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    Armed sortie("Flame", seed);
    const Ref<Shot> shot = sortie.fire_once().at(0);
    EXPECT_NEAR(degrees_off_nose(shot->angle), 0, 11.25F);
    EXPECT_EQ(shot->damage(), 60);
    float speed = 0;
    const float life = sortie.until([&] {
      if (shot) speed = length(shot->velocity);
      return !shot;
    });
    EXPECT_NEAR(life, 0.8F, 0.2F + update_slack);
    EXPECT_LT(speed, 6);
  }
}

TEST(StarpathAttacks, BounceComesOffFourWalls) {
  Armed sortie("Bounce");
  const Ref<Shot> shot = sortie.fire_once().at(0);
  int bounces = 0;
  for (bool rising = true; shot; sortie.step()) {
    if ((shot->velocity.y < 0) != std::exchange(rising, shot->velocity.y < 0)) ++bounces;
  }
  EXPECT_EQ(bounces, 4);
}

TEST(StarpathAttacks, LightningZapsTheNearestInReachAndIsFreeWithoutOne) {
  Armed sortie("Lightning");
  const Ref<Enemy> beyond = sortie.put_target({0, -21.6F - 24 - 66});
  sortie.run(1.1F);
  EXPECT_EQ(sortie.ship().ammo(), 100);
  const Ref<Enemy> farther = sortie.put_target({62, -45.6F});
  sortie.until(Cue::zap);
  const Ref<Enemy> nearer = sortie.put_target({-40, -45.6F});
  sortie.until(Cue::zap);
  sortie.until(Cue::zap);
  EXPECT_THAT((std::array{damage_to(beyond), damage_to(farther), damage_to(nearer)}), ElementsAre(0, 100, 200));
  EXPECT_EQ(sortie.ship().ammo(), 76);
}

TEST(StarpathAttacks, TwoSplitForksOnAnEnemyAndOffAWall) {
  Armed hitting("2Split");
  const Ref<Enemy> target = hitting.put_target({0, -60});
  hitting.fire_once();
  EXPECT_THAT(bearings(hitting.next_shots()), Pointwise(FloatNear(0.01F), {-45.0F, 45.0F}));
  EXPECT_EQ(hitting.count_shots(3), 0);
  EXPECT_EQ(damage_to(target), 100);

  Armed missing("2Split");
  missing.fire_once();
  EXPECT_THAT(bearings(missing.next_shots()), Pointwise(FloatNear(0.01F), {-135.0F, 135.0F}));
  missing.run(0.5F);
  EXPECT_EQ(missing.shots().size(), 2);
}

TEST(StarpathAttacks, FourSplitBurstsIntoDiagonals) {
  Armed sortie("4Split");
  sortie.ship().angle += 0.3F;
  sortie.put_target(coinop::heading(sortie.ship().angle) * 60);
  sortie.fire_once();
  EXPECT_THAT(bearings(sortie.next_shots()), Pointwise(FloatNear(0.01F), {-135.0F, -45.0F, 45.0F, 135.0F}));
}

TEST(StarpathAttacks, ExplodeHurtsWhatItHitsAndWhatIsBeside) {
  Armed sortie("Explode");
  const std::array targets{sortie.put_target({0, -70}), sortie.put_target({28, -60}), sortie.put_target({-40, -60})};
  sortie.fire_once();
  sortie.until(Cue::blast);
  EXPECT_THAT((std::array{damage_to(targets[0]), damage_to(targets[1]), damage_to(targets[2])}),
              ElementsAre(400, 200, 0));
}

TEST(StarpathAttacks, LaserHitsAllInItsBeamAtOnce) {
  Armed sortie("Laser");
  const std::array targets{sortie.put_target({0, -50}), sortie.put_target({22, -125}), sortie.put_target({-26, -80}),
                           sortie.put_target({0, 40})};
  sortie.until(Cue::beam);
  EXPECT_THAT((std::array{damage_to(targets[0]), damage_to(targets[1]), damage_to(targets[2]), damage_to(targets[3])}),
              ElementsAre(1000, 1000, 0, 0));
}

}  // namespace
}  // namespace starpath
