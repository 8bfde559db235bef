#pragma once

#include <coinop/cabinet.hpp>

#include "invaders/turns.hpp"

namespace invaders {

// Writes the scores, the lives and the wave on the glass, and announces each wave and each turn.
void draw_scoreboard(const coinop::Canvas& canvas, const Turns& turns, const coinop::Hud& hud);

}  // namespace invaders
