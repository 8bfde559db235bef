// The bot.
#pragma once

#include "starpath/stage/player.hpp"

namespace starpath {

// A person's limits, as coinop::Bot gives them.
struct Limits {
  // In seconds. A slower pilot is later to notice what is new and to see a collision coming, keeps track of fewer
  // things, and changes its mind less often.
  float reaction = 0;
  float error = 0;  // from -1 to 1: how far off it aims, and misjudges where things are and where they are going
};

// Flies each of a fan of courses a second ahead, in its head, and takes the one that is safest and gains most.
class Pilot {
 public:
  // Call it once before each update.
  Controls fly(const Field& field, const Limits& limits = {});

 private:
  void decide(const Field& field, const Limits& limits);

  float course_ = 0;
  float pace_ = 1;
  float until_decision_ = 0;  // seconds
};

}  // namespace starpath
