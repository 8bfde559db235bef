#include <map>

#include "games/starpath/sortie.hpp"

namespace starpath {
namespace {

// A number that a running game shows, as it is for a plain Fighter and with `ranks` of the passive.
struct Trial {
  int ranks;
  std::function<double(Sortie&)> measure;
  double without;
  double with;
  double slack = 0.01;
};
using Trials = std::map<std::string, Trial>;

// What one shot does to something in its way.
float first_damage(Sortie& sortie) {
  const Ref<Enemy> target = sortie.put_target({0, -40});
  sortie.until(Cue::hit);
  return damage_to(target);
}

float hp_after(Sortie& sortie, float damage, float seconds = 0) {
  sortie.ship().hit(sortie.field, damage);
  sortie.run(seconds);
  return sortie.ship().hp();
}

float boost_after(Sortie& sortie, float change, Controls controls) {
  sortie.ship().add_boost(change);
  sortie.controls = controls;
  sortie.run(1);
  return sortie.ship().boost();
}

float ammo_after_ten(Sortie& sortie) {
  sortie.arm("Double");
  for (int shot = 0; shot < 10; ++shot) sortie.until(Cue::shot);
  return sortie.ship().ammo();
}

float seconds_to_a_resource(Sortie& sortie) {
  sortie.make_invulnerable();
  sortie.field.director.emplace(100);
  return sortie.until([&] { return !sortie.pickups(Resource::sp).empty(); });
}

float shot_speed_at(Sortie& sortie, float age) {
  sortie.berth = Vec2{240, 265};
  const Ref<Shot> shot = sortie.fire_once().at(0);
  sortie.run(age);
  return length(shot->velocity);
}

float widest_swerve(Sortie& sortie) {
  const Ref<Shot> shot = sortie.fire_once().at(0);
  float widest = 0;
  for (; shot; sortie.step()) widest = std::max(widest, std::abs(degrees_off_nose(shot->angle)));
  return widest;
}

Trials stat_trials() {
  return {
      {"hp", {5, [](Sortie& run) { return hp_after(run, 10); }, 90, 110}},
      {"ammo", {5, ammo_after_ten, 80, 100}},
      {"boost", {5, [](Sortie& run) { return boost_after(run, 0, {}); }, 100, 120}},
      {"fire_rate", {10, [](Sortie& run) { return run.count_shots(12.1F); }, 50, 65}},
      {"damage", {4, first_damage, 100, 120}},
      {"move",
       {5,
        [](Sortie& run) {
          run.run(2);
          return run.ship().speed();
        },
        100, 120}},
      {"turn",
       {5,
        [](Sortie& run) {
          run.controls.turn = 1;
          run.run(0.25F);
          return degrees_off_nose(run.ship().angle);
        },
        74.7, 74.7 * 1.2}},
      {"shot_speed", {4, [](Sortie& run) { return shot_speed_at(run, 0.1F); }, 200, 240}},
      {"shot_size",
       {20,
        [](Sortie& run) {
          const Ref<Enemy> beside = run.put_target({13, -80});
          run.fire_once();
          run.run(1);
          return damage_to(beside);
        },
        0, 100}},
      {"shot_life",
       {10,
        [](Sortie& run) {
          run.arm("Spin");
          const Ref<Shot> shot = run.fire_once().at(0);
          return run.until([&] { return !shot; });
        },
        2.8, 5.6, 0.8}},
      {"cycle", {5, [](Sortie& run) { return run.until(Cue::cycle); }, 5, 5 / 1.4, update_slack}},
      {"area",
       {10,
        [](Sortie& run) {
          run.arm("Laser");
          const Ref<Enemy> beside = run.put_target({30, -80});
          run.until(Cue::beam);
          return damage_to(beside);
        },
        0, 1000}},
      {"invincibility",
       {10,
        [](Sortie& run) {
          hp_after(run, 30);
          return run.until([&] { return !run.ship().is_invincible(); });
        },
        2, 2.4, update_slack}},
      {"boost_recharge", {5, [](Sortie& run) { return boost_after(run, -50, {}); }, 60, 64}},
      {"boost_drain", {5, [](Sortie& run) { return boost_after(run, -10, {.boost = true}); }, 50, 60}},
      {"resources", {50, seconds_to_a_resource, 16, 8, update_slack}},
      {"ammo_use", {10, ammo_after_ten, 80, 84}},
      {"ammo_gain",
       {3,
        [](Sortie& run) {
          run.ship().add_ammo(-50);
          run.collect(Resource::ammo);
          return run.ship().ammo();
        },
        55, 58}},
      {"armour", {10, [](Sortie& run) { return hp_after(run, 20); }, 80, 86}},
      {"pierce",
       {2,
        [](Sortie& run) {
          for (const float y : {-40.0F, -65.0F, -90.0F, -115.0F}) run.put_target({0, y});
          run.fire_once();
          return run.count(Cue::hit, 1);
        },
        1, 3}},
      {"bounces",
       {2,
        [](Sortie& run) {
          const Ref<Shot> shot = run.fire_once().at(0);
          return run.until([&] { return !shot; });
        },
        113.4 / 200, (113.4 + 2 * 270) / 200, 0.06}},
  };
}

// What `measure` gives straight after a kill, or after the first cycle.
template <class Measure>
auto after(Event event, Measure measure) {
  return [=](Sortie& sortie) -> double {
    sortie.hold_fire();
    sortie.ship().add_hp(sortie.field, -50);
    sortie.ship().add_ammo(-50);
    sortie.ship().add_boost(-100);
    if (event == Event::kill) sortie.kill_a_rock();
    if (event == Event::cycle) sortie.until(Cue::cycle);
    return static_cast<double>(measure(sortie));
  };
}

int barrage_size(Sortie& sortie) {
  sortie.run(0.4F);
  const auto is_ahead = [](const Ref<Shot>& shot) { return std::abs(degrees_off_nose(shot->angle)) <= 22.5F; };
  return static_cast<int>(std::ranges::count_if(sortie.shots(), is_ahead));
}

// Only a shot that homes can reach it.
float damage_behind(Sortie& sortie) {
  const Ref<Enemy> target = sortie.put_target({-120, 80});
  sortie.run(2);
  return damage_to(target);
}

float ship_hp(const Sortie& sortie) { return sortie.ship().hp(); }
float ship_ammo(const Sortie& sortie) { return sortie.ship().ammo(); }

auto count_of(Resource resource) {
  return [resource](Sortie& sortie) { return sortie.pickups(resource).size(); };
}

// The ranks make each chance certain.
Trials kill_and_cycle_trials() {
  constexpr Event kill = Event::kill;
  constexpr Event cycle = Event::cycle;
  return {
      {"kill_barrage", {100, after(kill, barrage_size), 0, 8}},
      {"kill_homing", {50, after(kill, damage_behind), 0, 100}},
      {"kill_ammo", {13, after(kill, ship_ammo), 50, 70}},
      {"kill_boost", {100, after(kill, [](Sortie& run) { return run.ship().boost(); }), 0, 25}},
      {"kill_haste",
       {50,
        [](Sortie& run) {
          run.kill_a_rock();
          return run.count_shots(8.1F);
        },
        33, 50}},
      {"kill_drop", {20, after(kill, count_of(Resource::ammo)), 1, 2}},
      {"kill_heal", {50, after(kill, ship_hp), 50, 55}},
      {"kill_blast",
       {25,
        [](Sortie& run) {
          const Ref<Enemy> neighbour = run.put_target({-120, 0});
          run.kill_a_rock(neighbour->position + Vec2{25, 0});
          return damage_to(neighbour);
        },
        0, 200}},
      {"cycle_sp", {50, after(cycle, count_of(Resource::sp)), 0, 1}},
      {"cycle_hp", {100, after(cycle, count_of(Resource::hp)), 0, 1}},
      {"cycle_heal", {100, after(cycle, ship_hp), 50, 75}},
      {"cycle_ammo", {100, after(cycle, ship_ammo), 50, 100}},
      {"cycle_barrage", {34, after(cycle, barrage_size), 0, 8}},
      {"cycle_homing", {34, after(cycle, damage_behind), 0, 100}},
      {"cycle_haste",
       {10,
        [](Sortie& run) {
          run.until(Cue::cycle);
          for (const Ref<Zone>& zone : run.all<Zone>()) run.berth = zone->position;
          return run.count_shots(4.8F);
        },
        20, 36.5, 0.5}},
      {"cycle_attack", {25, after(cycle, [](Sortie& run) { return run.ship().attack().name != "Neutral"; }), 0, 1}},
      {"cycle_blast",
       {50,
        [](Sortie& run) {
          const Ref<Enemy> close = run.put_target({50, 20});
          run.until(Cue::cycle);
          return damage_to(close);
        },
        0, 200}},
  };
}

Trials other_chance_trials() {
  return {
      {"fire_twice", {25, [](Sortie& run) { return run.count_shots(2.55F); }, 10, 20}},
      {"rear_shot",
       {25,
        [](Sortie& run) {
          const Ref<Enemy> behind = run.put_target({0, 60});
          run.fire_once();
          run.run(1);
          return damage_to(behind);
        },
        0, 100}},
      {"orbit_shot",
       {50,
        [](Sortie& run) {
          run.fire_once();
          run.run(3);
          return std::ranges::count_if(run.shots(), [](const Ref<Shot>& shot) {
            return std::abs(distance(shot->position, world.center()) - 48) <= 16;
          });
        },
        0, 1}},
      {"double_sp",
       {50,
        [](Sortie& run) {
          run.collect(Resource::sp);
          return run.field.outcome.skill_points;
        },
        1, 2}},
      {"drop_mine",
       {20,
        [](Sortie& run) {
          run.hold_fire();
          run.run(0.6F);
          const Ref<Enemy> victim = run.put_target({0, 26});
          run.run(0.1F);
          return damage_to(victim);
        },
        0, 300}},
      {"boost_homing",
       {50,
        [](Sortie& run) {
          run.hold_fire();
          const int idle = run.count_shots(1.1F);
          run.controls.boost = true;
          return idle + run.count_shots(1);
        },
        0, 5}},
      {"ammo_homing",
       {20,
        [](Sortie& run) {
          run.hold_fire();
          run.collect(Resource::ammo);
          return damage_behind(run);
        },
        0, 100}},
      {"hurt_blast",
       {10,
        [](Sortie& run) {
          const Ref<Enemy> close = run.put_target({50, 20});
          hp_after(run, 10);
          return damage_to(close);
        },
        0, 200}},
  };
}

Trials switch_trials() {
  return {
      {"zigzag", {1, widest_swerve, 0, 45}},
      {"wavy", {1, widest_swerve, 0, 22.5, 0.1}},
      {"fast_slow", {1, [](Sortie& run) { return shot_speed_at(run, 0.6F); }, 200, 100}},
      {"slow_fast", {1, [](Sortie& run) { return shot_speed_at(run, 0.6F); }, 200, 400}},
      {"explode_on_expiry",
       {1,
        [](Sortie& run) {
          const Ref<Enemy> by_the_wall = run.put_target({20, -125});
          run.fire_once();
          run.run(1);
          return damage_to(by_the_wall);
        },
        0, 100}},
      {"energy_shield", {1, [](Sortie& run) { return hp_after(run, 20, 4); }, 80, 68, 0.15}},
      {"boost_ghost",
       {1,
        [](Sortie& run) {
          hp_after(run, 10);
          boost_after(run, 0, {.boost = true});
          return hp_after(run, 20);
        },
        70, 90}},
      {"endless_ammo", {1, ammo_after_ten, 80, 100}},
      {"glass_cannon", {1, [](Sortie& run) { return first_damage(run) / run.ship().hp(); }, 1, 4}},
      {"shuffle", {1, [](Sortie& run) { return run.count(Cue::attack, 30.1F); }, 0, 3}},
  };
}

// What a target beside the ship, or behind it, has taken after a while.
auto damage_at(Vec2 offset, float seconds, Controls controls = {}) {
  return [=](Sortie& sortie) {
    sortie.hold_fire();
    sortie.controls = controls;
    const Ref<Enemy> target = sortie.put_target(offset);
    sortie.run(seconds);
    return damage_to(target);
  };
}

Trials outer_trials() {
  return {
      {"repair", {10, [](Sortie& run) { return run.ship().repair_left(); }, 40, 60}},
      {"regeneration", {4, [](Sortie& run) { return hp_after(run, 20, 4); }, 80, 84, 0.1}},
      {"guardian_damage",
       {10,
        [](Sortie& run) {
          const Ref<Enemy> warden = Enemy::put(run.field, rulebook().guardians[0].body, {240, 50}, 0);
          run.until(Cue::hit);
          return damage_to(warden);
        },
        100, 150}},
      {"magnet",
       {6,
        [](Sortie& run) {
          Pickup::drop(run.field, Resource::sp, world.center() + Vec2{50, 0});
          run.run(0.8F);
          return run.field.outcome.skill_points;
        },
        0, 1}},
      {"seeking",
       {10,
        [](Sortie& run) {
          run.fire_once();
          return damage_behind(run);
        },
        0, 100}},
      {"kill_shards", {50, after(Event::kill, [](Sortie& run) { return run.shots().size(); }), 0, 6}},
      {"cycle_nova", {25, after(Event::cycle, [](Sortie& run) { return run.shots().size(); }), 0, 16}},
      {"cycle_beam", {25, damage_at({0, -100}, 5.1F), 0, 1000}},
      {"arc", {50, damage_at({70, 0}, 1.1F), 0, 1200}},
      {"fork", {25, [](Sortie& run) { return run.fire_once().size(); }, 1, 3}},
      {"boost_wake", {20, damage_at({0, 40}, 0.5F, {.boost = true}), 0, 400}},
      {"hurt_haste",
       {10,
        [](Sortie& run) {
          hp_after(run, 10);
          return first_damage(run);
        },
        100, 200}},
      {"second_life",
       {1,
        [](Sortie& run) {
          int blows = 0;
          for (; run.field.player; ++blows) run.ship().add_hp(run.field, -25);
          return blows;
        },
        4, 6}},
      {"siege", {1, first_damage, 100, 180}},
      {"overdrive", {1, [](Sortie& run) { return run.count_shots(12.1F); }, 50, 75}},
      {"bulwark", {1, ship_hp, 100, 150}},
      {"mote", {1, [](Sortie& run) { return run.ship().radius; }, 12, 8.4}},
      {"supernova", {1, damage_at({80, 0}, 7), 0, 800}},
  };
}

Trials all_trials() {
  Trials trials = stat_trials();
  trials.merge(kill_and_cycle_trials());
  trials.merge(other_chance_trials());
  trials.merge(switch_trials());
  trials.merge(outer_trials());
  return trials;
}

TEST(StarpathPassives, EachChangesARunningGameAsItSays) {
  const Trials trials = all_trials();
  for (const Passive& passive : rulebook().passives) {
    // These change other chances, and have tests of their own.
    if (passive.id == "luck" || passive.id == "boost_luck" || passive.id == "sp_spawn") continue;
    SCOPED_TRACE(passive.id);
    const Trial& trial = trials.at(passive.id);
    ASSERT_GT(std::abs(trial.with - trial.without), 2 * trial.slack);
    Sortie plain;
    EXPECT_NEAR(trial.measure(plain), trial.without, trial.slack);
    Sortie gifted(with_skill(passive.id, trial.ranks));
    EXPECT_NEAR(trial.measure(gifted), trial.with, trial.slack);
  }
}

// The share of kills that drop a second lot of ammo, in percent.
float plunder_rate(std::vector<Loadout::Skill> skills, Controls controls = {}) {
  Sortie sortie({.ship = rulebook().ship("Fighter"), .skills = std::move(skills)});
  sortie.controls = controls;
  sortie.step();
  for (int kill = 0; kill < 1000; ++kill)
    sortie.ship().notice(sortie.field, Event::kill, Vec2{50, 0} * static_cast<float>(kill));
  return static_cast<float>(sortie.pickups(Resource::ammo).size()) / 10;
}

TEST(StarpathPassives, RanksAddUpAndLuckScalesEveryChance) {
  const Passive* plunder = rulebook().passive("kill_drop");
  const Passive* wake = rulebook().passive("boost_luck");
  EXPECT_NEAR(plunder_rate({{plunder, 1}}), 5, 2);
  EXPECT_NEAR(plunder_rate({{plunder, 2}, {plunder, 4}}), 30, 4);
  EXPECT_NEAR(plunder_rate({{plunder, 6}, {rulebook().passive("luck"), 25}}), 45, 4);
  EXPECT_NEAR(plunder_rate({{plunder, 6}, {wake}}), 30, 4);
  EXPECT_NEAR(plunder_rate({{plunder, 6}, {wake}}, {.boost = true}), 60, 4);
}

TEST(StarpathPassives, TheTextCarriesTheAmount) {
  EXPECT_EQ(rulebook().passive("hp")->describe(3), "+12% HP");
  EXPECT_EQ(rulebook().passive("ammo_use")->describe(1), "2% less ammo used");
  EXPECT_EQ(rulebook().passive("kill_ammo")->describe(2), "16% chance of 20 ammo on a kill");
}

}  // namespace
}  // namespace starpath
