#include "games/starpath/sortie.hpp"

#include <algorithm>
#include <cmath>

namespace starpath {

const Rulebook& rulebook() {
  static const Rulebook rules = [] {
    coinop::Assets assets(SOURCE_DIR "/games/starpath/assets");
    return Rulebook::load(assets);
  }();
  return rules;
}

Loadout flying(std::string_view ship) { return {.ship = rulebook().ship(ship)}; }

Loadout with_skill(std::string_view passive, int ranks) {
  return {.ship = rulebook().ship("Fighter"), .skills = {{rulebook().passive(passive), ranks}}};
}

float degrees_off_nose(float angle) { return coinop::turn_between(-pi / 2, angle) * 180 / pi; }

float damage_to(const Ref<Enemy>& enemy) { return enemy->kind().hp - enemy->hp(); }

void Sortie::hold_fire() const {
  static const Stats silence = Stats::multiplying(Stat::fire_rate, 0);
  ship().affect(silence, 1e6F);
}

void Sortie::make_invulnerable() const {
  static const Stats proof = Stats::multiplying(Stat::damage_taken, 0);
  ship().affect(proof, 1e6F);
}

void Sortie::step() {
  field.update(controls);
  if (!field.player || !berth) return;
  ship().position = *berth;
  field.physics.set_position(ship().body, *berth);
}

void Sortie::run(float seconds) {
  for (long left = std::lround(seconds / one_update); left > 0; --left) step();
}

float Sortie::until(const std::function<bool()>& done, float limit) {
  for (int updates = 1; static_cast<float>(updates) * one_update <= limit; ++updates) {
    step();
    if (done()) return static_cast<float>(updates) * one_update;
  }
  throw std::logic_error("it never happened");
}

float Sortie::until(Cue cue) {
  return until([&] { return std::ranges::count(field.noises, cue, &Noise::cue) > 0; });
}

int Sortie::count(Cue cue, float seconds) {
  int count = 0;
  for (long left = std::lround(seconds / one_update); left > 0; --left) {
    step();
    count += static_cast<int>(std::ranges::count(field.noises, cue, &Noise::cue));
  }
  return count;
}

coinop::Matches<Ref<Shot>> Sortie::step_for_new_shots(Side side) {
  const coinop::Matches<Ref<Shot>> old = shots(side);
  step();
  coinop::Matches<Ref<Shot>> fresh = shots(side);
  std::erase_if(fresh, [&old](const Ref<Shot>& shot) { return std::ranges::count(old, shot) > 0; });
  return fresh;
}

coinop::Matches<Ref<Shot>> Sortie::next_shots(Side side) {
  for (int updates = 0; updates < 3600; ++updates) {
    if (coinop::Matches<Ref<Shot>> fresh = step_for_new_shots(side); !fresh.empty()) return fresh;
  }
  throw std::logic_error("nothing was fired");
}

int Sortie::count_shots(float seconds, Side side) {
  std::size_t count = 0;
  for (long left = std::lround(seconds / one_update); left > 0; --left) count += step_for_new_shots(side).size();
  return static_cast<int>(count);
}

coinop::Matches<Ref<Shot>> Sortie::fire_once() {
  coinop::Matches<Ref<Shot>> volley = next_shots();
  hold_fire();
  return volley;
}

Ref<Enemy> Sortie::put(std::string_view enemy, Vec2 position, float course) {
  return Enemy::put(field, *field.rules.enemy(enemy), position, course);
}

Ref<Enemy> Sortie::put_target(Vec2 offset) {
  static const EnemyKind target = [] {
    EnemyKind kind = *rulebook().enemy("Orbitter");
    kind.hp = 100'000;
    kind.radius = 8;
    kind.speed = {0};
    kind.escort.reset();
    return kind;
  }();
  return Enemy::put(field, target, ship().position + offset, 0);
}

void Sortie::kill_a_rock(Vec2 position) {
  const Ref<Enemy> rock = put("Rock", position);
  rock->hit(rock, field);
}

void Sortie::collect(Resource resource) {
  const Ref<Pickup> pickup = Pickup::drop(field, resource, ship().position);
  until([&] { return !pickup; }, 0.1F);
}

coinop::Matches<Ref<Shot>> Sortie::shots(Side side) {
  return field.things.where<Shot>([side](const Shot& shot) { return shot.side() == side; });
}

coinop::Matches<Ref<Pickup>> Sortie::pickups(Resource resource) {
  return field.things.where<Pickup>([resource](const Pickup& pickup) { return pickup.resource == resource; });
}

}  // namespace starpath
