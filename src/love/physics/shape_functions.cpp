// The love.physics functions that create shapes.
#include <box2d/box2d.h>

#include <algorithm>

#include "love/physics/shape.hpp"
#include "physics/geometry.hpp"
#include "physics/guards.hpp"

namespace coinop::love::bodies {
namespace {

constexpr std::size_t max_chain_points = 1'000'000;

std::vector<Vec2> vertices_from(const Call& call, int index, std::size_t low, std::size_t high) {
  const std::vector<float> values = call.floats(index);
  if (values.size() % 2 != 0) throw Error("Number of vertex components must be a multiple of two.");
  const std::size_t count = values.size() / 2;
  if (count < low) fail("Expected a minimum of {} vertices, got {}.", low, count);
  if (count > high) fail("Expected a maximum of {} vertices, got {}.", high, count);
  std::vector<Vec2> points;
  points.reserve(count);
  for (std::size_t i = 0; i < count; ++i) points.push_back(checked("a vertex", Vec2{values[2 * i], values[2 * i + 1]}));
  return points;
}

std::shared_ptr<Shape> new_circle(Call& call, const Units& units) {
  if (call.count() != 1 && call.count() != 3) throw Error("Incorrect number of parameters");
  b2CircleShape circle;
  if (call.count() == 3) circle.m_p = units.point(call.point(1));
  circle.m_radius = units.length(call.float32(call.count()));
  return std::make_shared<Shape>(circle);
}

std::shared_ptr<Shape> new_rectangle(Call& call, const Units& units) {
  const int count = call.count();
  if (count != 2 && count != 4 && count != 5) throw Error("Incorrect number of parameters");
  const b2Vec2 center = count == 2 ? b2Vec2{0, 0} : units.point(call.point(1));
  const int size_index = count == 2 ? 1 : 3;
  const float width = units.length(call.float32(size_index));
  const float height = units.length(call.float32(size_index + 1));
  b2PolygonShape box;
  box.SetAsBox(width / 2, height / 2, center, checked("an angle", call.float32(5, 0)));
  return std::make_shared<Shape>(box);
}

std::shared_ptr<Shape> new_polygon(Call& call, const Units& units) {
  std::vector<Vec2> apart;
  for (const Vec2 point : vertices_from(call, 1, 3, b2_maxPolygonVertices)) {
    const auto is_close = [&](Vec2 other) { return distance(point, other) < units.pixels(b2_linearSlop / 2); };
    if (std::ranges::none_of(apart, is_close)) apart.push_back(point);
  }
  Matches<Vec2> hull = physics::hull_of(apart);
  // Games can see the order of the vertices, so it must be Box2D's, which starts with the topmost of the rightmost.
  std::ranges::rotate(hull,
                      std::ranges::max_element(hull, {}, [](Vec2 point) { return std::pair(point.x, -point.y); }));
  if (hull.size() >= 3 && hull.size() <= b2_maxPolygonVertices) {
    const b2PolygonShape polygon = physics::polygon_of(hull, units);
    if (physics::can_compute_mass(polygon)) return std::make_shared<Shape>(polygon);
  }
  throw Error("A polygon must have an area: its vertices are in a line, or too close together.");
}

std::shared_ptr<Shape> new_edge(const Units& units, Vec2 from, Vec2 to) {
  TwoSidedEdge edge;
  edge.SetTwoSided(units.point(from), units.point(to));
  edge.m_vertex0 = edge.m_vertex3 = no_vertex();
  return std::make_shared<Shape>(edge);
}

std::shared_ptr<Shape> new_chain(Call& call, const Units& units, bool loops) {
  std::vector<b2Vec2> points;
  for (const Vec2 point : vertices_from(call, 2, loops ? 3 : 2, max_chain_points))
    points.push_back(units.meters(point));
  check_links(points);
  TwoSidedChain chain;
  const int count = static_cast<int>(points.size());
  loops ? chain.CreateLoop(points.data(), count) : chain.CreateChain(points.data(), count, no_vertex(), no_vertex());
  return std::make_shared<Shape>(chain);
}

}  // namespace

Functions shape_functions() {
  return {{"newCircleShape", new_circle},
          {"newRectangleShape", new_rectangle},
          {"newPolygonShape", new_polygon},
          {"newEdgeShape", new_edge},
          {"newChainShape", new_chain}};
}

}  // namespace coinop::love::bodies
