// The option --seeds, with which the monkey plays many seeds as trials, and reports each distinct failure once.
#pragma once

#include <string>

#include "replay/run_options.hpp"

namespace coinop {

// `game_path` is the path of a LÖVE game, or empty. Returns the exit status, or throws.
int sweep_seeds(const RunOptions& options, const std::string& game_path);

}  // namespace coinop
