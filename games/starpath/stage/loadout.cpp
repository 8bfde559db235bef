#include "starpath/stage/loadout.hpp"

namespace starpath {

using coinop::Data;

Loadout Loadout::read(const Data& data, const Rulebook& rules) {
  constexpr int most = 1'000'000;
  Loadout loadout{.ship = rules.ship(data["ship"].text()),
                  .points = data["points"].integer(0, most),
                  .keys = data["keys"].integer(0, key_count),
                  .first_round = data["first_round"].integer(1, 99),
                  .edge_guard = data["edge_guard"].integer(0, 600),
                  .is_classic = data["classic"].boolean(),
                  .skill_points = data["skill_points"].integer(0, most),
                  .best_score = data["best_score"].integer64()};
  if (loadout.ship == nullptr) data["ship"].fail("is not a ship of this game");
  if (data["skills"].fields().size() > rules.passives.size()) data["skills"].fail("has more passives than this game");
  for (const Data& skill : data["skills"].fields()) {
    loadout.skills.push_back({rules.passive(skill.key()), skill.integer(1, 10'000)});
    if (loadout.skills.back().passive == nullptr) skill.fail("is not a passive of this game");
  }
  return loadout;
}

Data Loadout::data() const {
  Data ranks = Data::table();
  for (const Skill& skill : skills) {
    const Data* earlier = ranks.find(skill.passive->id);
    ranks.set(skill.passive->id, skill.ranks + (earlier != nullptr ? earlier->integer() : 0));
  }
  return Data::table({{"ship", ship->name},
                      {"skills", ranks},
                      {"points", points},
                      {"keys", keys},
                      {"first_round", first_round},
                      {"edge_guard", edge_guard},
                      {"classic", is_classic},
                      {"skill_points", skill_points},
                      {"best_score", best_score}});
}

}  // namespace starpath
