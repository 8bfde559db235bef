// Checks a replay against the hashes in its recording. It also keeps track of which frames those hashes could not
// cover, so that a replay never seems to have passed a check that was not made.
#pragma once

#include <string>

#include "coinop/error.hpp"
#include "coinop/session.hpp"
#include "replay/recording.hpp"

namespace coinop {

// This is thrown when a replay differs from the recorded run. The game itself has not failed, and can still be drawn.
class Divergence : public Error {
 public:
  using Error::Error;
};

Checkpoint checkpoint_of(const Session& session);

class ReplayCheck {
 public:
  // The recording must outlive the check.
  ReplayCheck(const Recording& recording, std::string file) : recording_(recording), file_(std::move(file)) {}

  // Call this after each update. Throws a Divergence.
  void verify(const Session& session);
  // Call this at the end of the run. It warns about frames that were played but not checked. Throws an Error if the
  // recording has hashes for what was played, and none of them could be used.
  void conclude(const Session& session) const;

 private:
  bool compares_drawing() const { return recording_.hash_version == picture_hash_version; }

  const Recording& recording_;
  std::string file_;
  std::int64_t checked_frames_ = 0;
  bool has_compared_values_ = false;
};

}  // namespace coinop
