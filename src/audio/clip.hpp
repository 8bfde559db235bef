// The data behind a Sound or a Music: a format, and either decoded samples or the bytes of a file to stream. A frame is
// one sample for each channel.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace coinop {

struct Clip {
  int channels = 1;
  int rate = 44100;
  std::int64_t frames = 0;
  std::vector<float> samples{};         // interleaved; used by a Sound
  std::string encoded{};                // the file's bytes; used by a Music
  std::shared_ptr<Clip> replacement{};  // see core/replacement.hpp

  double seconds() const { return static_cast<double>(frames) / rate; }
};

// Whether the end of a sound file is missing. The values are ordered from best to worst.
enum class Truncation : std::uint8_t {
  none,
  suspected,  // it has no end marker and states no length, like a recording of a broadcast
  certain,    // it is shorter than its headers state, or ends in the middle of a block
};

}  // namespace coinop
