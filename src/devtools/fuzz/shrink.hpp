// The subcommand `shrink`, which every program with the developer's tools has. It finds out how a recording fails,
// lets shrinker.hpp propose smaller inputs, and plays each as a trial. The output file always holds the best so far.
#pragma once

#include "app/options.hpp"

namespace coinop {

// argv[0] is the program and argv[1] is "shrink". Returns the exit status, or throws.
int run_shrink(int argc, char** argv, const Program& default_game, const CommandSpec& spec);

}  // namespace coinop
