// `run` for a C++ game that is configured with -DCOINOP_DEVTOOLS=OFF, in order to be shipped.
#include "app/command.hpp"

namespace coinop {

int run(int argc, char** argv, const Program& program) { return run_command(argc, argv, program, {}); }

}  // namespace coinop
