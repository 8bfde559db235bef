// Turns the whole mix down while it would exceed full scale, because clipping it would sound harsh. A mix that stays
// within full scale passes unchanged. The limiter looks ahead only within a block, so it adds no delay.
#pragma once

#include "audio/dsp/bus.hpp"

namespace coinop::dsp {

class Limiter {
 public:
  explicit Limiter(int rate);

  // Writes the bus's block to `output`, interleaved.
  void process(const Bus& bus, std::span<float> output);

 private:
  float attack_;  // the most by which the gain falls in a frame, if there is time
  float release_;
  std::size_t hold_frames_;
  float reduction_ = 0;  // 1 minus the gain
  std::size_t frames_to_hold_ = 0;
};

}  // namespace coinop::dsp
