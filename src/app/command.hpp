// The body of `main` for every program that runs games: it parses the options, plays the game in a window or
// headless, writes the results, and turns an exception into a message and an exit status.
#pragma once

#include "app/options.hpp"
#include "coinop/game.hpp"

namespace coinop {

// This is `run`, with a say in what else the command offers.
int run_command(int argc, char** argv, const Program& default_game, const CommandSpec& spec);

}  // namespace coinop
