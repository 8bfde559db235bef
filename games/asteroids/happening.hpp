// How the rules tell the effects and the sounds what to show.
#pragma once

#include <coinop/color.hpp>

#include <cstdint>

#include "asteroids/body.hpp"

namespace asteroids {

// Something to see or hear. It holds copies, since its subject may be gone.
struct Happening {
  enum class Kind : std::uint8_t {
    shot,
    rock_hit,
    rock_broke,
    ship_lost,
    ship_arrived,
    wave_began,
    life_won,
    // Only the arcade rules have the rest.
    ship_jumped,
    shield_broke,
    deflected,
    foe_warned,
    foe_fired,
    foe_charged,
    foe_broke,
    boss_came,
    boss_broke,
    blast,
    gem_taken,
    multiplier_rose,
    heartbeat,
    wave_cleared,
    card_chosen,
    card_taken,
  };

  Kind kind{};
  Body body{};
  coinop::Color color = coinop::colors::white;
  int size = 0;  // of a rock, or else the step of a sound's pitch
  int points = 0;
};

}  // namespace asteroids
