// love.math.triangulate. The renderer has a triangulator of its own, which skips flat corners and never fails. Games
// can see this one's triangles, their order and its errors, so it has to match LÖVE instead.
#pragma once

#include <span>
#include <vector>

#include "coinop/math.hpp"

namespace coinop::love {

// Returns the six coordinates of each triangle of a polygon with three or more vertices. Throws if there is no ear to
// clip, which happens with many polygons that cross themselves.
std::vector<std::vector<float>> triangulate_like_love(std::span<const Vec2> corners);

}  // namespace coinop::love
