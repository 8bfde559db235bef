// Sound is mixed in short blocks of floats, with the channels side by side. A frame is one sample for each channel.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <span>

#include "core/simd.hpp"

namespace coinop::dsp {

constexpr std::size_t max_channels = 8;
constexpr std::size_t block_frames = 256;

using Block = std::array<float, block_frames>;

// What is mixed for. The speakers are stereo, quadraphonic, 5.1 or 7.1, in the order of a WAV file's channels.
struct Format {
  int rate = 44100;
  std::size_t speakers = 2;
};

// One block of sound for each speaker. The bus of an effect also sums its sources as they were before they were panned.
class Bus {
 public:
  static constexpr std::size_t unpanned = max_channels;

  explicit Bus(std::size_t speakers) : speakers_(speakers) {}

  // Starts a new block, of silence.
  void clear(std::size_t frames) {
    frames_ = frames;
    for (std::size_t speaker = 0; speaker < speakers_; ++speaker) std::ranges::fill((*this)[speaker], 0.0F);
    std::ranges::fill((*this)[unpanned], 0.0F);
  }

  std::size_t speakers() const { return speakers_; }
  std::size_t frames() const { return frames_; }
  std::span<float> operator[](std::size_t channel) { return {channels_[channel].data(), frames_}; }
  std::span<const float> operator[](std::size_t channel) const { return {channels_[channel].data(), frames_}; }

 private:
  std::array<Block, max_channels + 1> channels_{};
  std::size_t speakers_;
  std::size_t frames_ = 0;
};

// A gain for each channel of a Bus.
using Gains = std::array<float, max_channels + 1>;

// Turns NaN, absurdly loud and inaudibly quiet values into 0. All that enters the mixer or a feedback loop goes through
// this: a NaN would circulate for ever, and a dying tail would reach the denormal numbers, on which a CPU is very slow.
inline float flushed(float sample) {
  const float size = std::abs(sample);
  return size > 1e-12F && size < 1e6F ? sample : 0;
}

inline Float4 load4(const float* samples) {
  Float4 four;
  std::memcpy(&four, samples, sizeof four);
  return four;
}

inline void store4(float* samples, Float4 four) { std::memcpy(samples, &four, sizeof four); }

}  // namespace coinop::dsp
