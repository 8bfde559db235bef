// The bot.
#pragma once

#include "starpath/stage/player.hpp"

namespace starpath {

// A person's limits, as coinop::Bot gives them.
struct Limits {
  float reaction = 0;  // seconds for which anything new goes unseen, and by which it is late to see a collision coming
  float error = 0;     // from -1 to 1: how far off it aims, and misjudges where things are
};

// Flies each of a fan of courses a second ahead, in its head, and takes the one that is safest and gains most.
Controls pilot(const Field& field, const Limits& limits = {});

}  // namespace starpath
