// How the Lua scripts ask the runtime to restart the game, or to end it from any depth of calls, as os.exit does.
#pragma once

#include <functional>

#include "love/core/common.hpp"

namespace coinop::love {

struct Restart : Module {
  explicit Restart(Game& /*game*/) {}

  bool is_wanted = false;  // the restart happens once the game's code has ended
  // Ends the game's code at once, without unwinding it. This is set only while that code runs.
  std::function<void()> abandon;
};

}  // namespace coinop::love
