#pragma once

#include <lua.hpp>

#include <ctime>

#include "session/watchdog.hpp"

namespace coinop::love {

// The two uses of LuaJIT's profiler, of which a process has one. It says where the game was when --timeout stopped it,
// even in compiled code. And for the overlay it samples the garbage collector, which so keeps its own pace.
class Profiler {
 public:
  // `watchdog` may be null.
  Profiler(lua_State* state, Watchdog* watchdog);
  ~Profiler();
  Profiler(const Profiler&) = delete;
  Profiler& operator=(const Profiler&) = delete;

  // Once a frame.
  void follow_overlay();

 private:
  static void take_samples(void* self, lua_State* state, int samples, int activity);
  void restart();

  lua_State* state_;
  Watchdog* watchdog_;
  bool is_sampling_ = false;
  int samples_ = 0;
  int collector_samples_ = 0;
  std::clock_t counted_ = 0;  // the processor time up to which samples have been shared out
};

}  // namespace coinop::love
