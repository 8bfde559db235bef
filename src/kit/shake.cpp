#include "coinop/shake.hpp"

#include <algorithm>

namespace coinop {

void Shake::add(float blow) {
  if (!std::isnan(blow)) energy_ = std::clamp(energy_ + blow, 0.0F, 1.0F);
}

void Shake::add(float reach, float seconds) {
  if (!(reach > 0 && seconds > 0) || std::isinf(reach + seconds)) return;
  tremor_ = std::max(tremor_, reach);
  tremor_seconds_ = std::max(tremor_seconds_, seconds);
}

void Shake::update(const Tick& tick) {
  before_ = offset_;
  // Squaring the energy makes small hits subtle, and the end of a large one gentle.
  const float distance = (reach_ * energy_ * energy_ + tremor_) * tick.host.shake;
  const float angle = random_.angle();
  offset_ = distance > 0 ? heading(angle) * distance : Vec2{};
  energy_ = approach(energy_, 0, Tick::dt);
  tremor_ = tremor_seconds_ > Tick::dt ? tremor_ * (1 - Tick::dt / tremor_seconds_) : 0;
  tremor_seconds_ = approach(tremor_seconds_, 0, Tick::dt);
}

}  // namespace coinop
