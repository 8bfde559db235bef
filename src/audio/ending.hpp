#pragma once

#include <cstdint>

namespace coinop {

// How a sound's file ends, from best to worst.
enum class Ending : std::uint8_t {
  whole,
  abrupt,     // it stops with no proper end, as a recording of a broadcast does, and does not say how long it should be
  cut_short,  // a part of it is certainly missing
};

}  // namespace coinop
