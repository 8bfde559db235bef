// One fresh game, in which a file's tests are listed or one of them runs.
#pragma once

#include <string>

#include "coinop/callback.hpp"
#include "coinop/data.hpp"
#include "replay/run_options.hpp"

namespace coinop::love {

struct Trial {
  RunOptions run;      // of these: the game, its seed, arguments, saves, version and timeout
  std::string file;    // within the game
  std::string golden;  // the folder of golden images
  bool updates_golden = false;
  // A listing leaves the saves that test N is to start with in the folder N here.
  std::string saves_of_tests;
  // Counted from 1; 0 asks for the listing.
  int number = 0;
  std::string name{};
};

// `conclude` is given "verdict" and "message", the golden images "written" and, for a listing, the "tests", while the
// game still stands. This ends the process if the time runs out, so it belongs in a process of its own.
void run_trial(const Trial& trial, Callback<void(const Data&)> conclude);

}  // namespace coinop::love
