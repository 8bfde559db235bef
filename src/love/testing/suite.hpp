// The parent process of `coinop test`. For each file of tests it runs one job that lists the tests, and then one job
// for each test. Every job is a child process with a fresh game; see job.hpp. Jobs run in parallel.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace coinop::love {

struct TestOptions {
  std::string path{};  // a game's folder, its tests folder, or one file in that
  std::string junit{};
  std::string filter{};  // only the tests with this in their name are run
  std::string love_version{};
  std::vector<std::string> args{};
  double timeout = 30;        // for each test, in seconds
  std::optional<int> jobs{};  // how many run at once
  bool updates_golden = false;
  bool shows_output = false;
};

// Prints the results, and returns the exit status.
int run_tests(const TestOptions& options);

}  // namespace coinop::love
