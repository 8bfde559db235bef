// The ending: the submarine surfaces at the harbour, and gives the lighthouse back its light.
#pragma once

#include "submarine/art.hpp"

namespace submarine {

// `time` is in seconds from its start.
void draw_ending(const coinop::Canvas& canvas, const Art& art, float time);

}  // namespace submarine
