#include <map>
#include <set>

#include "games/starpath/sortie.hpp"

namespace starpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// A ship that only watches.
struct Watch : Sortie {
  explicit Watch(std::uint64_t seed = 1) : Sortie(flying("Fighter"), seed) { hold_fire(); }
};

float miss_of(const Ref<Shot>& shot, Vec2 target) {
  return coinop::turn_between(shot->angle, angle_of(target - shot->before));
}

TEST(StarpathEnemies, EachHasTheSheetsNumbersAndDropsAmmo) {
  struct Row {
    int cost;
    int round;
    float hp;
    int score;
    coinop::Range speed{20, 40};
  };
  const std::map<std::string, Row> sheet{{"Rock", {1, 1, 100, 100}},
                                         {"Shooter", {2, 2, 100, 150}},
                                         {"BigRock", {2, 2, 300, 200}},
                                         {"Seeker", {6, 4, 200, 250}},
                                         {"Waver", {4, 5, 70, 300, {90, 110}}},
                                         {"Roller", {6, 7, 200, 100}},
                                         {"Sapper", {4, 9, 50, 100, {40, 60}}},
                                         {"Tanker", {6, 11, 1600, 1000}},
                                         {"Triad", {8, 13, 600, 100, {10, 20}}},
                                         {"Trailer", {8, 14, 100, 150, {100, 140}}},
                                         {"Orbitter", {12, 17, 500, 500}},
                                         {"Reflecteer", {12, 18, 250, 250}},
                                         {"Glitcher", {16, 19, 1500, 100, {10, 20}}}};
  ASSERT_EQ(rulebook().enemies.size(), sheet.size());
  for (const EnemyKind& kind : rulebook().enemies) {
    SCOPED_TRACE(kind.name);
    const Row& row = sheet.at(kind.name);
    EXPECT_EQ(std::pair(kind.cost, kind.first_round), std::pair(row.cost, row.round));
    Watch sortie;
    sortie.make_invulnerable();
    const Ref<Enemy> enemy = Enemy::send(sortie.field, kind);
    EXPECT_FALSE(enemy->is_on_screen());
    sortie.until([&] { return world.contains(enemy->position); }, 5);
    EXPECT_NEAR(length(enemy->velocity), (row.speed.low + row.speed.high) / 2, (row.speed.high - row.speed.low) / 2);
    enemy->hit(enemy, sortie.field, row.hp - 1);
    ASSERT_TRUE(enemy);
    enemy->hit(enemy, sortie.field, 1);
    EXPECT_FALSE(enemy);
    EXPECT_EQ(sortie.field.outcome.score, row.score);
    EXPECT_EQ(sortie.pickups(Resource::ammo).size(), 1);
    EXPECT_EQ(sortie.all<Pop>().back()->size, 2 * kind.radius);
  }
}

TEST(StarpathEnemies, ARockIsAnUnevenOctagonThatCrossesTheScreenAndGoes) {
  std::set<float> entries;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    Watch sortie(seed);
    sortie.make_invulnerable();
    const Ref<Enemy> rock = Enemy::send(sortie.field, *rulebook().enemy("Rock"));
    entries.insert(rock->position.x);
    EXPECT_NEAR(rock->position.y, 135, 135 - 16);
    ASSERT_EQ(rock->outline().size(), 8);
    for (const Vec2 corner : rock->outline()) EXPECT_NEAR(length(corner), 8, 2);
    const float speed = std::abs(rock->velocity.x);
    EXPECT_NEAR(sortie.until([&] { return !rock; }), (48 + 480 + 96) / speed, 0.1F);
    EXPECT_EQ(sortie.field.outcome.score, 0);
  }
  EXPECT_THAT(entries, ElementsAre(-48, 528));
}

TEST(StarpathEnemies, OneThatSurvivesAHitFlashesForAFifthOfASecond) {
  Watch sortie;
  const Ref<Enemy> rock = sortie.put("BigRock", {100, 50});
  rock->hit(rock, sortie.field);
  EXPECT_EQ(rock->hp(), 200);
  EXPECT_NEAR(sortie.until([&] { return !rock->is_flashing(); }), 0.2F, update_slack);
}

TEST(StarpathEnemies, RocksJostleEachOther) {
  Watch sortie;
  const Ref<Enemy> one = sortie.put("BigRock", {100, 50}, 0);
  const Ref<Enemy> other = sortie.put("BigRock", {160, 50}, pi);
  for (int update = 0; update < 240; ++update) {
    sortie.step();
    ASSERT_GT(distance(one->position, other->position), 20);
  }
}

