// Whether the end of a sound file is missing. The values are ordered from best to worst.
#pragma once

#include <cstdint>

namespace coinop {

enum class Truncation : std::uint8_t {
  none,
  suspected,  // it has no end marker and states no length, like a recording of a broadcast
  certain,    // it is shorter than its headers state, or ends in the middle of a block
};

}  // namespace coinop
