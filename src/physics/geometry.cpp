// Every shape is reduced to convex pieces (circles, rectangles and polygons), so that the tests for convex shapes serve
// edges and chains too. Lengths are in pixels and y points down, so a positive cross product is a clockwise turn.
// Matches<T>, despite its name, is only a std::vector whose memory is recycled.
#include "physics/geometry.hpp"

#include <box2d/b2_distance.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "physics/checks.hpp"

namespace coinop {

Polygon convex_hull(std::span<const Vec2> points) { return Polygon(physics::hull_of(points)); }

Matches<Vec2> physics::hull_of(std::span<const Vec2> points) {
  Matches<Vec2> sorted;
  for (const Vec2 point : points) sorted.push_back(checked("a polygon's point", point));
  std::ranges::sort(sorted, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
  // Andrew's monotone chain: one side of the hull is built from left to right, and the other on the way back.
  Matches<Vec2> hull;
  for (int side = 0; side < 2 && !sorted.empty(); ++side) {
    const std::size_t start = hull.size();
    for (const Vec2 point : sorted) {
      while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
        hull.pop_back();
      }
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(sorted);
  }
  return hull;
}

namespace physics {
namespace {

// The thickness, in pixels, that an edge or a link of a chain is given so that it has an area. swept_overlap also uses
// this as a distance too small to see, both for its nudges and for its tolerance.
constexpr float line_width = 1.0F / 64;

Polygon parallelogram(Vec2 corner, Vec2 along, Vec2 across) {
  static const Polygon square{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  return square.transformed({along, across, corner});
}

// `transform` must be rigid (a rotation and a translation), as a body's is. A radius then needs no scaling, and an
// unchanged x axis means that a rectangle has only moved.
Shape transformed(const Shape& shape, const Transform& transform) {
  if (const auto* circle = std::get_if<Circle>(&shape)) return Circle{transform * circle->center, circle->radius};
  const auto* box = std::get_if<Rect>(&shape);
  if (box == nullptr) return std::get<Polygon>(shape).transformed(transform);
  if (transform.x_axis == Vec2{1, 0}) return box->moved(transform.origin);
  return parallelogram(transform * box->corner(), transform.x_axis * box->width, transform.y_axis * box->height);
}

// The input to Box2D's GJK distance test: a shape, or the area that it sweeps, as the convex hull of some points grown
// by a radius.
class PointCloud {
 public:
  PointCloud(const Shape& shape, Vec2 origin) {
    if (const auto* circle = std::get_if<Circle>(&shape)) {
      add(circle->center - origin);
      radius_ = circle->radius;
    } else {
      const Corners corners(shape, 0);
      for (const Vec2 point : corners.points()) add(point - origin);
    }
  }
  // Adds a moved copy of each point. The span is made before the loop, so it does not grow with `count_`.
  void sweep(Vec2 offset) {
    for (const b2Vec2 point : std::span(points_).first(count_)) add(Vec2{point.x, point.y} + offset);
  }
  void fill(b2DistanceProxy& proxy) const { proxy.Set(points_.data(), count_, radius_); }

 private:
  void add(Vec2 point) { points_.at(count_++) = {point.x, point.y}; }

  std::array<b2Vec2, 2 * Polygon::max_points> points_;
  int count_ = 0;
  float radius_ = 0;
};

}  // namespace

Corners::Corners(const Shape& shape, float tolerance) {
  if (const auto* box = std::get_if<Rect>(&shape)) {
    points_ = {box->corner(), {box->right(), box->y}, {box->right(), box->bottom()}, {box->x, box->bottom()}};
    count_ = 4;
    return;
  }
  const auto given = std::get<Polygon>(shape).points();
  std::ranges::copy(given, points_.begin());
  count_ = given.size();
  // A tolerance of 0 asks for the vertices as they were given, so their winding order is not corrected either.
  if (tolerance == 0) return;
  // The signed area, summed over a fan of triangles, is negative if the vertices run anticlockwise.
  float twice_area = 0;
  for (std::size_t i = 2; i < count_; ++i) twice_area += cross(given[i - 1] - given[0], given[i] - given[0]);
  if (twice_area < 0) std::ranges::reverse(std::span(points_).first(count_));
  // A vertex is kept if it stands out from the line between its neighbours by more than the tolerance. The cross
  // product is that distance times the line's length. Dropping a vertex changes the neighbours of two others, so the
  // scan then starts again.
  for (std::size_t i = 0; i < count_ && count_ > 2;) {
    const Vec2 from = points_[(i + count_ - 1) % count_];
    const Vec2 to = points_[(i + 1) % count_];
    if (cross(points_[i] - from, to - from) > tolerance * distance(from, to)) {
      ++i;
      continue;
    }
    std::shift_left(points_.begin() + i, points_.begin() + count_--, 1);
    i = 0;
  }
}

// Sums over a fan of triangles from the first vertex, about which the moments are taken.
AreaMoments area_moments(std::span<const Vec2> polygon) {
  float area = 0;
  Vec2 moment;
  float second_moment = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) {
    const Vec2 a = polygon[i - 1] - polygon[0];
    const Vec2 b = polygon[i] - polygon[0];
    const float triangle = std::abs(cross(a, b)) / 2;
    area += triangle;
    moment += (a + b) * (triangle / 3);
    second_moment += (dot(a, a) + dot(a, b) + dot(b, b)) * (triangle / 6);
  }
  if (area == 0) return {};
  const Vec2 center = moment / area;
  // The third field is the squared radius of gyration, or inertia divided by mass. The subtraction moves it from the
  // first vertex to the centre (the parallel axis theorem).
  return {area, polygon[0] + center, second_moment / area - dot(center, center)};
}

AreaMoments area_moments(const BodyShape& shape) {
  const auto* convex = std::get_if<Shape>(&shape);
  if (convex == nullptr) return {};
  const auto* circle = std::get_if<Circle>(convex);
  if (circle == nullptr) return area_moments(Corners(*convex, 0).points());
  const float squared = circle->radius * circle->radius;
  // A disc's squared radius of gyration is half of its squared radius.
  return {pi * squared, circle->center, squared / 2};
}

Rect box_around(const Rect& a, const Rect& b) {
  return bounds({std::min(a.x, b.x), std::min(a.y, b.y)},
                {std::max(a.right(), b.right()), std::max(a.bottom(), b.bottom())});
}

Rect box_around(const BodyShape& shape) {
  if (const auto* convex = std::get_if<Shape>(&shape)) return bounds(*convex);
  if (const auto* edge = std::get_if<EdgeShape>(&shape)) return bounds(edge->from, edge->to).grown(line_width);
  const auto& points = std::get<ChainShape>(shape).points;
  Rect box = Rect::at(points.front(), {});
  for (const Vec2 point : points) box = box_around(box, Rect::at(point, {}));
  return box.grown(line_width);
}

void each_link(const ChainShape& chain, Callback<void(Vec2, Vec2)> visit) {
  for (std::size_t i = 1; i < chain.points.size(); ++i) visit(chain.points[i - 1], chain.points[i]);
  if (chain.loop) visit(chain.points.back(), chain.points.front());
}

// `area` is only a hint for culling lines. A convex shape is visited wherever it is, so the caller must still test each
// piece.
void each_piece(const BodyShape& shape, const Transform& transform, const Rect& area,
                Callback<void(const Shape&)> visit) {
  const auto line = [&](Vec2 from, Vec2 to) {
    from = transform * from;
    to = transform * to;
    if (!touches(bounds(from, to).grown(line_width), area)) return;
    const Vec2 across = normalized(perpendicular(to - from)) * line_width;
    visit(parallelogram(from - across / 2, to - from, across));
  };
  if (const auto* convex = std::get_if<Shape>(&shape)) {
    visit(transformed(*convex, transform));
  } else if (const auto* edge = std::get_if<EdgeShape>(&shape)) {
    line(edge->from, edge->to);
  } else {
    each_link(std::get<ChainShape>(shape), line);
  }
}

bool swept_overlap(const Shape& moving, Vec2 motion, const Shape& still) {
  // Coordinates are taken relative to the shape, to keep their precision far from the world's origin.
  const Vec2 origin = bounds(moving).center();
  PointCloud path(moving, origin);
  // `moving` is already at the end of its motion, so the sweep goes backwards, to where it started.
  path.sweep(-motion);
  const PointCloud obstacle(still, origin);
  b2DistanceInput input;
  path.fill(input.proxyA);
  obstacle.fill(input.proxyB);
  input.transformA.SetIdentity();
  input.transformB.SetIdentity();
  input.useRadii = true;
  // GJK reports a distance of 0 both for shapes that overlap and for shapes that only touch. A small nudge in one of
  // the four directions separates the latter.
  constexpr std::array<Vec2, 4> nudges{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
  return std::ranges::all_of(nudges, [&input](Vec2 nudge) {
    input.transformB.p = {nudge.x * line_width, nudge.y * line_width};
    b2SimplexCache cache{};
    b2DistanceOutput output;
    b2Distance(&output, &cache, &input);
    return output.distance < line_width / 4;
  });
}

}  // namespace physics
}  // namespace coinop
