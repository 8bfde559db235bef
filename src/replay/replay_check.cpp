#include "replay/replay_check.hpp"

#include <fmt/format.h>

#include "core/hash.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"

namespace coinop {

Checkpoint checkpoint_of(const Session& session) {
  return {Hash().add(session.report().json()).value(), session.hash()};
}

void ReplayCheck::verify(const Session& session) {
  const auto diverged = [&](std::string_view how) {
    const std::string versions =
        recording_.coinop_version == COINOP_VERSION
            ? ""
            : fmt::format(" (Coinop {} recorded it, and this is {})", quote(recording_.coinop_version), COINOP_VERSION);
    return Divergence(fmt::format("{}: the replay diverged by frame {}: {}{}", file_, session.frame(), how, versions));
  };
  if (session.has_quit() && session.frame() < recording_.frames)
    throw diverged("the game quit before the recording's end");
  const auto recorded = recording_.checkpoints.find(session.frame());
  if (recorded == recording_.checkpoints.end()) return;
  const Checkpoint now = checkpoint_of(session);
  if (now.values != recorded->second.values) throw diverged("the game reports other values");
  if (now.drawing != recorded->second.drawing && compares_drawing()) throw diverged("the game draws another picture");
  checked_frames_ = session.frame();
  has_compared_values_ = has_compared_values_ || !session.report().fields().empty();
}

void ReplayCheck::conclude(const Session& session) const {
  if (checked_frames_ > 0 && !compares_drawing()) {
    const std::string cause =
        fmt::format("Coinop {} recorded it, and hashes pictures in another way", quote(recording_.coinop_version));
    if (!has_compared_values_)
      throw Error(
          fmt::format("{}: nothing could be checked: {}; --record makes a new one as it replays", file_, cause));
    warn(fmt::format("{}: only the game's values were checked, not its pictures: {}", file_, cause));
  }
  // The warning is left out when the game has failed, because it would distract from the error.
  if (checked_frames_ < recording_.frames && session.exit_status() == 0) {
    warn(fmt::format("{}: frames {} to {} were not checked: {}", file_, checked_frames_ + 1, recording_.frames,
                     session.frame() < recording_.frames ? "the replay was stopped" : "it has no hash that fits them"));
  }
}

}  // namespace coinop
