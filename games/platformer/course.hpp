// The built-in levels as a whole: their worlds, their medals, and the daily choice of them.
#pragma once

#include <coinop/assets.hpp>
#include <coinop/random.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "platformer/rules.hpp"

namespace platformer {

inline constexpr int world_count = 4;
inline constexpr int levels_in_a_world = 4;
inline constexpr int level_count = world_count * levels_in_a_world;

enum class Medal : std::uint8_t { none, bronze, silver, gold };

// The slowest time that earns each medal in a level, in hundredths of a second.
struct MedalTimes {
  std::array<int, 3> limits{};  // bronze, silver, gold

  Medal medal_for(int hundredths) const;
};

// For each level, from the first.
std::vector<MedalTimes> load_medal_times(coinop::Assets& assets);

// One level from each world, and never the tutorial's room.
std::vector<int> daily_course(coinop::Random& random);

// "2-1" for the fifth.
std::string level_code(int number);
// "7.05", or "1:07.05".
std::string time_text(int hundredths);

}  // namespace platformer
