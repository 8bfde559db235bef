// Asks the system's own programs.
#pragma once

#include <string>
#include <vector>

namespace coinop::pack {

// The lines that a command prints; a zero byte ends one too. Throws if the command is missing, or its exit status is
// above `worst_status`.
std::vector<std::string> run_tool(const std::vector<std::string>& words, int worst_status = 0);

}  // namespace coinop::pack
