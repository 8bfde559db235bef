// How far a round has got, in either mode. The scenery, the music and the instruments follow it.
#pragma once

#include <cstdint>

#include "submarine/rules.hpp"

namespace submarine {

inline constexpr float boss_lull_seconds = 3.5F;

// The classic mode goes round the first four.
enum class Place : std::uint8_t {
  sunlit_reef,
  kelp_forest,
  wrecks,
  abyss,
  drop_off,
  floes,
  crystal_caves,
  long_night,
  drowned_city,
  smokers,
  caldera,
  graveyard,
  whale_fall,
  lair,
};

struct Progress {
  int wave = 1;
  Place place = Place::sunlit_reef;
  float age = 0;    // seconds since the wave began
  float share = 0;  // how much of it has come in, from 0 to 1

  // From 0.
  int dive() const { return (wave - 1) / waves_a_dive; }
  bool is_boss() const { return wave % waves_a_dive == 0; }
};

}  // namespace submarine
