// When a recorded run fails, a note on standard error tells the user where the recording is. The note must appear
// however the process ends: by an exception, a timeout, a stop signal or a crash. So its text is prepared in advance,
// and printing it is safe in a signal handler.
#pragma once

#include <string>

namespace coinop {

// After this call, a crash prints the note too.
void prepare_failure_note(const std::string& recording);
// Returns a path for a recording that the user did not ask for. It is removed at exit, unless the note has named it.
std::string temporary_recording_path();
// Prints the note at most once, and not at all if the run has no recording.
void print_failure_note();

}  // namespace coinop
