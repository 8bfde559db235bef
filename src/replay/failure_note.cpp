#include "replay/failure_note.hpp"

#include <atomic>
#include <optional>

#include "files/temporary_folder.hpp"
#include "os/crash.hpp"
#include "os/signals.hpp"

namespace coinop {
namespace {

std::string failure_note;
std::optional<TemporaryFolder> recording_folder;
std::atomic<bool> was_note_printed = false;

void print_note_of_crash(const os::Crash& /*crash*/) { print_failure_note(); }

}  // namespace

void prepare_failure_note(const std::string& recording) {
  failure_note = "note: the run is recorded in " + recording + "; --replay plays it again\n";
  os::set_crash_handler(print_note_of_crash);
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

}  // namespace coinop
