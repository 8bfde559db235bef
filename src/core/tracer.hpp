// The channel from the engine to --profile. The engine marks the parts of each frame with a TraceSpan, and a Lua game's
// sampler adds its call stacks. The writer is in devtools, so in any other run a span costs one test of a pointer.
// Nothing is ever read back, so tracing cannot change a run.
#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <string>

#include "os/non_copyable.hpp"

namespace coinop {

class Tracer : NonCopyable {
 public:
  // Null without --profile, and on every thread but the main loop's.
  static inline thread_local constinit Tracer* current = nullptr;

  virtual ~Tracer() = default;

  // A frame lasts until the next one begins.
  virtual void begin_frame(std::int64_t number) = 0;
  // `name` must be a string literal. Spans nest.
  virtual void begin(const char* name) = 0;
  virtual void end() = 0;
  // A game that draws during its update calls this when it starts to, and the rest of the update counts as drawing.
  virtual void begin_drawing() = 0;
  // Attributes the time that updates have taken since the last sample to these calls, the outermost first.
  virtual void sample(std::span<const std::string> calls) = 0;
  // Completes the trace. Throws if any of it could not be written; no other function does.
  virtual void finish() = 0;

  // The span of this name is the one in which a Lua game's code runs.
  static constexpr const char* update = "update";
  // Whether that span is open. Any thread may read this.
  std::atomic<bool> is_updating = false;
};

class TraceSpan : NonCopyable {
 public:
  explicit TraceSpan(const char* name) {
    if (tracer_ != nullptr) tracer_->begin(name);
  }
  ~TraceSpan() {
    if (tracer_ != nullptr) tracer_->end();
  }

 private:
  Tracer* tracer_ = Tracer::current;
};

}  // namespace coinop
