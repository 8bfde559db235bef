#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace coinop {

// What stands behind Sound and Music.
struct Clip {
  int channels = 1;
  int rate = 44100;
  std::int64_t frames = 0;
  std::vector<float> samples{};  // of a Sound
  std::string encoded{};         // of Music

  double seconds() const { return static_cast<double>(frames) / rate; }
};

}  // namespace coinop
