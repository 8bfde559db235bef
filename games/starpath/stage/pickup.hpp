// Ammo, boost, HP, skill points, attacks and keys, adrift.
#pragma once

#include <optional>

#include "starpath/rules/rulebook.hpp"
#include "starpath/stage/mover.hpp"

namespace starpath {

// How far beyond the screen things come in from.
inline constexpr float entry_margin = 48;

struct Pickup : Mover {
  using Self = coinop::Ref<Pickup>;
  static constexpr float ammo_seconds = 30;
  static constexpr float key_flight_seconds = 1.5F;

  // Across the screen from one side.
  static Self send(Field& field, Resource resource);
  // At `position`, drifting any way. An attack is chosen at random.
  static Self drop(Field& field, Resource resource, coinop::Vec2 position);

  void update(const Self& self, Field& field);
  void draw(const Brush& brush) const;
  void collect(const Self& self, Field& field) const;
  coinop::Color color() const;

  Resource resource{};
  const Attack* attack = nullptr;
  std::optional<coinop::Vec2> anchor;  // a key flies there, out of reach, and waits to be fetched
  float age = 0;
};

}  // namespace starpath
