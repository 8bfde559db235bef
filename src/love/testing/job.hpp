// A job is what one child process of `coinop test` does: it starts a fresh game, loads a file of tests into it, and
// then either lists that file's tests or runs one of them. The parent and the child share a scratch folder, through
// which the job goes in and its result comes out as JSON.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coinop/data.hpp"

namespace coinop::love {

// The hidden subcommand of the child process, which calls run_test_job.
inline constexpr std::string_view test_job_command = "--test-job";

struct TestJob {
  // Returns the arguments for the child process, and writes the rest of the job into a new scratch folder.
  std::vector<std::string> save() const;
  static TestJob load(int argc, char** argv);

  // The child writes "verdict", "message", the golden images "written" and, for a listing, the "tests" to this file.
  std::string result_path() const { return scratch + "/result.json"; }
  // A listing leaves the saves that each test starts with in that test's folder. The jobs of one file have their
  // scratch folders side by side, and these beside them.
  std::string save_folder(int test_number) const;

  // These are command-line arguments, because they need not be UTF-8 and so cannot be JSON.
  std::string scratch;
  std::string game;
  std::string golden;  // the folder of golden images
  std::string file;    // relative to the game
  std::vector<std::string> args;
  // It has "timeout", "love_version" and "updates_golden". To run a test, it also has that test's "number", counted
  // from 1, and its entry in the listing as "test".
  Data settings;
};

// Ends the process when the job is done or its time is up. It returns a status only if the job could not be done.
int run_test_job(int argc, char** argv);

}  // namespace coinop::love
