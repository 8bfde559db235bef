// Decides from the command line which of the player's files a run may read and change, for C++ and LÖVE games alike.
#pragma once

#include "files/file_policy.hpp"
#include "replay/run_options.hpp"
#include "session/environment.hpp"
#include "session/harness.hpp"

namespace coinop {

// The environment and `catch_up` must outlive whatever follows the policy.
FilePolicy file_policy(const RunOptions& options, const Environment& environment, const CatchUp& catch_up);

// Whether the run's saves go to a folder that outlasts it: the one of --save-dir, or the game's own.
bool writes_player_saves(const RunOptions& options);
// Whether the run can change the saves that the player plays with. Those must never get a made-up date.
bool changes_real_saves(const RunOptions& options);

}  // namespace coinop
