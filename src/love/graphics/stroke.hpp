#pragma once

#include "core/simd.hpp"

namespace coinop::love {

class Graphics;

// From a stretch of line, one unit out to its left and to its right.
struct StrokeSides {
  Float4 ways;
};

// A cut across a line: its two edges, and the far side of each one's fringe.
struct StrokeRib {
  Float4 edges;  // left and right
  Float4 fringes;
};

// Through the points of `graphics.outline`, which it may change. It is closed if the last is the first.
void stroke_outline(Graphics& graphics);

}  // namespace coinop::love
