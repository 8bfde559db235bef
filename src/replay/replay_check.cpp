#include "replay/replay_check.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/hash.hpp"
#include "core/log.hpp"
#include "core/print.hpp"
#include "core/strings.hpp"

namespace coinop {

namespace {

// This runs in every frame of a run that is meant to be fast, so it does not go by way of JSON.
void add_values(Hash& hash, const Data& value) {
  switch (value.kind()) {
    case Data::Kind::nothing: break;
    case Data::Kind::boolean: hash.add(value.boolean()); break;
    case Data::Kind::integer: hash.add(value.integer64()); break;
    // The bits of a NaN differ between processors.
    case Data::Kind::number: hash.add(std::isnan(value.number64()) ? 0 : value.number64()); break;
    case Data::Kind::text: hash.add(value.text()); break;
    case Data::Kind::list:
    case Data::Kind::table:
      for (const Data& part : value.kind() == Data::Kind::list ? value.items() : value.fields()) add_values(hash, part);
      break;
  }
}

}  // namespace

Checkpoint checkpoint_of(const Session& session) {
  return {Hash().add(session.report().json()).value(), session.hash()};
}

char digest_of(const Session& session, bool covers_drawing) {
  if (covers_drawing) return static_cast<char>(session.hash());
  Hash hash;
  add_values(hash, session.report());
  return static_cast<char>(hash.value());
}

Divergence ReplayCheck::divergence(const Session& session, bool is_first_frame, std::string_view how) const {
  const std::string versions =
      recording_.coinop_version == COINOP_VERSION
          ? ""
          : fmt::format(" (Coinop {} recorded it, and this is {})", quote(recording_.coinop_version), COINOP_VERSION);
  return Divergence{fmt::format("{}: the replay diverged {} frame {}: {}{}", file_, is_first_frame ? "at" : "by",
                                session.frame(), how, versions)};
}

void ReplayCheck::verify(const Session& session, bool was_checked) {
  const std::int64_t frame = session.frame();
  if (recording_.is_run()) verify_run(session);
  const auto& failure = recording_.failure;
  // Whatever the failed frame drew, it is not what the mended game should draw.
  if (failure && (frame >= failure->frame || session.exit_status() != 0)) return;
  if (session.has_quit() && frame < recording_.frames)
    throw divergence(session, false, "the game quit before the recording's end");
  const auto next = recording_.checkpoints.lower_bound(frame);
  if (next == recording_.checkpoints.end() || has_differed_) return;
  try {
    if (next->first == frame) {
      verify_checkpoint(session, next->second);
    } else if (!was_checked) {
      verify_digest(session, next->first, next->second.digests);
    }
  } catch (const Divergence& difference) {
    if (!failure) throw;
    has_differed_ = true;
    warn(fmt::format("{}; it plays on, to see whether the game still fails", difference.what()));
  }
}

// The program that shows a saved run checks it, as it does in the game's own menus.
void ReplayCheck::verify_run(const Session& session) {
  const Data values = session.report();
  if (const Data* frame = values.find("differs_at")) {
    throw Divergence(
        fmt::format("{}: the replay diverged at frame {}: the round has another score or other random "
                    "numbers (version {} recorded it)",
                    file_, frame->integer64(), quote(values["recorded_by"].text())));
  }
  if (recording_.checkpoints.empty()) checked_frames_ = session.frame();
}

void ReplayCheck::verify_digest(const Session& session, std::int64_t checkpoint_frame, const Digests& digests) const {
  const std::int64_t index = std::ssize(digests.bytes) - (checkpoint_frame - session.frame());
  if (index < 0 || (digests.covers_drawing && !compares_drawing())) return;
  if (digest_of(session, digests.covers_drawing) == digests.bytes[index]) return;
  if (!digests.covers_drawing) throw divergence(session, true, "the game reports other values");
  const bool has_values = !session.report().fields().empty();
  throw divergence(
      session, true,
      has_values ? "the game draws another picture or reports other values" : "the game draws another picture");
}

void ReplayCheck::verify_checkpoint(const Session& session, const Checkpoint& recorded) {
  const Checkpoint now = checkpoint_of(session);
  const bool has_digests = checked_frames_ + std::ssize(recorded.digests.bytes) + 1 >= session.frame();
  const bool has_drawing_digests = has_digests && recorded.digests.covers_drawing;
  if (now.values != recorded.values)
    throw divergence(session, has_digests && compares_drawing(), "the game reports other values");
  if (now.drawing != recorded.drawing && compares_drawing())
    throw divergence(session, has_drawing_digests, "the game draws another picture");
  checked_frames_ = session.frame();
  has_compared_values_ = has_compared_values_ || !session.report().fields().empty();
}

void ReplayCheck::conclude(const Session& session) const {
  if (const auto& failure = recording_.failure; failure && session.frame() >= failure->frame) {
    if (session.exit_status() != 0) return;
    print_to(stderr, "note: {}: the game no longer fails{}. The recorded run failed at frame {}: {}\n", file_,
             has_differed_ ? ", though this run took another course" : "", failure->frame, failure->description());
    return;
  }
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
