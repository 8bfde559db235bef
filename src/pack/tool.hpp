// Runs the system's programs that packing relies on, such as ldd, patchelf, dpkg-query and git.
#pragma once

#include <string>
#include <vector>

namespace coinop::pack {

// Returns the non-empty lines that a command prints; a zero byte also ends a line. Throws if the program is missing,
// or if its exit status is above `worst_status`.
std::vector<std::string> run_tool(const std::vector<std::string>& command, int worst_status = 0);

}  // namespace coinop::pack
