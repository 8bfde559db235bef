#pragma once

#include <span>

#include "coinop/game.hpp"

namespace coinop {

// As `run`, for a command that offers a choice of games. `own` plays when none is named.
int run_command(int argc, char** argv, const Program& own, std::span<const Program> games);

}  // namespace coinop
