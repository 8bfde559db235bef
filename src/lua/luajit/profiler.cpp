#include "lua/luajit/profiler.hpp"

#include <string>
#include <utility>

#include "draw/inspection.hpp"
#include "os/signals.hpp"

namespace coinop::lua {
namespace {

constexpr int deepest_call = 20;

void stop_with_traceback(Watchdog& watchdog, lua_State* state) {
  std::string traceback;
  lua_Debug call{};
  for (int level = 0; level < deepest_call && lua_getstack(state, level, &call) != 0; ++level) {
    lua_getinfo(state, "Sln", &call);
    if (call.currentline <= 0 || std::string_view(call.short_src).starts_with("[coinop ")) continue;
    traceback += std::string("\n\t") + call.short_src + ":" + std::to_string(call.currentline);
    if (call.name != nullptr) traceback += std::string(": in function '") + call.name + "'";
  }
  watchdog.stop(traceback);
}

}  // namespace

Profiler::Profiler(lua_State* state, Watchdog* watchdog) : state_(state), watchdog_(watchdog) {
  if (watchdog == nullptr) return;
  const std::function<void()> force_sample = os::profiler_signal_sender();
  can_force_sample_ = force_sample != nullptr;
  restart();
  watchdog->set_interrupter(can_force_sample_ ? force_sample : [] {});
}

Profiler::~Profiler() {
  if (watchdog_ != nullptr) watchdog_->set_interrupter(nullptr);
  luaJIT_profile_stop(state_);
}

// In the mode, "l" makes compiled code check for a sample at each line, and "i" sets the milliseconds between samples.
void Profiler::restart() {
  luaJIT_profile_stop(state_);
  if (watchdog_ == nullptr && !is_sampling_) return;
  // Stopping the profiler restores this disposition, and a last signal may still arrive after that.
  os::ignore_profiler_signal();
  const char* idle_interval = can_force_sample_ ? "i2000000000" : "i20";
  const std::string mode = std::string(watchdog_ == nullptr ? "" : "l") + (is_sampling_ ? "i1" : idle_interval);
  luaJIT_profile_start(state_, mode.c_str(), take_samples, this);
}

void Profiler::take_samples(void* self, lua_State* state, int samples, int activity) {
  auto& profiler = *static_cast<Profiler*>(self);
  if (profiler.watchdog_ != nullptr && profiler.watchdog_->has_expired())
    stop_with_traceback(*profiler.watchdog_, state);
  profiler.samples_ += samples;
  if (activity == 'G') profiler.collector_samples_ += samples;
}

void Profiler::follow_overlay() {
  Inspection* inspection = Inspection::current;
  if (is_sampling_ != (inspection != nullptr)) {
    is_sampling_ = !is_sampling_;
    restart();
    counted_ = std::clock();
  }
  if (inspection == nullptr) return;
  double seconds = 0;
  // The kernel samples at a rate of its own, so a sample stands for a share of the time, not for a fixed amount.
  if (samples_ > 0) {
    const std::clock_t now = std::clock();
    seconds = static_cast<double>(now - std::exchange(counted_, now)) / CLOCKS_PER_SEC *
              std::exchange(collector_samples_, 0) / std::exchange(samples_, 0);
  }
  inspection->collecting = inspection->collecting.value_or(0) + seconds;
}

}  // namespace coinop::lua
