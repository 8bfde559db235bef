#pragma once

#include <span>
#include <vector>

#include "coinop/math.hpp"

namespace coinop::love {

// The coordinates of each triangle of a polygon with three or more corners, as LÖVE gives them and in its order.
// Throws if no corner can be cut off, which happens to many polygons that cross themselves.
std::vector<std::vector<float>> cut_into_triangles(std::span<const Vec2> corners);

}  // namespace coinop::love
