// The runs that a player gives and gets, which are files in their downloads.
#pragma once

#include <string>
#include <vector>

#include "coinop/runs.hpp"

namespace coinop {

struct RunFolder {
  std::string shown{};               // its path, for the player
  std::vector<std::string> files{};  // the names of this game's runs, newest first
};

RunFolder list_run_files(const Setup& setup);
// Opens one of the files of that list. Throws an InputError.
SavedRun open_listed_run(const Setup& setup, const std::string& name);

// Asks the page to let the player pick a file, which then arrives as if it had been dropped. Returns false if the game
// is not being played in a browser, in which case the caller shows the list.
bool pick_run_file(const Setup& setup);
// Tells a page whether to pass the game the runs that the player opens there.
void announce_run_screens(const Setup& setup, bool exist);

}  // namespace coinop
