// The subcommands `coinop test`, `coinop new` and `coinop pack`, and the hidden one that `coinop test` starts for each
// test. They only parse their options here; the work is done in other modules.
#pragma once

#include "app/options.hpp"

namespace coinop::cli {

extern const Subcommand test_command;
extern const Subcommand test_job_command;
extern const Subcommand new_command;
extern const Subcommand pack_command;

}  // namespace coinop::cli
