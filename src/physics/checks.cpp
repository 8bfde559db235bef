#include "physics/checks.hpp"

#include <box2d/b2_common.h>
#include <fmt/format.h>

#include "physics/geometry.hpp"

namespace coinop::physics {
namespace {

// Box2D treats vertices that are much closer than this as one point.
float min_size(float meter) { return 2 * b2_linearSlop * meter; }

void check_size(std::string_view what, float size, float meter) {
  if (size >= min_size(meter)) return;
  throw Error(fmt::format("{} must be at least {:g} pixels, not {:g}; for smaller shapes, lower the world's meter",
                          what, min_size(meter), size));
}

void check_polygon(const Polygon& polygon, float meter) {
  const Corners corners(polygon, min_size(meter) / 2);
  float longest = 0;
  for (const Vec2 from : corners.points()) {
    for (const Vec2 to : corners.points()) longest = std::max(longest, distance(from, to));
  }
  check_size("a polygon's thickness", longest > 0 ? 2 * area_moments(corners.points()).area / longest : 0, meter);
}

void check_chain(const ChainShape& chain, float meter) {
  const std::size_t least = chain.loop ? 3 : 2;
  if (chain.points.size() < least) {
    throw Error(fmt::format("a {} needs at least {} points, not {}", chain.loop ? "loop" : "chain", least,
                            chain.points.size()));
  }
  for (const Vec2 point : chain.points) checked("a chain's point", point);
  each_link(chain, [meter](Vec2 from, Vec2 to) { check_size("each link of a chain", distance(from, to), meter); });
}

}  // namespace

void throw_out_of_range(std::string_view what, float value, float low, float high) {
  throw Error(fmt::format("{} must be from {:g} to {:g}, not {:g}", what, low, high, value));
}

void check(const BodyOptions& options) {
  checked("a position", options.position);
  checked("an angle", options.angle);
  checked("a velocity", options.velocity);
  checked("a spin", options.spin);
  checked("damping", options.damping, 0, max_magnitude);
  checked("damping", options.spin_damping, 0, max_magnitude);
  checked("a gravity scale", options.gravity_scale, 1000);
  if (options.mass) checked("a mass", *options.mass, min_mass, max_mass);
}

void check(const Material& material) {
  checked("density", material.density, 0, 1e6F);
  checked("friction", material.friction, 0, 1000);
  checked("bounce", material.bounce, 0, 10);
}

void check_range(const Shape& shape) {
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    checked("a circle's centre", circle->center);
    checked("a circle's radius", circle->radius, 0, max_magnitude);
  } else if (const auto* box = std::get_if<Rect>(&shape)) {
    checked("a box's corner", box->corner());
    checked("a box's width", box->width, 0, max_magnitude);
    checked("a box's height", box->height, 0, max_magnitude);
  } else {
    for (const Vec2 point : std::get<Polygon>(shape).points()) checked("a polygon's point", point);
  }
}

void check(const BodyShape& shape, float meter) {
  if (const auto* chain = std::get_if<ChainShape>(&shape)) {
    check_chain(*chain, meter);
  } else if (const auto* edge = std::get_if<EdgeShape>(&shape)) {
    check_size("an edge", distance(checked("an edge's end", edge->from), checked("an edge's end", edge->to)), meter);
  } else {
    const auto& convex = std::get<Shape>(shape);
    check_range(convex);
    if (const auto* polygon = std::get_if<Polygon>(&convex)) check_polygon(*polygon, meter);
    // The size is measured between the edges, because rounding can collapse a small shape that is far from its body's
    // position.
    const Rect box = bounds(convex);
    check_size("a shape's width", box.right() - box.x, meter);
    check_size("a shape's height", box.bottom() - box.y, meter);
  }
}

}  // namespace coinop::physics
