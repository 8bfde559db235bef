#include "session/game_clock.hpp"

#include <chrono>
#include <utility>

#include "coinop/game.hpp"

namespace coinop {
namespace {

constexpr int readings_before_busy_wait = 100'000;
// A sleep counts as this many readings.
constexpr int readings_per_sleep = 1000;
constexpr double seconds_per_reading = 1e-5;

}  // namespace

void VirtualClock::begin_frame(double calendar_time) {
  if (++frame_ == 0) calendar_start_ = calendar_time;
  readings_in_frame_ = 0;
}

double VirtualClock::now() const { return static_cast<double>(frame_) / updates_per_second + waited_; }

double VirtualClock::read() {
  if (is_on_main_thread()) {
    count_readings(1, seconds_per_reading);
    if (on_busy_wait && readings_in_frame_ % readings_per_sleep == 0) on_busy_wait();
  }
  return now();
}

double VirtualClock::lap() {
  read();
  // Subtracting two readings would round, and a lap must be exactly 1/60 s. The first frame counts as one, too.
  const std::int64_t frames = frame_ == 0 ? 1 : frame_ - std::exchange(frame_at_lap_, frame_);
  return static_cast<double>(frames) / updates_per_second + (waited_ - std::exchange(waited_at_lap_, waited_));
}

void VirtualClock::sleep(double seconds) {
  if (is_on_main_thread()) return count_readings(readings_per_sleep, seconds);
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

void VirtualClock::count_readings(int count, double seconds) {
  readings_in_frame_ += count;
  if (readings_in_frame_ > readings_before_busy_wait) waited_ += seconds;
}

}  // namespace coinop
