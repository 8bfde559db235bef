#include "love/timer/clock.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "session/outside.hpp"

namespace coinop::love {
namespace {

constexpr int readings_before_waiting = 100'000;
constexpr int readings_per_sleep = 1000;
constexpr double seconds_per_reading = 1e-5;
constexpr double longest_sleep = 1e6;

}  // namespace

Clock::Clock(Game& game) : is_real(outside_of(game.setup).is_live), bystander_(outside_of(game.setup).bystander) {}

double Clock::real_time() const {
  const std::chrono::duration<double> time = std::chrono::steady_clock::now().time_since_epoch();
  return time.count() - (bystander_ == nullptr ? 0 : bystander_->seconds_paused.load());
}

void Clock::begin_frame(Tick& tick) {
  // A game that has restarted began later than its run.
  if (++frame_ == 0)
    calendar_start_ =
        static_cast<double>(outside_of(tick).start_time) + static_cast<double>(tick.frame) / updates_per_second;
  waits_ = 0;
}

double Clock::now() const {
  if (is_real) return real_time() - start_;
  return static_cast<double>(frame_) / updates_per_second + waited_;
}

double Clock::read() {
  if (!is_real && is_on_main_thread()) {
    count_wait(1, seconds_per_reading);
    if (on_many_readings && waits_ % readings_per_sleep == 0) on_many_readings();
  }
  return now();
}

void Clock::sleep(double seconds) {
  seconds = seconds > 0 ? std::min(seconds, longest_sleep) : 0;
  if (!is_real && is_on_main_thread()) return count_wait(readings_per_sleep, seconds);
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

void Clock::count_wait(int weight, double seconds) {
  waits_ += weight;
  if (waits_ > readings_before_waiting) waited_ += seconds;
}

double Clock::step() {
  if (!is_on_main_thread()) return delta;
  const double time = read();
  double passed = time - std::exchange(stepped_time_, time);
  if (!is_real) {
    // By whole frames, so that it is exactly 1/60 each time. The first frame has its share too.
    const std::int64_t frames = frame_ == 0 ? 1 : frame_ - std::exchange(stepped_frame_, frame_);
    passed = static_cast<double>(frames) / updates_per_second + (waited_ - std::exchange(stepped_waited_, waited_));
  }
  delta = passed;
  span_ += passed;
  ++steps_;
  if (span_ > 1) {
    frames_per_second = static_cast<int>(std::lround(steps_ / span_));
    average_delta = std::exchange(span_, 0) / std::exchange(steps_, 0);
  }
  return passed;
}

}  // namespace coinop::love
