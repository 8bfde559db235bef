// Events as lines of text, for input scripts and recordings.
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
  // Sorts by frame; events of one frame keep their order.
  explicit Script(std::vector<TimedEvent> events);
  static Script parse(std::string_view bytes, const std::string& file);

  std::span<const TimedEvent> events() const { return events_; }
  std::span<const TimedEvent> at(std::int64_t frame) const;

 private:
  std::vector<TimedEvent> events_;
};

// The parts of one line: the frame, then what follows its verb.
std::int64_t read_frame(LineReader& reader);
void read_events(LineReader& reader, std::int64_t frame, const std::string& verb, std::vector<TimedEvent>& events);

// The line that reads back as this event, without its frame: "press space".
std::string event_text(const Event& event);

}  // namespace coinop
