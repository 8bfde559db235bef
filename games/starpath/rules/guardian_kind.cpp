#include "starpath/rules/guardian_kind.hpp"

#include "starpath/rules/reading.hpp"

namespace starpath {
namespace {

using coinop::Data;

Move read_move(const Data& data, std::span<const EnemyKind> enemies) {
  data.allow_only({"seconds", "warning", "motion", "speed", "turn", "spin", "pull", "immune", "fire", "summon"});
  Move move{.seconds = data["seconds"].number(0.1F, 60),
            .warning = number_in(data, "warning", 0, 0, 10),
            .speed = number_in(data, "speed", 40, 1, 500),
            .turn = number_in(data, "turn", 120, 0, 3600) * degree,
            .spin = number_in(data, "spin", 0, -3600, 3600) * degree,
            .pull = number_in(data, "pull", 0, 0, 80) / 100,
            .immune = flag_in(data, "immune")};
  if (const Data* motion = data.find("motion")) {
    move.motion =
        static_cast<Motion>(motion->choice({"hold", "center", "roam", "flee", "chase", "swim", "ram", "blink"}));
    if ((move.motion == Motion::ram || move.motion == Motion::blink) && move.warning < 0.5F)
      motion->fail("needs a \"warning\" of at least 0.5 s, so that the player can get out of the way");
  }
  if (const Data* volleys = data.find("fire")) {
    for (const Data& volley : volleys->items()) move.volleys.push_back(Volley::read(volley, Side::enemy));
  }
  if (const Data* summon = data.find("summon")) {
    summon->allow_only({"enemy", "count"});
    const EnemyKind* kind = named(enemies, &EnemyKind::name, (*summon)["enemy"].text());
    if (kind == nullptr) (*summon)["enemy"].fail("is not an enemy of enemies.json");
    move.summons_kind = static_cast<std::size_t>(kind - enemies.data());
    move.summons_count = (*summon)["count"].integer(1, 16);
  }
  return move;
}

Retinue read_retinue(const Data& data, const std::string& guardian) {
  data.allow_only({"body", "count", "distance", "spin", "wards"});
  return {EnemyKind::read_led(data["body"], guardian), data["count"].integer(1, 32), data["distance"].number(4, 120),
          number_in(data, "spin", 0, -720, 720) * degree, flag_in(data, "wards")};
}

}  // namespace

GuardianKind GuardianKind::read(const Data& data, std::span<const EnemyKind> enemies) {
  data.allow_only({"hint", "body", "parts", "phases"});
  GuardianKind kind{data.key(), data["hint"].text(), EnemyKind::read_led(data["body"], data.key()), {}, {}};
  if (const Data* parts = data.find("parts")) kind.parts = read_retinue(*parts, kind.name);
  if (data["phases"].items().empty()) data["phases"].fail("needs at least one phase");
  for (const Data& entry : data["phases"].items()) {
    entry.allow_only({"below", "moves"});
    Phase phase{.below = entry["below"].number(1, 100) / 100};
    if (kind.phases.empty() ? phase.below < 1 : phase.below >= kind.phases.back().below)
      entry["below"].fail("must be 100 in the first phase, and less in each one after");
    if (entry["moves"].items().empty()) entry["moves"].fail("needs at least one move");
    for (const Data& move : entry["moves"].items()) phase.moves.push_back(read_move(move, enemies));
    kind.phases.push_back(std::move(phase));
  }
  return kind;
}

}  // namespace starpath
