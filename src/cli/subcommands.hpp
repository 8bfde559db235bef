// `coinop test`, `new` and `pack`. Each takes its own name as argv[0], and gives the exit status.
#pragma once

#include "app/options.hpp"

namespace coinop::cli {

extern const Subcommand test_command;
extern const Subcommand new_command;
extern const Subcommand pack_command;

}  // namespace coinop::cli
