#include "platformer/course.hpp"

#include <coinop/high_scores.hpp>

#include <algorithm>

namespace platformer {

Medal MedalTimes::medal_for(int hundredths) const {
  return static_cast<Medal>(std::ranges::count_if(limits, [hundredths](int limit) { return hundredths <= limit; }));
}

std::vector<MedalTimes> load_medal_times(coinop::Assets& assets) {
  const coinop::Data file = assets.data("medals.json");
  std::vector<MedalTimes> times;
  for (const coinop::Data& level : file.items())
    times.push_back({{level["bronze"].integer(1), level["silver"].integer(1), level["gold"].integer(1)}});
  if (std::ssize(times) != level_count) file.fail("must list " + std::to_string(level_count) + " levels");
  return times;
}

std::vector<int> daily_course(coinop::Random& random) {
  std::vector<int> levels;
  for (int first = 1; first <= level_count; first += levels_in_a_world)
    levels.push_back(random.integer(std::max(first, 2), first + levels_in_a_world - 1));
  return levels;
}

std::string level_code(int number) {
  return std::to_string((number - 1) / levels_in_a_world + 1) + "-" +
         std::to_string((number - 1) % levels_in_a_world + 1);
}

std::string time_text(int hundredths) {
  const int seconds = hundredths / 100;
  return (seconds < 60 ? std::to_string(seconds) : coinop::clock_text(seconds)) + (hundredths % 100 < 10 ? ".0" : ".") +
         std::to_string(hundredths % 100);
}

}  // namespace platformer