TEST(StarpathEnemies, BigRocksAndTankersBreakIntoFour) {
  for (const auto& [name, piece] : {std::pair{"BigRock", "Rock"}, {"Tanker", "BigRock"}}) {
    Watch sortie;
    const Ref<Enemy> whole = sortie.put(name, {100, 100});
    whole->hit(whole, sortie.field, 2000);
    sortie.run(1);
    ASSERT_EQ(sortie.all<Enemy>().size(), 4);
    for (const Ref<Enemy>& left : sortie.all<Enemy>()) EXPECT_EQ(left->kind().name, piece);
  }
}

TEST(StarpathShooter, FacesWhereItMoves) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Watch sortie(seed);
    const Ref<Enemy> shooter = Enemy::send(sortie.field, *rulebook().enemy("Shooter"));
    sortie.run(1);
    EXPECT_THAT(coinop::heading(shooter->angle), coinop::near(normalized(shooter->position - shooter->before)));
  }
}

TEST(StarpathShooter, ChargesAtItsNoseForASecondAndThenFiresAShotThatCurvesToTheShip) {
  Watch sortie;
  const Ref<Enemy> shooter = sortie.put("Shooter", {20, 40});
  const float interval = sortie.until(Cue::charge);
  EXPECT_NEAR(interval, 4, 1 + update_slack);
  const Ref<Charge> charge = sortie.all<Charge>().at(0);
  sortie.run(0.5F);
  EXPECT_THAT(charge->position, coinop::near(shooter->before + Vec2{16.8F, 0}, 0.01F));
  EXPECT_NEAR(charge->motes, 25, 1);
  EXPECT_THAT(sortie.all<Mote>().back()->to, coinop::near(charge->position, 1));
  EXPECT_NEAR(sortie.until([&] { return !charge; }), 0.25F, update_slack);
  EXPECT_NEAR(sortie.until(Cue::enemy_shot), 0.25F, update_slack);

  const Ref<Shot> shot = sortie.shots(Side::enemy).at(0);
  EXPECT_NEAR(shot->angle, shooter->angle, 0.1F);
  EXPECT_GT(std::abs(miss_of(shot, world.center())), 0.4F);
  EXPECT_NEAR(length(shot->velocity), 90, 10);
  EXPECT_EQ(shot->radius, 3.5F);
  EXPECT_EQ(shot->color(), palette::red);
  sortie.run(1);
  EXPECT_NEAR(miss_of(shot, world.center()), 0, 0.02F);
  EXPECT_NEAR(sortie.until(Cue::charge), interval - 2, 2 * update_slack);
  EXPECT_FALSE(shot);
  EXPECT_EQ(sortie.ship().hp(), 90);
}

TEST(StarpathShooter, ItsShotFliesStraightAfterASecondAndCanBeDodged) {
  Watch sortie;
  sortie.put("Shooter", {20, 40});
  const Ref<Shot> shot = sortie.next_shots(Side::enemy).at(0);
  sortie.run(1.05F);
  const float angle = shot->angle;
  sortie.berth = Vec2{20, 250};
  sortie.run(0.5F);
  EXPECT_EQ(shot->angle, angle);
}

TEST(StarpathShooter, ItsChargeOutlivesItAndNothingIsFired) {
  Watch sortie;
  const Ref<Enemy> shooter = sortie.put("Shooter", {20, 40});
  sortie.until(Cue::charge);
  sortie.run(0.25F);
  const Ref<Charge> charge = sortie.all<Charge>().at(0);
  const Vec2 nose = charge->position;
  shooter->hit(shooter, sortie.field);
  sortie.step();
  // This one takes the dead one's memory.
  sortie.put("Rock", {400, 40});
  sortie.run(0.4F);
  EXPECT_EQ(charge->position, nose);
  EXPECT_EQ(sortie.count_shots(3, Side::enemy), 0);
  EXPECT_FALSE(charge);
}

TEST(StarpathShooter, ItFiresOnAfterTheShipIsWrecked) {
  Watch sortie;
  sortie.put("Shooter", {20, 40});
  sortie.until(Cue::charge);
  sortie.ship().hit(sortie.field, 100);
  EXPECT_THAT(sortie.next_shots(Side::enemy).at(0)->angle, testing::FloatNear(0, 0.001F));
}

