// The part of --watch that follows a C++ game's source. A saved file starts a build, during which the game plays on. If
// the build fails, the run is held still with the compiler's errors. If it makes a new program, the run is handed over
// to that, which plays the input again like any rerun.
#pragma once

#include "replay/playhead.hpp"

namespace coinop {

// Returns an empty hook for a program that does not know its project. In a rebuilt program, `input` gets the history.
// The hook throws a Handover.
EditFollower rebuild_on_edits(RunInput& input);

}  // namespace coinop
