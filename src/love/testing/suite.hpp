// Runs a LÖVE game's tests.
#pragma once

#include <string>
#include <vector>

namespace coinop::love {

struct TestOptions {
  std::string path{};  // a game's folder, its tests folder, or one file in that
  std::string junit{};
  std::string filter{};  // a part of the names of the tests to run
  std::string love_version{};
  std::vector<std::string> args{};
  double timeout = 30;  // of each test, in seconds
  bool updates_golden = false;
  bool shows_output = false;
};

// Reports on standard output, and gives the exit status.
int run_tests(const TestOptions& options);

}  // namespace coinop::love
