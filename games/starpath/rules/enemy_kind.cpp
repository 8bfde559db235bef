#include "starpath/rules/enemy_kind.hpp"

#include <coinop/text.hpp>

#include <algorithm>

#include "starpath/rules/reading.hpp"

namespace starpath {
namespace {

using coinop::Data;

Weapon read_weapon(const Data& data) {
  data.allow_only({"every", "charge", "halt", "volley"});
  if (data.find("every") == nullptr) data.fail("needs \"every\": the seconds between volleys");
  return {range_in(data, "every", {}, 0.1F, 600), number_in(data, "charge", 0, 0, 10),
          number_in(data, "halt", 0, 0, 10), Volley::read(data["volley"], Side::enemy)};
}

void read_leavings(const Data& data, std::span<const EnemyKind> earlier, EnemyKind& kind) {
  data.allow_only({"enemy", "count"});
  const std::string name = coinop::lowercase(data["enemy"].text());
  const auto left = std::ranges::find(earlier, name, [](const EnemyKind& one) { return coinop::lowercase(one.name); });
  if (left == earlier.end()) data["enemy"].fail("must name an enemy that stands earlier in the file");
  kind.leaves_kind = static_cast<std::size_t>(left - earlier.begin());
  kind.leaves_count = data["count"].integer(1, 16);
  int in_all = 1;
  for (const EnemyKind* next = &kind; next->leaves_count > 0; next = &earlier[next->leaves_kind]) {
    in_all *= next->leaves_count;
    if (in_all > 256) data.fail("breaks into more than 256 enemies in the end");
  }
}

void read_body(const Data& data, EnemyKind& kind) {
  kind.hp = data["hp"].number(1, 1'000'000);
  kind.score = data["score"].integer(0, 1'000'000);
  kind.radius = data["radius"].number(3, 40);
  kind.armour = number_in(data, "armour", 0, 1, 150) * degree;
  if (const Data* figure = data.find("figure")) kind.figure = Figure::read(*figure);
  if (const Data* weapon = data.find("weapon")) kind.weapon = read_weapon(*weapon);
}

}  // namespace

EnemyKind EnemyKind::read_led(const Data& data, const std::string& guardian) {
  data.allow_only({"hp", "score", "radius", "figure", "armour", "weapon"});
  EnemyKind kind;
  kind.name = guardian;
  kind.title = "the " + guardian;
  kind.course = Course::led;
  kind.speed = {0};
  read_body(data, kind);
  if (!kind.figure) data.fail("needs a \"figure\"");
  return kind;
}

EnemyKind EnemyKind::read(const Data& data, std::span<const EnemyKind> earlier) {
  data.allow_only({"cost", "first_round", "early_weights", "hp", "score", "radius", "figure", "spins", "course",
                   "speed", "weapon", "escort", "shield", "saps", "leaves", "armour"});
  EnemyKind kind;
  kind.name = data.key();
  kind.title = (coinop::lowercase(kind.name).find_first_of("aeiou") == 0 ? "an " : "a ") + kind.name;
  kind.cost = data["cost"].integer(1, 1000);
  kind.first_round = data["first_round"].integer(1, 1000);
  if (const Data* weights = data.find("early_weights")) {
    for (const Data& weight : weights->items()) {
      const bool has_come = std::ssize(kind.early_weights) + 1 >= kind.first_round;
      kind.early_weights.push_back(has_come ? weight.integer(1, 100) : weight.integer(0, 0));
    }
  }
  read_body(data, kind);
  kind.spins = !kind.figure || flag_in(data, "spins");
  if (const Data* course = data.find("course")) {
    kind.course = static_cast<Course>(course->choice({"across", "down", "diagonal", "weave", "chase"}));
  }
  kind.speed = range_in(data, "speed", kind.speed, 5, 500);
  if (const Data* escort = data.find("escort")) kind.escort = Volley::read(*escort, Side::enemy);
  kind.shield = number_in(data, "shield", 0, 0.1F, 60);
  kind.saps = number_in(data, "saps", 0, 1, 500);
  if (const Data* leaves = data.find("leaves")) read_leavings(*leaves, earlier, kind);
  return kind;
}

}  // namespace starpath
