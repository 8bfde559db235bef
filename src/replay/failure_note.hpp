// When a recorded run fails, the recording gets the failure, and a note on standard error tells the user where the
// recording is. Both must happen however the process ends: by an exception, a timeout, a stop signal or a crash. So the
// note's text is prepared in advance, and the recorder outlives its run.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "replay/run_options.hpp"

namespace coinop {

class Recorder;

// After this call, a crash is added to the recording and prints the note. A kept recording has no note.
void prepare_for_failure(std::shared_ptr<Recorder> recorder, const RunOptions& options);
// Returns the recorder of this process's latest run, or null. This is async-signal-safe.
Recorder* latest_recorder();
// Does nothing if the run has no recording.
void record_hang(std::string_view traceback);

// Returns a path for a recording that the user did not ask for. It is removed at exit, unless the note has named it.
std::string temporary_recording_path();
// Prints the note at most once, and not at all if the run has no recording.
void print_failure_note();
// Returns the command line that shrinks a recording. `command` starts this program.
std::string shrink_command_line(const std::string& command, const std::string& recording);

}  // namespace coinop
