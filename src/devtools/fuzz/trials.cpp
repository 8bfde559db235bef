#include "devtools/fuzz/trials.hpp"

#include <fmt/format.h>

#include <deque>
#include <filesystem>
#include <utility>

#include "core/strings.hpp"
#include "devtools/process_pool.hpp"
#include "files/disk.hpp"
#include "os/signals.hpp"
#include "replay/recorder.hpp"

namespace coinop {
namespace {

constexpr const char* trial_recording_name = "trial.rec";
// This many trials wait for each core, so that a long one does not leave the others idle.
constexpr std::size_t queued_trials_per_job = 3;

struct QueuedTrial {
  std::size_t index = 0;
  TemporaryFolder folder{};
  std::future<IsolatedRun> run{};
};

// Returns the message of the last line that reports an error, or an empty string.
std::string last_error_in(std::string_view output) {
  constexpr std::string_view mark = "error: ";
  std::string_view error;
  for (const std::string_view line : split(output, "\r\n")) {
    if (line.starts_with(mark)) error = line.substr(mark.size());
  }
  return std::string(error);
}

TrialResult result_of(QueuedTrial& trial) {
  constexpr int input_error_status = 2;
  const IsolatedRun run = trial.run.get();
  const std::string path = trial.folder.path(trial_recording_name);
  const std::string error = last_error_in(run.output);
  if (!std::filesystem::exists(path))
    return {.refusal = error.empty() ? "the game ended before its run began: " + run.ending : error};
  TrialResult result{.recording = Recording::parse(read_file(path, Script::max_bytes), path)};
  result.failure = result.recording.failure;
  if (result.failure || run.status == 0) return result;
  if (run.status == input_error_status && !error.empty()) return {.refusal = error};
  result.failure = {.message = "the game ended: " + run.ending, .frame = result.recording.frames};
  return result;
}

}  // namespace

void run_trials(const TrialSettings& settings, std::size_t count, const TrialMaker& make, const TrialReader& read) {
  // The pool is destroyed first, which kills the trials that are left before their folders go.
  std::deque<QueuedTrial> queue;
  ProcessPool pool(settings.jobs);
  for (std::size_t next = 0; !os::StopSignals::was_received();) {
    for (; next < count && queue.size() < queued_trials_per_job * static_cast<std::size_t>(pool.jobs()); ++next) {
      QueuedTrial& trial = queue.emplace_back();
      trial.index = next;
      const auto own = make(next, trial.folder);
      if (!own) {
        queue.pop_back();
        continue;
      }
      std::vector<std::string> arguments{"--trial",   "--headless",
                                         "--timeout", fmt::format("{}", settings.timeout),
                                         "--record",  trial.folder.path(trial_recording_name)};
      arguments.insert(arguments.end(), own->begin(), own->end());
      trial.run = pool.start(std::move(arguments), trial.folder.path());
    }
    if (queue.empty()) return;
    queue.front().run.wait();
    // A trial that a stop signal has cut short says nothing about the game.
    if (os::StopSignals::was_received() || !read(queue.front().index, result_of(queue.front()))) return;
    queue.pop_front();
  }
}

void save_recording(const std::string& path, Recording recording, const std::string& game) {
  recording.game_nearby = path_from_recording(path, game);
  write_recording(path, recording);
}

}  // namespace coinop
