#pragma once

#include "asteroids/arcade/arena.hpp"

namespace asteroids {

// What a player with the bot's skill would do now: dodge, or else shoot the handiest hazard, or else gather gems.
Controls ace(const Arena& arena, const Player& player, const coinop::Bot& bot);

}  // namespace asteroids
