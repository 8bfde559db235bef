// A LÖVE game together with what the debug overlay needs from its Lua state. A shipped game is a plain love::program.
#pragma once

#include <string>

#include "coinop/game.hpp"
#include "replay/run_options.hpp"

namespace coinop::love {

// This is love::program for a game that the overlay, the inspector and --eval can look into. It throws an InputError if
// the code of an --eval does not compile.
Program inspected_program(const std::string& path, const RunOptions& options);

}  // namespace coinop::love