TEST(StarpathShooter, AShotStopsItsShot) {
  Sortie sortie;
  const Ref<Shot> ours = sortie.fire_once().at(0);
  const ShotKind kind = coinop::must(rulebook().enemy("Shooter")->weapon).volley.shot;
  const Ref<Shot> theirs = Shot::launch(sortie.field, kind, {.side = Side::enemy}, {240, 20}, pi / 2);
  sortie.until([&] { return !ours; });
  EXPECT_FALSE(theirs);
  EXPECT_EQ(sortie.all<Pop>().size(), 2);
}

TEST(StarpathEnemies, ASeekerChasesAndLaysMines) {
  Watch sortie;
  sortie.make_invulnerable();
  const Ref<Enemy> seeker = sortie.put("Seeker", {40, 220}, -pi / 2);
  const float first = sortie.until([&] { return !sortie.shots(Side::enemy).empty(); });
  EXPECT_NEAR(first, 1.5F, 0.5F + update_slack);
  EXPECT_NEAR(coinop::turn_between(seeker->angle, angle_of(world.center() - seeker->position)), 0, 0.01F);
  const Ref<Shot> mine = sortie.shots(Side::enemy).at(0);
  const Vec2 place = mine->position;
  sortie.run(11.9F);
  EXPECT_THAT(mine->position, coinop::near(place));
  sortie.run(2.2F);
  EXPECT_FALSE(mine);
}

TEST(StarpathEnemies, AWaverWeavesAndFiresFourForeAndAft) {
  Watch sortie;
  const Ref<Enemy> waver = sortie.put("Waver", {10, 60});
  std::vector<float> drifts;
  const float first = sortie.until([&] {
    drifts.push_back(waver->velocity.y);
    return !sortie.shots(Side::enemy).empty();
  });
  EXPECT_NEAR(first, 2.4F, 0.2F + update_slack);
  EXPECT_LT(std::ranges::min(drifts), -50);
  EXPECT_GT(std::ranges::max(drifts), 50);
  const coinop::Matches<Ref<Shot>> pair = sortie.shots(Side::enemy);
  ASSERT_EQ(pair.size(), 2);
  EXPECT_THAT(normalized(pair[0]->velocity), coinop::near(-normalized(pair[1]->velocity)));
  EXPECT_EQ(sortie.count_shots(1, Side::enemy), 6);
}

TEST(StarpathEnemies, ARollerLeavesPoolsThatSlowAndHurt) {
  Watch sortie;
  const Ref<Enemy> sent = Enemy::send(sortie.field, *rulebook().enemy("Roller"));
  EXPECT_NEAR(sent->velocity.x, 0, 0.001F);
  sent.remove();
  const Ref<Enemy> roller = sortie.put("Roller", {100, 60}, pi / 2);
  sortie.run(2.1F);
  roller.remove();
  ASSERT_EQ(sortie.all<Zone>().size(), 5);
  const Ref<Zone> pool = sortie.all<Zone>().back();
  sortie.berth = pool->position;
  sortie.run(0.9F);
  EXPECT_LE(sortie.ship().speed(), 50);
  EXPECT_EQ(sortie.ship().hp(), 80);
  sortie.berth = world.center();
  EXPECT_NEAR(sortie.until([&] { return !pool; }), 5, 2 * update_slack);
  EXPECT_EQ(sortie.ship().speed(), 100);
}

TEST(StarpathEnemies, ASapperHalvesOneOfTheShipsSpeedsWhileItIsNear) {
  std::set<Stat> sapped;
  for (std::uint64_t seed = 1; seed <= 24; ++seed) {
    Sortie sortie(flying("Fighter"), seed);
    const auto halved = [&sortie] {
      std::vector<Stat> stats{Stat::move, Stat::turn, Stat::fire_rate, Stat::shot_speed, Stat::cycle};
      std::erase_if(stats, [&sortie](Stat stat) { return sortie.ship()[stat] != 0.5F; });
      return stats;
    };
    const Ref<Enemy> sapper = sortie.put("Sapper", {100, 135});
    sortie.until([&] { return !halved().empty(); });
    EXPECT_NEAR(distance(sapper->position, world.center()), 98, 2);
    ASSERT_EQ(halved().size(), 1);
    sapped.insert(halved()[0]);
    sapper->hit(sapper, sortie.field);
    sortie.run(2 * one_update);
    EXPECT_THAT(halved(), IsEmpty());
  }
  EXPECT_EQ(sapped.size(), 5);
}

