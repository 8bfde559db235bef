#pragma once

#include <functional>

#include "love/core/game.hpp"

namespace coinop::love {

struct Restart : Module {
  explicit Restart(Game& /*game*/) {}

  bool is_wanted = false;  // once the game's code has ended
  // Ends the game's code where it stands. It is set while that code runs.
  std::function<void()> abandon;
};

}  // namespace coinop::love
