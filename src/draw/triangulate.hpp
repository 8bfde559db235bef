// Triangulation by ear clipping.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "coinop/callback.hpp"
#include "coinop/math.hpp"

namespace coinop {

// Calls `emit` with triangles that cover a simple polygon once. For a polygon that crosses itself, it still
// ends, but the triangles are arbitrary.
void triangulate(std::span<const Vec2> points, std::vector<std::uint32_t>& scratch,
                 Callback<void(Vec2, Vec2, Vec2)> emit);

}  // namespace coinop
