// Tells the user where the recording of a failed run is, however the process ends.
#pragma once

#include <string>

namespace coinop {

// From now on a fatal signal prints the note too.
void prepare_failure_note(const std::string& recording);
// For a recording that nobody asked for: it is removed at exit, unless the note has named it.
std::string temporary_recording_path();
// Does nothing if the run has no recording. A signal handler may call it.
void print_failure_note();

}  // namespace coinop
