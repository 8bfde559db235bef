#include "replay/failure_note.hpp"

#include <atomic>
#include <optional>
#include <utility>

#include "coinop/error.hpp"
#include "core/log.hpp"
#include "files/temporary_folder.hpp"
#include "os/crash.hpp"
#include "os/signals.hpp"
#include "replay/recorder.hpp"

namespace coinop {
namespace {

std::string failure_note;
std::optional<TemporaryFolder> recording_folder;
std::atomic<bool> was_note_printed = false;
std::atomic<Recorder*> recorder_of_latest_run = nullptr;

void note_crash(const os::Crash& crash) {
  if (Recorder* recorder = latest_recorder()) recorder->add_crash(crash);
  print_failure_note();
}

// Double quotes mean the same to the shells of Linux and of Windows.
std::string as_one_word(const std::string& path) {
  return path.find_first_of(" '&();<>|") == std::string::npos ? path : '"' + path + '"';
}

}  // namespace

void prepare_for_failure(std::shared_ptr<Recorder> recorder, const RunOptions& options) {
  // This is never destroyed, because a crash may come while the process exits.
  static auto* const owner = new std::shared_ptr<Recorder>;
  recorder_of_latest_run = recorder.get();
  *owner = std::move(recorder);
  os::set_crash_handler(note_crash);
  if (options.keeps_recording) return;
  failure_note = "note: the run is recorded in " + options.record + "; --replay plays it again\n";
  if (options.monkey && !options.command.empty())
    failure_note += "note: to cut it down, run: " + shrink_command_line(options.command, options.record) + "\n";
}

Recorder* latest_recorder() { return recorder_of_latest_run; }

void record_hang(std::string_view traceback) {
  try {
    if (Recorder* recorder = latest_recorder()) recorder->add_failure(RunFailure::of_hang(traceback));
  } catch (const Error& error) {
    warn(error.what());
  }
}

std::string temporary_recording_path() {
  if (!recording_folder) recording_folder.emplace();
  return recording_folder->path("monkey.rec");
}

void print_failure_note() {
  if (was_note_printed.exchange(true)) return;
  if (recording_folder) recording_folder->keep();
  os::write_to_stderr(failure_note);
}

std::string shrink_command_line(const std::string& command, const std::string& recording) {
  return as_one_word(command) + " shrink " + as_one_word(recording) + " -o small.rec";
}

}  // namespace coinop
