// The numbers that ships and passives change.
#pragma once

#include <coinop/data.hpp>

#include <array>
#include <cstdint>

namespace starpath {

enum class Stat : std::uint8_t {
  // Amounts
  hp,
  ammo,
  boost,
  regeneration,  // HP a second, from 2 s after the last hit
  ammo_gain,     // from a pickup
  pierce,        // enemies that a shot passes through
  bounces,       // off the walls, beyond a shot's own
  repair,        // the most HP that passives and regeneration restore in a round
  lives,         // times that the ship comes back from 0 HP
  magnet,        // how far off it draws pickups in
  seeking,       // the homing, in percent, of shots that have less of their own
  // Multipliers
  fire_rate,
  damage,
  move,
  turn,
  size,
  shot_speed,
  shot_size,
  shot_life,
  area,
  luck,
  cycle,
  invincibility,
  boost_effect,
  boost_recharge,
  boost_drain,
  resources,
  sp_spawn,
  ammo_use,
  damage_taken,
  guardian_damage,
  // Switches, on above 0, that change how shots fly
  zigzag,
  wavy,
  fast_slow,
  slow_fast,
  orbit,
};
inline constexpr std::size_t stat_count = static_cast<std::size_t>(Stat::orbit) + 1;

// A stat is (its base + plus) * (1 + percent / 100) * times, and never below 0.
class Stats {
 public:
  // From a table's "plus", "percent" and "times", each a table of stats.
  static Stats read(const coinop::Data& data);
  static Stats multiplying(Stat stat, float factor);

  float operator[](Stat stat) const;
  void add(const Stats& other, int ranks = 1);
  friend bool operator==(const Stats&, const Stats&) = default;

 private:
  struct Change {
    float plus = 0;
    float percent = 0;
    float times = 1;
    friend bool operator==(const Change&, const Change&) = default;
  };

  std::array<Change, stat_count> changes_{};
};

}  // namespace starpath