TEST(StarpathEnemies, ATriadHaltsImmuneToFireThreeTurningStreams) {
  Watch sortie;
  sortie.make_invulnerable();
  sortie.berth = Vec2{460, 260};
  const Ref<Enemy> triad = sortie.put("Triad", {40, 135});
  EXPECT_NEAR(sortie.until(Cue::charge), 12, 2 + update_slack);
  const coinop::Matches<Ref<Shot>> first = sortie.next_shots(Side::enemy);
  ASSERT_EQ(first.size(), 3);
  EXPECT_NEAR(coinop::turn_between(first[0]->angle, first[1]->angle), 2 * pi / 3, 0.001F);
  const Vec2 place = triad->position;
  triad->hit(triad, sortie.field, 10'000);
  EXPECT_EQ(triad->hp(), 600);
  EXPECT_GT(std::abs(coinop::turn_between(first[0]->angle, sortie.next_shots(Side::enemy).at(0)->angle)), 0.04F);
  EXPECT_EQ(sortie.count_shots(0.85F, Side::enemy), 24);
  EXPECT_THAT(triad->position, coinop::near(place, 0.5F));
  sortie.run(0.1F);
  triad->hit(triad, sortie.field);
  EXPECT_EQ(triad->hp(), 500);
}

TEST(StarpathEnemies, ATrailerComesFromACornerAndLeavesHomingShots) {
  Watch sortie;
  const Ref<Enemy> sent = Enemy::send(sortie.field, *rulebook().enemy("Trailer"));
  const Vec2 corner = sent->position - world.center();
  EXPECT_EQ((Vec2{std::abs(corner.x), std::abs(corner.y)}), (Vec2{288, 183}));
  sent.remove();
  sortie.put("Trailer", {140, 40});
  const Ref<Shot> shot = sortie.next_shots(Side::enemy).at(0);
  EXPECT_THAT(shot->velocity, coinop::near({-60, 0}, 0.01F));
  const float miss = std::abs(miss_of(shot, world.center()));
  EXPECT_EQ(sortie.count_shots(1.6F, Side::enemy), 5);
  EXPECT_LT(std::abs(miss_of(shot, world.center())), miss / 2);
}

TEST(StarpathEnemies, AnOrbittersShotsCircleItAndComeForTheShipWhenItDies) {
  Watch sortie;
  const Ref<Enemy> orbitter = sortie.put("Orbitter", {40, 60});
  sortie.run(2);
  const coinop::Matches<Ref<Shot>> escort = sortie.shots(Side::enemy);
  EXPECT_NEAR(static_cast<float>(escort.size()), 6, 2);
  for (const Ref<Shot>& shot : escort) EXPECT_NEAR(distance(shot->position, orbitter->position), 33, 8);
  orbitter->hit(orbitter, sortie.field, 500);
  sortie.run(4);
  EXPECT_EQ(sortie.ship().hp(), 100 - 10 * static_cast<float>(escort.size()));
}

TEST(StarpathEnemies, AReflecteersShieldReturnsShotsEveryOtherTwoSeconds) {
  Sortie sortie;
  sortie.berth = Vec2{240, 265};
  sortie.ship().angle = pi / 2;
  const Ref<Enemy> enemy = sortie.put("Reflecteer", {240, 5}, pi / 2);
  EXPECT_NEAR(sortie.until([&] { return enemy->is_shielded(); }), 2, update_slack);
  sortie.ship().angle = -pi / 2;
  sortie.fire_once();
  const Ref<Shot> returned = sortie.next_shots(Side::enemy).at(0);
  EXPECT_GT(returned->velocity.y, 100);
  EXPECT_EQ(enemy->hp(), 250);
  sortie.until([&] { return !enemy->is_shielded(); }, 2);
  sortie.until([&] { return !returned; });
  EXPECT_EQ(sortie.ship().hp(), 90);
  sortie.ship().fire_attack(sortie.field);
  sortie.until(Cue::hit);
  EXPECT_EQ(enemy->hp(), 150);
}

TEST(StarpathEnemies, AGlitcherFiresTwentyZigzagShots) {
  Watch sortie;
  sortie.berth = Vec2{460, 260};
  sortie.put("Glitcher", {120, 135});
  EXPECT_NEAR(sortie.until(Cue::charge), 5, 1 + update_slack);
  const coinop::Matches<Ref<Shot>> volley = sortie.next_shots(Side::enemy);
  ASSERT_EQ(volley.size(), 20);
  sortie.step();
  const float before = volley[0]->angle;
  sortie.run(0.25F);
  EXPECT_NEAR(std::abs(coinop::turn_between(before, volley[0]->angle)), pi / 2, 0.001F);
}

}  // namespace
}  // namespace starpath
