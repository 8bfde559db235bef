// A ring buffer of the most recent samples, from which the effects read echoes.
#pragma once

#include <bit>
#include <vector>

#include "audio/dsp/ramp.hpp"

namespace coinop::dsp {

// Rounds a time to whole frames, of which there is at least one.
inline std::size_t frames_in(float seconds, int rate) {
  return static_cast<std::size_t>(std::max(1.0F, std::round(seconds * static_cast<float>(rate))));
}

class DelayLine {
 public:
  DelayLine() = default;
  // The spare frames are for interpolation and rounding.
  DelayLine(float max_seconds, int rate)
      : samples_(std::bit_ceil(frames_in(max_seconds, rate) + 4)), mask_(samples_.size() - 1) {}

  void write(float sample) { samples_[next_++ & mask_] = flushed(sample); }
  // A delay of 1 gives the sample that was written last.
  float read(std::size_t delay) const { return samples_[(next_ - delay) & mask_]; }

  // Reads between samples, along a Catmull-Rom spline. The delay must be at least 2.
  float interpolate(float delay) const {
    const auto whole = static_cast<std::size_t>(delay);
    const float t = delay - static_cast<float>(whole);
    const float a = read(whole - 1);
    const float b = read(whole);
    const float c = read(whole + 1);
    const float d = read(whole + 2);
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }

 private:
  std::vector<float> samples_;
  std::size_t mask_ = 0;
  std::size_t next_ = 0;
};

// Reads a DelayLine at a delay that can change. It then fades from the old place to the new, since a jump would click.
class Tap {
 public:
  void set(std::size_t delay) {
    wanted_ = delay;
    if (delay_ == 0) delay_ = delay;
  }

  // Call this once for each frame.
  float read(const DelayLine& line) {
    if (frames_left_ == 0) {
      if (wanted_ == delay_) return line.read(delay_);
      old_delay_ = std::exchange(delay_, wanted_);
      frames_left_ = ramp_frames;
    }
    const float old_share = static_cast<float>(--frames_left_) / ramp_frames;
    return old_share * line.read(old_delay_) + (1 - old_share) * line.read(delay_);
  }

 private:
  std::size_t wanted_ = 0;
  std::size_t delay_ = 0;
  std::size_t old_delay_ = 0;
  std::size_t frames_left_ = 0;
};

}  // namespace coinop::dsp
