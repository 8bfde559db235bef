// achievements.json: goals that pay skill points once.
#pragma once

#include <array>
#include <optional>

#include "starpath/stage/loadout.hpp"

namespace starpath {

// What a goal counts.
enum class Measure : std::uint8_t {
  // In one flight
  round,
  score,
  kills,
  guardians,
  flawless_guardians,
  quick_guardians,
  unhurt_rounds,
  classes,
  attacks,
  skill_points,
  boost_seconds,
  // In the career
  best_round,
  keys,
  nodes,
  ships,
  loop,
};
using Measures = std::array<std::int64_t, static_cast<std::size_t>(Measure::loop) + 1>;

struct Achievement {
  // An error names the file, the line, the entry and the field. The rulebook must outlive them.
  static std::vector<Achievement> read_all(const coinop::Data& file, const Rulebook& rules);

  // How far a flight came, up to the goal. It is 0 if the flight does not qualify.
  int progress(const Loadout& loadout, const Measures& measures) const;

  std::string id;  // in lower case
  std::string name;
  std::string text;
  Measure measure{};
  int goal = 0;
  int reward = 0;
  const Ship* ship = nullptr;  // or any
  Strokes icon{};              // of one for any ship
  int most_points = 0;         // in the build
};

}  // namespace starpath
