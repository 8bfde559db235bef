// A running field with nothing on it but what a test puts there.
#pragma once

#include <optional>
#include <vector>

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"
#include "support/support.hpp"

namespace starpath {

using coinop::pi;
using coinop::Ref;
using coinop::Vec2;

inline constexpr float one_update = coinop::Tick::dt;
// For a time that is known to within an update either way.
inline constexpr float update_slack = 1.1F * one_update;

const Rulebook& rulebook();
Loadout flying(std::string_view ship);
Loadout with_skill(std::string_view passive, int ranks = 1);
// From straight up, clockwise.
float degrees_off_nose(float angle);

// The ship starts in the middle, facing up, and is put back there after each update.
class Sortie {
 public:
  explicit Sortie(const Loadout& loadout = flying("Fighter"), std::uint64_t seed = 1,
                  const Rulebook& rules = rulebook())
      : field(rules, loadout, seed, false) {}

  Player& ship() const { return *field.player; }
  void arm(std::string_view attack) const { ship().set_attack(*field.rules.attack(attack)); }
  void hold_fire() const;
  void make_invulnerable() const;

  void step();
  void run(float seconds);
  // The seconds that it took. It throws after `limit`.
  float until(const std::function<bool()>& done, float limit = 60);
  // Runs until the cue sounds.
  float until(Cue cue);
  int count(Cue cue, float seconds);
  // Runs until that side has new shots, and gives them.
  coinop::Matches<Ref<Shot>> next_shots(Side side = Side::player);
  int count_shots(float seconds, Side side = Side::player);
  // The ship's next volley, after which it fires no more.
  coinop::Matches<Ref<Shot>> fire_once();

  Ref<Enemy> put(std::string_view enemy, Vec2 position, float course = 0);
  // It stands still, does nothing and takes any amount of damage. `offset` is from the ship.
  Ref<Enemy> put_target(Vec2 offset);
  void kill_a_rock(Vec2 position = {100, 100});
  // Puts it on the ship.
  void collect(Resource resource);
  coinop::Matches<Ref<Shot>> shots(Side side = Side::player);
  coinop::Matches<Ref<Pickup>> pickups(Resource resource);
  template <class Kind>
  coinop::Matches<Ref<Kind>> all() {
    return field.things.where<Kind>([](const Kind& /*one*/) { return true; });
  }

  Field field;
  Controls controls;
  std::optional<Vec2> berth = world.center();

 private:
  coinop::Matches<Ref<Shot>> step_for_new_shots(Side side);
};

float damage_to(const Ref<Enemy>& enemy);

}  // namespace starpath
