// Runs the programs that packing relies on: Git, CMake, and a checkout's tools/build-target.
#pragma once

#include <string>
#include <vector>

#include "coinop/error.hpp"

namespace coinop::pack {

// Both functions throw this if the program is not installed.
class MissingTool : public Error {
 public:
  using Error::Error;
};

// Returns the non-empty lines that a command prints; a zero byte also ends a line. Throws if its exit status is
// above `worst_status`.
std::vector<std::string> run_tool(const std::vector<std::string>& command, int worst_status = 0);

// Runs a step of a build, and shows Ninja's progress as one line on standard error. If the step fails, this throws an
// Error made of `failure` and the end of what the step printed.
void run_build(const std::vector<std::string>& command, const std::string& failure);

}  // namespace coinop::pack
