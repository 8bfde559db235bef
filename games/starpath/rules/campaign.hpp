// campaign.json: how a flight grows harder. A sector is five rounds, of which the last is its guardian's.
#pragma once

#include <coinop/data.hpp>

#include <vector>

namespace starpath {

inline constexpr int key_count = 8;
inline constexpr int rounds_per_key = 5;

// Sectors count from 0.
constexpr int sector_of(int round) { return (round - 1) / rounds_per_key; }

// What strikes a ship that stays in one place.
struct Undertow {
  int first_round = 0;
  float reach = 0;    // a ship that gets this far away has moved on
  float seconds = 0;  // for which it may linger
  float damage = 0;
  float growth = 0;  // each strike in a row multiplies the damage by this
};

struct Campaign {
  static Campaign read(const coinop::Data& data);

  // What the HP of an enemy, and of a guardian, is multiplied by. `points` are the SP in the player's build.
  float toughness(int round, int points) const;
  float guardian_toughness(int round, int points) const;
  // What all damage to the ship is multiplied by.
  float ferocity(int round, int points) const;

  int most_points = 0;  // that a round spends on enemies
  float hp_per_sector = 0;
  float hp_per_sector_and_point = 0;
  float guardian_hp_per_point = 0;
  float damage_per_sector = 0;
  float damage_per_sector_and_point = 0;
  float guardian_crowd = 0;  // the share of its usual points that a guardian's round spends
  float shortest_fight = 0;  // seconds in which a guardian can lose all its HP, at the quickest
  float rage_after = 0;      // seconds into a guardian's fight
  std::vector<int> class_rounds;
  Undertow undertow;
};

}  // namespace starpath
