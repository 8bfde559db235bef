// The loop's side of --hot. It waits for a saved edit, has the running game swap it in, tells the user what happened,
// and holds the run still or lets it go on.
#pragma once

#include <string>
#include <vector>

#include "replay/playhead.hpp"

namespace coinop {

// Call this before the game starts. Throws an InputError if the game is a zip, whose files cannot change one by one.
EditFollower swap_edits(const std::vector<std::string>& paths, const RunOptions& options);

}  // namespace coinop
