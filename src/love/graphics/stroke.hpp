#pragma once

#include "graphics/lanes.hpp"

namespace coinop::love {

class Graphics;

// A cut across a line: its two edges, and the far side of each one's fringe.
struct StrokeRib {
  Lanes edges;  // left and right
  Lanes fringes;
};

// Through the points of `graphics.outline`, which it may change. It is closed if the last is the first.
void stroke_outline(Graphics& graphics);

}  // namespace coinop::love
