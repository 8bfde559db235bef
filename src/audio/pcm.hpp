// Integer PCM, as microphones record it and as Lua games read and write it. The mixer itself works in floats.
#pragma once

#include <memory>
#include <span>

#include "audio/clip.hpp"

namespace coinop {

// Samples are interleaved. As in a WAV file, 8-bit samples are unsigned and 16-bit samples are signed.
struct PcmFormat {
  static constexpr int unsigned_zero = 128;

  int rate = 44100;
  int bits = 16;
  int channels = 2;

  std::size_t frame_bytes() const { return static_cast<std::size_t>(channels) * (bits / 8); }
  // The magnitude of the most negative sample.
  float full_scale() const { return bits == 8 ? 128 : 32768; }
  // These two count samples, not frames or bytes, and treat a sample as signed whatever its size.
  int load(std::span<const char> bytes, std::size_t index) const;
  void store(std::span<char> bytes, std::size_t index, int level) const;
  // Converts samples in this format to floats.
  std::shared_ptr<Clip> clip_of(std::span<const char> bytes) const;

  friend bool operator==(const PcmFormat&, const PcmFormat&) = default;
};

}  // namespace coinop
