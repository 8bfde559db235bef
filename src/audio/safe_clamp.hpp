// A clamp for the values that games pass to the mixer, which may be NaN.
#pragma once

#include <algorithm>

namespace coinop {

// Unlike std::clamp, which lets NaN through, this turns NaN into `low`.
inline float safe_clamp(float value, float low, float high) { return value > low ? std::min(value, high) : low; }

}  // namespace coinop
