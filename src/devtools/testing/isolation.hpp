// Runs a test in a process of its own, so that a crash, a hang or a change to global state cannot affect the test
// runner or the next test.
#pragma once

#include <string>
#include <vector>

namespace coinop {

struct IsolatedRun {
  std::string output;  // standard output and error together; the middle of a very long one is left out
  std::string ending;  // "exit status 3", or the name of a signal
  double seconds = 0;
};

// Starts this same program with `arguments`, and waits for it. A stop signal kills it. Its temporary files go into
// `temporary_folder`, so that the caller can remove them however it ends.
IsolatedRun run_isolated(std::vector<std::string> arguments, const std::string& temporary_folder);

}  // namespace coinop
