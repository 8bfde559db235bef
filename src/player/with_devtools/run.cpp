// `run` for a C++ game that is being developed. A game links either this file or the one in without_devtools.
#include "app/command.hpp"
#include "devtools/devtools.hpp"
#include "devtools/rebuild/handover.hpp"

namespace coinop {

int run(int argc, char** argv, const Program& program) try {
  return run_command(argc, argv, program, {.tools = &devtools()});
} catch (const Handover& handover) {
  return handover.pass_on();
}

}  // namespace coinop
