// The choice of a class between rounds. The field stands still, and the player holds one of the flight's own controls
// to take the card that lies that way. Holding cannot happen by accident, and needs no button that a flight lacks.
#pragma once

#include <array>
#include <optional>

#include "starpath/stage/player.hpp"

namespace starpath {

struct Draft {
  static constexpr std::size_t cards = 3;
  static constexpr float deaf_seconds = 1;  // for a player who is still steering
  static constexpr float hold_seconds = 0.7F;

  // Of the classes that the ship lacks. Nothing if too few are left.
  static std::optional<Draft> deal(Field& field);
  // The controls that take a card: left, boost or right.
  static Controls controls_for(std::size_t card);

  // Returns the class once it is taken.
  const ShipClass* update(const Controls& controls);
  // In the world's coordinates.
  void draw(const Brush& brush) const;

  std::array<const ShipClass*, cards> offers{};
  std::size_t held = cards;  // or none
  float hold = 0;
  float age = 0;
};

}  // namespace starpath
