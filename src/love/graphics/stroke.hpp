// Draws lines and outlines with the same triangles as LÖVE. A line is a triangle strip through a series of cross
// sections, one or two at each point. A smooth line is a little narrower, with a fringe on each side that fades out
// over one pixel. For speed, one Float4 holds a pair of 2D vectors: the left side's, and then the right side's.
#pragma once

#include <cstdint>
#include <vector>

#include "core/simd.hpp"

namespace coinop::love {

class Graphics;

// A segment's two unit normals, to its left and to its right.
struct SegmentNormals {
  Float4 pair;
};

// Four points across a line: its two edges, and the outer side of the fringe at each edge.
struct CrossSection {
  Float4 edges;  // left and right
  Float4 fringes;
};

// The line whose cross sections the Graphics holds.
struct LastStroke {
  std::vector<Vec2> outline;
  std::uint64_t width_bits = 0;  // of half the line's width, and of a pixel's
  bool is_bevel = false;
  bool is_closed = false;
  std::size_t section_count = 0;
};

// Strokes the points in `graphics.outline`, and may overwrite them. The line is closed if its last point is its first.
void stroke_outline(Graphics& graphics);

}  // namespace coinop::love
