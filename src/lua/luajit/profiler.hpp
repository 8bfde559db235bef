// A process has only one LuaJIT profiler, and this class shares it between three uses. When --timeout expires, it
// forces a sample to get a traceback, because a sample, unlike a debug hook, also interrupts compiled code. While the
// overlay is open, it measures the garbage collector's share of the time without changing when the collector runs.
// Under
// --profile, it passes the call stack to the Tracer every millisecond.
#pragma once

#include <lua.hpp>

#include <ctime>
#include <thread>

#include "core/tracer.hpp"
#include "os/non_copyable.hpp"
#include "session/watchdog.hpp"

namespace coinop::lua {

class Profiler : NonCopyable {
 public:
  // `watchdog` may be null.
  Profiler(lua_State* state, Watchdog* watchdog);
  ~Profiler();

  // Call this once in each frame.
  void follow_overlay();

 private:
  static void take_samples(void* self, lua_State* state, int samples, int activity);
  void restart();

  lua_State* state_;
  Watchdog* watchdog_;
  Tracer* tracer_ = Tracer::current;
  std::jthread ticker_;            // forces the Tracer's samples
  bool can_force_sample_ = false;  // if not, samples are taken all the time, to ask the watchdog
  bool is_sampling_ = false;
  int samples_ = 0;
  int collector_samples_ = 0;
  std::clock_t counted_ = 0;  // the CPU time up to which samples have been reported
};

}  // namespace coinop::lua
