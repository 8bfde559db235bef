// The search behind `coinop shrink`, which is delta debugging: remove a part of the input, keep the result if the game
// still fails, and repeat with ever smaller parts. It knows nothing of games or processes, and only asks a judge.
//
// Each try costs a run of the game, so the passes that remove the most come first. They are repeated until none of them
// gains anything. The result is a local minimum: no single event can go, and no pause can be shorter.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "input/script.hpp"

namespace coinop {

// The input of a whole run.
struct InputTrack {
  std::vector<TimedEvent> events;  // in order, and each before `frames`
  std::int64_t frames = 0;
};

struct FailingTrack {
  std::size_t index = 0;    // among the candidates
  std::int64_t frames = 0;  // how many it took to fail
};

using TrackMaker = std::function<InputTrack(std::size_t index)>;
// Returns the first of `count` candidates that fails in the way that is sought.
using TrackJudge = std::function<std::optional<FailingTrack>(std::size_t count, const TrackMaker& candidate)>;

// `track` must fail in its last frame.
InputTrack shrink_track(InputTrack track, const TrackJudge& judge);

}  // namespace coinop
