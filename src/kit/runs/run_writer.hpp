// Writes down a round as it is played. The writer is never told of a pause, a new binding or a changed setting. It
// keeps the Input as a replay would have it, and compares that and the rest with the real ones before each update, so
// that it also notices whatever else the round's owner has done in between.
#pragma once

#include <span>
#include <tuple>
#include <vector>

#include "kit/runs/run_data.hpp"

namespace coinop {

class RunWriter {
 public:
  // `round` is the Setup that the round is about to be constructed with. It and `settings` must outlive the writer.
  RunWriter(const Setup& round, const Settings* settings);

  // Call this once the round has been constructed.
  void begin();
  // Call these two around each update. The first returns the events for the round to see.
  std::span<const Event> before_update(std::span<const Event> events);
  void after_update(std::int64_t frame, char digest);

  // Returns null once the run has outgrown its limits. It lacks the saves.
  const RunData* data() const { return is_full_ ? nullptr : &data_; }

 private:
  // Adds what differs from the last time, apart from the input's devices, to `state_`.
  void note_changes(bool notes_all);
  void add_to_state(std::string_view key, Data value);

  const Setup& round_;
  const Settings* settings_;
  RunData data_;
  std::size_t state_bytes_ = 0;
  bool is_full_ = false;

  // What a replay has at this point.
  Input input_;
  Data own_settings_ = Data::table();
  Vec2 screen_;
  std::tuple<float, bool, bool> comfort_;  // the shake, the flashes and the distortion

  // These are of the current update.
  Data state_;
  bool needs_devices_ = false;
  std::vector<Event> events_;
  std::vector<Event> seen_;  // the same, without text
};

}  // namespace coinop
