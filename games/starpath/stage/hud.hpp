// The bars, the score, the round and its guardian.
#pragma once

#include "starpath/stage/mover.hpp"

namespace starpath {

// In the world's coordinates.
void draw_hud(const Brush& brush, const Field& field);

}  // namespace starpath
