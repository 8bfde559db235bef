#pragma once

#include "devtools/driver/test_renderer.hpp"
#include "support/support.hpp"

namespace coinop {

// With tests/NAME.png.
inline Likeness matches_golden(const Bitmap& picture, const std::string& name) {
  return compare_golden(picture, SOURCE_DIR "/tests/" + name + ".png");
}

}  // namespace coinop
