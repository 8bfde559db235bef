// Input events as lines of text, which is the format of input scripts and recordings. A line holds a frame number, a
// verb and the verb's arguments, as in "120 press space".
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/event.hpp"
#include "input/line_reader.hpp"

namespace coinop {

struct TimedEvent {
  std::int64_t frame = 0;
  Event event;

  friend bool operator==(const TimedEvent&, const TimedEvent&) = default;
};

class Script {
 public:
  static constexpr std::size_t max_bytes = 64U << 20U;

  Script() = default;
  // Sorts the events by frame. Events of the same frame keep their order.
  explicit Script(std::vector<TimedEvent> events);
  static Script parse(std::string_view bytes, const std::string& file);

  std::span<const TimedEvent> events() const { return events_; }
  std::span<const TimedEvent> at(std::int64_t frame) const;

 private:
  std::vector<TimedEvent> events_;
};

// These two read the parts of one line: its frame number, and the arguments that follow its verb. A "text" line makes
// one event for each code point.
std::int64_t read_frame(LineReader& reader);
void read_events(LineReader& reader, std::int64_t frame, const std::string& verb, std::vector<TimedEvent>& events);

// Formats an event as a line without the frame number, such as "press space".
std::string event_text(const Event& event);

}  // namespace coinop
