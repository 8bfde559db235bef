// What each wave of the arcade rules holds.
#pragma once

#include <string_view>

#include "asteroids/arcade/hazard.hpp"

namespace asteroids {

struct Wave {
  struct Group {
    Breed breed = Breed::rock;
    int count = 0;
  };
  // In seconds. The gaps get shorter with each visit, so it does not pay to linger.
  struct Visits {
    Breed breed = Breed::saucer;
    float first = 0;
    float gap = 0;  // 0 for no visits
  };

  std::string_view title{};
  std::string_view advice{};
  std::array<Group, 4> groups{};
  std::array<Visits, 2> visits{};
};

inline constexpr int written_waves = 20;
// A sector has one sky, and ends with a boss.
inline constexpr int waves_per_sector = 5;

// Past the written waves, those of the second sector onwards come round again.
const Wave& plan_of(int wave);
// The factor on the speed of rocks and mines, and on how often foes attack.
float arcade_pace(int wave);
// How many come of a group that must be destroyed.
int crowd_of(int written, int wave, bool is_shared);
constexpr int sector_of(int wave) { return (std::max(wave, 1) - 1) / waves_per_sector; }

}  // namespace asteroids
