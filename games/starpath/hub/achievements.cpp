#include "starpath/hub/achievements.hpp"

#include <algorithm>

#include "starpath/rules/reading.hpp"

namespace starpath {

std::vector<Achievement> Achievement::read_all(const coinop::Data& file, const Rulebook& rules) {
  std::vector<Achievement> all;
  for (const coinop::Data& data : entries_of(file)) {
    data.allow_only({"name", "text", "measure", "goal", "reward", "ship", "icon", "most_points"});
    const coinop::Data* ship = data.find("ship");
    all.push_back(
        {coinop::lowercase(data.key()), data["name"].text(), data["text"].text(),
         static_cast<Measure>(data["measure"].choice(
             {"round", "score", "kills", "guardians", "flawless_guardians", "quick_guardians", "unhurt_rounds",
              "classes", "attacks", "skill_points", "boost_seconds", "best_round", "keys", "nodes", "ships", "loop"})),
         data["goal"].integer(1, 1'000'000'000), data["reward"].integer(0, 1000),
         ship != nullptr ? rules.ship(ship->text()) : nullptr,
         ship != nullptr ? Strokes() : Strokes::read(data["icon"]),
         integer_in(data, "most_points", 1'000'000, 0, 1'000'000)});
    if (ship != nullptr && all.back().ship == nullptr) ship->fail("is not a ship of ships.json");
  }
  return all;
}

int Achievement::progress(const Loadout& loadout, const Measures& measures) const {
  if ((ship != nullptr && ship != loadout.ship) || loadout.points > most_points) return 0;
  return static_cast<int>(std::min<std::int64_t>(measures.at(static_cast<std::size_t>(measure)), goal));
}

}  // namespace starpath
