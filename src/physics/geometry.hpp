// Geometry of a body's shapes, in pixels: hulls, areas, bounding boxes and overlap tests. Queries and sensors use these
// instead of Box2D's own, because many bodies are not in Box2D at all.
#pragma once

#include <array>
#include <span>

#include "coinop/physics.hpp"

namespace coinop::physics {

inline constexpr float min_mass = 1e-6F;
inline constexpr float max_mass = 1e9F;

// The vertices of a rectangle or polygon. With a `tolerance` above 0 they are put in clockwise order, and any vertex
// within that distance of the line between its neighbours is dropped.
class Corners {
 public:
  Corners(const Shape& shape, float tolerance);
  std::span<const Vec2> points() const { return std::span(points_).first(count_); }

 private:
  std::array<Vec2, Polygon::max_points> points_{};
  std::size_t count_ = 0;
};

// Returns the vertices of the convex hull, clockwise. There are fewer than three if the points are collinear.
Matches<Vec2> hull_of(std::span<const Vec2> points);

struct AreaMoments {
  float area = 0;
  Vec2 center{};
  float gyration_squared = 0;  // the mean squared distance from the centre: inertia divided by mass
};

AreaMoments area_moments(std::span<const Vec2> polygon);
AreaMoments area_moments(const BodyShape& shape);
Rect box_around(const BodyShape& shape);
Rect box_around(const Rect& a, const Rect& b);

void each_link(const ChainShape& chain, Callback<void(Vec2, Vec2)> visit);
// Visits, in world coordinates, the convex pieces of the shape that may overlap `area`. A line becomes a very thin box.
void each_piece(const BodyShape& shape, const Transform& transform, const Rect& area,
                Callback<void(const Shape&)> visit);
// Whether `moving` overlapped `still` at any point of the straight `motion` that brought it to where it is.
bool swept_overlap(const Shape& moving, Vec2 motion, const Shape& still);

}  // namespace coinop::physics
