#include "audio/dsp/limiter.hpp"

#include "audio/dsp/delay_line.hpp"

namespace coinop::dsp {

// The hold outlasts half a cycle of the lowest note, so that the gain does not follow the wave itself and distort it.
Limiter::Limiter(int rate)
    : attack_(1 / static_cast<float>(frames_in(0.002F, rate))),
      release_(1 - 1 / static_cast<float>(frames_in(0.1F, rate))),
      hold_frames_(frames_in(0.025F, rate)) {}

void Limiter::process(const Bus& bus, std::span<float> output) {
  Block peaks{};
  for (std::size_t speaker = 0; speaker < bus.speakers(); ++speaker) {
    for (std::size_t frame = 0; frame < bus.frames(); ++frame)
      peaks[frame] = std::max(peaks[frame], std::abs(bus[speaker][frame]));
  }
  // Going backwards makes the gain start to fall before each peak.
  Block needed;
  float ahead = 0;
  for (std::size_t frame = bus.frames(); frame-- > 0;)
    needed[frame] = ahead = std::max(1 - 1 / std::max(peaks[frame], 1.0F), ahead - attack_);

  for (std::size_t frame = 0; frame < bus.frames(); ++frame) {
    // A peak that is nearly as high as the last renews the hold too, since no two are sampled quite alike.
    if (needed[frame] >= 0.99F * reduction_) frames_to_hold_ = hold_frames_;
    if (frames_to_hold_ > 0) {
      --frames_to_hold_;
    } else {
      reduction_ = flushed(reduction_ * release_);
    }
    reduction_ = std::max(reduction_, needed[frame]);
    // The clamp catches only errors of rounding.
    for (std::size_t speaker = 0; speaker < bus.speakers(); ++speaker)
      output[frame * bus.speakers() + speaker] = std::clamp(bus[speaker][frame] * (1 - reduction_), -1.0F, 1.0F);
  }
}

}  // namespace coinop::dsp
