#pragma once

#include "app/options.hpp"
#include "coinop/game.hpp"

namespace coinop {

// As `run`, for a command that offers more than one game. `own` plays when none is named.
int run_command(int argc, char** argv, const Program& own, const Offer& offer);

}  // namespace coinop
