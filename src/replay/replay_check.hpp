// Holds a replay to its recording's hashes, and keeps count of what those could not show.
#pragma once

#include <string>

#include "coinop/error.hpp"
#include "coinop/session.hpp"
#include "replay/recording.hpp"

namespace coinop {

// The replay is not the run that was recorded. The game itself is unharmed, and can still be drawn.
class Divergence : public Error {
 public:
  using Error::Error;
};

Checkpoint checkpoint_of(const Session& session);

class ReplayCheck {
 public:
  // The recording must outlive it.
  ReplayCheck(const Recording& recording, std::string file) : recording_(recording), file_(std::move(file)) {}

  // After each update. Throws a Divergence.
  void verify(const Session& session);
  // At the run's end: warns of what was played but not checked. Throws an Error if the recording has hashes for what
  // was played, and none of them could be used.
  void conclude(const Session& session) const;

 private:
  bool compares_pictures() const { return recording_.hash_version == picture_hash_version; }

  const Recording& recording_;
  std::string file_;
  std::int64_t checked_frames_ = 0;
  bool has_compared_values_ = false;
};

}  // namespace coinop
