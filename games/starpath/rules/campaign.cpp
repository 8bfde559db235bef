#include "starpath/rules/campaign.hpp"

#include <algorithm>

namespace starpath {
namespace {

// Past the last key, HP doubles, then triples and so on, so that every flight ends.
float overtime(int round) { return static_cast<float>(std::max(sector_of(round) - key_count + 2, 1)); }

}  // namespace

Campaign Campaign::read(const coinop::Data& data) {
  data.allow_only({"most_points", "hp_per_sector", "hp_per_sector_and_point", "guardian_hp_per_point",
                   "damage_per_sector", "damage_per_sector_and_point", "guardian_crowd", "shortest_fight", "rage_after",
                   "class_rounds", "undertow"});
  const auto share = [&data](std::string_view key) { return data[key].number(0, 1000) / 100; };
  const coinop::Data& undertow = data["undertow"];
  undertow.allow_only({"first_round", "reach", "seconds", "damage", "growth"});
  Campaign campaign{
      data["most_points"].integer(1, 1000),
      share("hp_per_sector"),
      share("hp_per_sector_and_point"),
      share("guardian_hp_per_point"),
      share("damage_per_sector"),
      share("damage_per_sector_and_point"),
      data["guardian_crowd"].number(0, 100) / 100,
      data["shortest_fight"].number(0.1F, 600),
      data["rage_after"].number(1, 600),
      {},
      {undertow["first_round"].integer(1, 1000), undertow["reach"].number(10, 200), undertow["seconds"].number(3, 600),
       undertow["damage"].number(0, 1000), undertow["growth"].number(1, 10)}};
  for (const coinop::Data& round : data["class_rounds"].items())
    campaign.class_rounds.push_back(round.integer(2, 1000));
  return campaign;
}

float Campaign::toughness(int round, int points) const {
  const float growth = hp_per_sector + hp_per_sector_and_point * static_cast<float>(points);
  return (1 + growth * static_cast<float>(sector_of(round))) * overtime(round);
}

float Campaign::guardian_toughness(int round, int points) const {
  // One that comes round again starts from the first sector's HP, and needs the growth of all those since.
  const int laps = sector_of(round) / key_count;
  return (1 + guardian_hp_per_point * static_cast<float>(points)) * static_cast<float>(1 + 4 * laps) * overtime(round);
}

float Campaign::ferocity(int round, int points) const {
  const float growth = damage_per_sector + damage_per_sector_and_point * static_cast<float>(points);
  return 1 + growth * static_cast<float>(sector_of(round));
}

}  // namespace starpath
