// Checks a replay against the hashes in its recording. It also keeps track of which frames those hashes could not
// cover, so that a replay never seems to have passed a check that was not made.
//
// The recording of a failure asks another question: does the game still fail? A fix may well change the frames before
// the failure, so there a difference is only a warning, and the replay goes on.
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
char digest_of(const Session& session, bool covers_drawing);

class ReplayCheck {
 public:
  // The recording must outlive the check.
  ReplayCheck(const Recording& recording, std::string file) : recording_(recording), file_(std::move(file)) {}

  // Call this after each update. Throws a Divergence. A frame that `was_checked` by an earlier run of this replay is
  // spared its digest, which takes longer than the update.
  void verify(const Session& session, bool was_checked);
  // Call this at the end of the run. It warns about frames that were played but not checked. Throws an Error if the
  // recording has hashes for what was played, and none of them could be used.
  void conclude(const Session& session) const;

 private:
  bool compares_drawing() const { return recording_.hash_version == picture_hash_version; }
  // Each of these throws a Divergence.
  void verify_run(const Session& session);
  void verify_digest(const Session& session, std::int64_t checkpoint_frame, const Digests& digests) const;
  void verify_checkpoint(const Session& session, const Checkpoint& recorded);
  Divergence divergence(const Session& session, bool is_first_frame, std::string_view how) const;

  const Recording& recording_;
  std::string file_;
  std::int64_t checked_frames_ = 0;
  bool has_compared_values_ = false;
  bool has_differed_ = false;
};

}  // namespace coinop
