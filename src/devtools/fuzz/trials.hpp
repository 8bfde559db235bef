// A trial is one headless run that `shrink` or a sweep of seeds starts, to learn whether the game fails. It is a copy
// of this program with the hidden option --trial, so it may crash or hang, and it works for a C++ game's own program
// too. It answers through the recording that it writes. Its --timeout applies to each frame, and not to the whole run.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "files/temporary_folder.hpp"
#include "replay/recording.hpp"

namespace coinop {

struct TrialResult {
  // This is also set for a game that was killed, or that quit with a status other than 0.
  std::optional<RunFailure> failure{};
  Recording recording{};
  std::string refusal{};  // the error of a run that could not start, or that would not run a recording's code
};

struct TrialSettings {
  static constexpr double default_timeout = 10;

  double timeout = default_timeout;  // a frame that lasts this many seconds is a hang
  int jobs = 0;                      // 0 means one for each core
};

// Returns a trial's game and options, or nothing to skip it. The trial's files may go into the folder.
using TrialMaker = std::function<std::optional<std::vector<std::string>>(std::size_t index, const TemporaryFolder&)>;
// Returns whether to go on.
using TrialReader = std::function<bool(std::size_t index, TrialResult)>;

// Runs `count` trials, several at once, and passes on their results in order, so that the outcome does not depend on
// the number of cores. Both functions are called on this thread. A stop signal ends it early.
void run_trials(const TrialSettings& settings, std::size_t count, const TrialMaker& make, const TrialReader& read);

// Writes a recording that was made in another folder. `game` is the path of a LÖVE game, or empty.
void save_recording(const std::string& path, Recording recording, const std::string& game);

}  // namespace coinop
