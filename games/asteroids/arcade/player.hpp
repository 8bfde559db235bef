// One player under the arcade rules: their ship, their shots and what they have earned.
#pragma once

#include <cstdint>

#include "asteroids/arcade/upgrades.hpp"
#include "asteroids/controls.hpp"
#include "asteroids/looks.hpp"

namespace asteroids {

struct Fighter {
  static constexpr float radius = 11;
  static constexpr float drag = 0.9F;
  static constexpr float grace_time = 2.5F;
  static constexpr float jump_time = 0.55F;
  static constexpr float satellite_radius = 7;

  Body body{.radius = radius};
  bool thrusting = false;
  float turning = 0;  // from 0 to 1, as a turn gathers speed
  // All of these count down, in seconds.
  float reload = 0;
  float grace = grace_time;  // nothing can harm it
  float jump = 0;            // it is in hyperspace, and `body` is where it will come out
  float recharge = 0;        // it cannot jump
  std::array<float, 2> satellite_rest{};
};

struct Shot {
  static constexpr float radius = 3;
  static constexpr float lifetime = 0.75F;

  Body body{};
  int player = 0;
  float life = lifetime;
  bool is_aimed = true;  // it is from the main gun and has yet to hit, so it will count as a hit or a miss
  int pierces = 0;
  float blind = 0;  // the seconds for which it passes through things, to get clear of what it has just broken
  int age = 0;      // in updates
};

struct Gem {
  static constexpr float radius = 12;
  static constexpr int points = 100;

  Body body{};
  float life = 8;
};

struct Player {
  static constexpr int hits_per_multiplier = 5;

  int index = 0;
  Fighter ship{};
  bool has_ship = true;
  float since_lost = 0;
  int lives = 3;  // counting the ship in play
  int shields = 0;
  std::int64_t score = 0;
  int chain = 0;  // a hit adds one, and a miss takes one away
  int hits = 0;   // in this wave, like the misses and the bonus
  int misses = 0;
  int bonus = 0;
  Loadout loadout{};
  Offer offer{};
  Controls held{};  // in the last update

  coinop::Color color() const { return index == 0 ? ship_color : second_ship_color; }
  bool is_flying() const { return has_ship && ship.jump <= 0; }
  bool is_exposed() const { return is_flying() && ship.grace <= 0; }
  int multiplier() const { return 1 + chain / hits_per_multiplier; }
  int longest_chain() const { return (5 + loadout.level(Upgrade::bounty)) * hits_per_multiplier - 1; }
  int accuracy() const { return hits == 0 ? 0 : 100 * hits / (hits + misses); }

  float turn_rate() const { return loadout.scaled(Upgrade::thrusters, 4.6F, 0.7F); }
  float acceleration() const { return loadout.scaled(Upgrade::thrusters, 380, 70); }
  float reload_time() const { return loadout.scaled(Upgrade::rapid_fire, 0.21F, -0.033F); }
  int most_shots() const { return 3 + loadout.level(Upgrade::rapid_fire); }
  float shot_speed() const { return loadout.scaled(Upgrade::long_barrel, 560, 120); }
  float recharge_time() const { return loadout.scaled(Upgrade::quick_drive, 8, -2.5F); }
};

}  // namespace asteroids
