// The measures of a body's shapes, in pixels.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "coinop/physics.hpp"

namespace coinop::physics {

inline constexpr float min_mass = 1e-6F;
inline constexpr float max_mass = 1e9F;

// Those of a box or polygon, clockwise, without any that stands out by less than `tolerance`.
class Corners {
 public:
  Corners(const Shape& shape, float tolerance);
  std::span<const Vec2> points() const { return std::span(points_).first(count_); }

 private:
  std::array<Vec2, Polygon::max_points> points_{};
  std::size_t count_ = 0;
};

// The corners of the convex hull, clockwise. There are fewer than three if the points are in a line.
Matches<Vec2> hull_of(std::span<const Vec2> points);

struct Measure {
  float area = 0;
  Vec2 center{};
  float spread = 0;  // the mean squared distance from the centre
};

Measure measure(std::span<const Vec2> polygon);
Measure measure(const BodyShape& shape);
Rect box_around(const BodyShape& shape);
Rect box_around(const Rect& a, const Rect& b);

void each_link(const ChainShape& chain, Callback<void(Vec2, Vec2)> visit);
// The shape's convex pieces that may reach into `area`, placed in the world. A line becomes a very thin box.
void each_piece(const BodyShape& shape, const Transform& place, const Rect& area, Callback<void(const Shape&)> visit);
// Whether `moving` met `still` on its way here, having come by `motion`.
bool met_on_the_way(const Shape& moving, Vec2 motion, const Shape& still);

}  // namespace coinop::physics
