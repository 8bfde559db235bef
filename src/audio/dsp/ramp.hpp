// A value that moves to each new setting in a straight line, because a sudden change of gain is heard as a click.
#pragma once

#include <utility>

#include "audio/dsp/bus.hpp"

namespace coinop::dsp {

// About 6 ms.
constexpr std::size_t ramp_frames = 256;

class Ramp {
 public:
  // The first setting takes effect at once, so that a sound keeps its attack.
  void set(float target) {
    if (!std::exchange(is_set_, true)) value_ = target_ = target;
    if (target == target_) return;
    target_ = target;
    step_ = (target - value_) / ramp_frames;
    frames_left_ = ramp_frames;
  }

  bool is_moving() const { return frames_left_ > 0; }
  bool is_zero() const { return !is_moving() && value_ == 0; }
  float value() const { return value_; }

  // Returns the value for the next frame.
  float next() {
    if (is_moving()) value_ = target_ - step_ * static_cast<float>(--frames_left_);
    return value_;
  }

  // Adds `input` to `output`, with this as the gain.
  void mix(std::span<const float> input, std::span<float> output) {
    if (is_zero()) return;
    std::size_t frame = 0;
    for (; frame < input.size() && is_moving(); ++frame) output[frame] += input[frame] * next();
    const float gain = value_;
    for (; frame + 4 <= input.size(); frame += 4)
      store4(&output[frame], load4(&output[frame]) + load4(&input[frame]) * gain);
    for (; frame < input.size(); ++frame) output[frame] += input[frame] * gain;
  }

 private:
  float value_ = 0;
  float target_ = 0;
  float step_ = 0;
  unsigned frames_left_ = 0;
  bool is_set_ = false;
};

}  // namespace coinop::dsp
