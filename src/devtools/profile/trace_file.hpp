// Writes --profile's file in Chrome's Trace Event Format, which Perfetto and speedscope both open: a JSON array of
// "complete" events, each with a name, a start and a duration in microseconds.
//
// The file is valid at every moment, so a run that crashes or is killed leaves a trace too. Events are written in
// batches, each followed by the spans that are still open and a closing bracket, which the next batch overwrites.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/tracer.hpp"
#include "os/file.hpp"

namespace coinop {

// It is the current Tracer for as long as it lives.
class TraceFile final : public Tracer {
 public:
  using Time = std::chrono::nanoseconds;

  // The viewers hold a whole trace in a browser's memory.
  static constexpr std::size_t default_limit = std::size_t{256} << 20U;

  static Time real_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

  // Throws an InputError if the file cannot be created. The trace ends early once it has `limit` bytes.
  explicit TraceFile(const std::string& path, std::function<Time()> clock = real_time,
                     std::size_t limit = default_limit);
  ~TraceFile() override;

  void begin_frame(std::int64_t number) override;
  void begin(const char* name) override;
  void end() override;
  void begin_drawing() override;
  void sample(std::span<const std::string> calls) override;
  void finish() override;

 private:
  struct Span {
    std::string name;
    Time start;
  };
  // A track is a thread to the viewers.
  struct Track {
    // Returns `time`, or a little later. The viewers nest events by their times alone, so no two may be equal.
    Time stamp(Time time) { return latest = std::max(time, latest + Time(2)); }
    void open(std::string name, Time time) { spans.push_back({std::move(name), stamp(time)}); }
    // Appends the events of all but the outermost `kept` spans to `events`.
    void close(std::size_t kept, Time time, std::string& events);

    int id;
    const char* name;
    bool is_named = false;
    std::vector<Span> spans{};  // those that are open, the outermost first
    Time latest{};
  };

  Time now() const { return clock_() - start_; }
  void write_if_due(Time time);
  void write(Time time);

  os::OutputFile file_;
  std::function<Time()> clock_;
  std::size_t limit_;
  Time start_ = clock_();
  // speedscope shows the track with the lowest number first.
  Track calls_{1, "Lua"};
  Track phases_{2, "Engine"};
  Track frames_{3, "Frames"};

  std::size_t update_depth_ = 0;  // the number of spans around the update
  Time unsampled_{};              // the time in earlier updates since the last sample
  Time unsampled_since_{};        // the start of this update, or its latest sample
  Time sampled_until_{};

  std::string events_;       // those that are not written yet
  std::size_t written_ = 0;  // the bytes that will not be overwritten
  std::size_t size_ = 0;     // of the file
  Time last_write_{};
  bool is_closed_ = false;
  std::optional<std::string> error_;
};

}  // namespace coinop
