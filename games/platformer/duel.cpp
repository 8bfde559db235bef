#include "platformer/duel.hpp"

#include <algorithm>
#include <cmath>

namespace platformer {
namespace {

constexpr int duel_beat = 6;
constexpr int duel_foresight = 22;

std::optional<Rehearsal> pounce(const Rehearsal& start) {
  const Owl& owl = *start.stage().owl();
  const Vec2 feet = start.stage().hero().feet();
  const Vec2 target{owl.act() == Owl::Act::dazed ? owl.feet().x : feet.x, feet.y};
  if (std::abs(target.x - feet.x) > 4 * tile) return std::nullopt;
  Rehearsal trial = start;
  const bool has_hit = trial.play(Leg({Kind::jump, target})) && trial.stage().owl()->hits() > owl.hits();
  return has_hit ? std::optional(std::move(trial)) : std::nullopt;
}

// Near a dazed owl, and otherwise near the middle, where there is room to dodge either way.
float station(const Stage& stage) {
  const Owl& owl = *stage.owl();
  const float x = stage.hero().feet().x;
  const float wanted = owl.act() == Owl::Act::dazed ? owl.feet().x : owl.arena().center().x;
  return std::clamp(x, wanted - 3 * tile, wanted + 3 * tile);
}

// Steps out from under a dive or a quill, and jumps whatever runs along the floor.
std::optional<Rehearsal> dodge(const Rehearsal& start) {
  const Owl& owl = *start.stage().owl();
  const Vec2 feet = start.stage().hero().feet();
  const float inwards = feet.x < owl.arena().center().x ? tile : -tile;
  const float margin = owl.act() == Owl::Act::aiming ? 1.5F : 0;
  const bool is_low = owl.is_exposed() || owl.act() == Owl::Act::lining_up;
  for (const Kind kind : {Kind::walk, Kind::jump}) {
    for (const float tiles : {0.0F, 1.0F, -1.0F, 3.0F, -3.0F}) {
      if (kind == Kind::walk && (is_low || tiles == 0)) continue;
      Rehearsal trial = start;
      const Vec2 target = feet + Vec2{(tiles + std::copysign(margin, tiles)) * inwards, 0};
      if (trial.play(Leg({kind, target})) && trial.ends_safely(duel_foresight)) return trial;
    }
  }
  return std::nullopt;
}

}  // namespace

Rehearsal duel(const Rehearsal& start, int reaction, bool daring) {
  const Owl& owl = *start.stage().owl();
  const Vec2 feet = start.stage().hero().feet();
  Rehearsal idle = start;
  idle.stand(duel_beat);
  // A dive, its landing and a sweep are not news: each follows its warning.
  const bool is_news = !owl.is_harmful() && !owl.is_exposed();
  if (is_news && owl.age() < static_cast<float>(reaction) * dt) return idle;

  if (owl.act() == Owl::Act::dazed || (daring && owl.is_exposed())) {
    if (std::optional<Rehearsal> move = pounce(start)) return std::move(*move);
  }
  Rehearsal stroll = start;
  stroll.play(Leg({Kind::walk, {station(start.stage()), feet.y}}), duel_beat);
  stroll.stand(2);
  if (stroll.ends_safely(duel_foresight)) return stroll;
  return dodge(start).value_or(std::move(idle));
}

}  // namespace platformer
