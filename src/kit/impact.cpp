#include "coinop/impact.hpp"

#include <fmt/format.h>

#include "coinop/easing.hpp"

namespace coinop {

void SlowMotion::slow(float rate, float seconds) {
  if (!(rate >= 0) || std::isinf(rate)) throw Error(fmt::format("time cannot run at a rate of {}", rate));
  slowest_ = rate;
  seconds_ = seconds;
  age_ = 0;
}

void SlowMotion::update(const Tick& /*tick*/) { age_ = std::min(age_ + Tick::dt, seconds_); }

float SlowMotion::rate() const { return age_ < seconds_ ? lerp(slowest_, 1, ease::cubic_in_out(age_ / seconds_)) : 1; }

void Flash::fire(Color color, float seconds) {
  color_ = color;
  seconds_ = left_ = seconds;
}

void Flash::update(const Tick& tick) {
  strength_ = tick.host.flashes && left_ > Tick::dt / 2 ? left_ / seconds_ : 0;
  left_ = approach(left_, 0, Tick::dt);
}

void Flash::draw(const Canvas& canvas) const {
  if (strength_ > 0) canvas.fill(color_.faded(strength_));
}

}  // namespace coinop
