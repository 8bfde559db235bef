// What goes into a run, and what comes out.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "starpath/rules/rulebook.hpp"

namespace starpath {

struct Loadout {
  static constexpr int short_guard = 3;
  static constexpr int newcomers_guard = 30;

  struct Skill {
    const Passive* passive;
    int ranks = 1;
  };

  // As a flight's one argument, which a saved run keeps. A run may come from anyone, so reading checks every field.
  static Loadout read(const coinop::Data& data, const Rulebook& rules);
  coinop::Data data() const;

  const Ship* ship = nullptr;
  std::vector<Skill> skills{};  // a passive may appear more than once
  int points = 0;               // the SP that the skills cost, with which enemies keep pace
  int keys = 0;                 // found in earlier runs
  int first_round = 1;
  int edge_guard = 0;           // seconds for which the edge turns the ship back
  bool is_classic = false;      // the tutorial's rules: no guardians, keys, classes, undertow or limit to healing
  int skill_points = 0;         // in hand, for the HUD
  std::int64_t best_score = 0;  // for the HUD
};

struct Outcome {
  std::int64_t score = 0;
  int round = 1;
  float seconds = 0;
  int kills = 0;
  int skill_points = 0;  // found in this run
  int keys = 0;          // in all
  int guardians = 0;
  int flawless_guardians = 0;  // beaten without taking a hit
  int quick_guardians = 0;     // beaten within Guardian::quick_seconds
  int hits = 0;                // that the ship took
  int unhurt_rounds = 0;       // the most in a row
  int attacks = 0;             // picked up
  float boost_seconds = 0;
  std::vector<const ShipClass*> classes{};
  std::string cause{};  // of the wreck, as a sentence
};

}  // namespace starpath
