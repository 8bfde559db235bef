#include "love/physics/shape.hpp"

#include <box2d/box2d.h>

#include <tuple>
#include <utility>

#include "physics/guards.hpp"

namespace coinop::love::bodies {
namespace {

std::unique_ptr<b2Shape> copy_of(const b2Shape& geometry) {
  switch (geometry.GetType()) {
    case b2Shape::e_circle: return std::make_unique<b2CircleShape>(static_cast<const b2CircleShape&>(geometry));
    case b2Shape::e_polygon: return std::make_unique<b2PolygonShape>(static_cast<const b2PolygonShape&>(geometry));
    case b2Shape::e_edge: return std::make_unique<TwoSidedEdge>(static_cast<const TwoSidedEdge&>(geometry));
    default: break;
  }
  // The chain is copied by hand, because CreateChain aborts on vertices that coincide, as a loop's last two may.
  const auto& chain = static_cast<const b2ChainShape&>(geometry);
  auto copy = std::make_unique<TwoSidedChain>();
  copy->m_vertices = static_cast<b2Vec2*>(b2Alloc(chain.m_count * static_cast<int>(sizeof(b2Vec2))));
  std::copy_n(chain.m_vertices, chain.m_count, copy->m_vertices);
  copy->m_count = chain.m_count;
  copy->m_prevVertex = chain.m_prevVertex;
  copy->m_nextVertex = chain.m_nextVertex;
  return copy;
}

// Returns Lua's `self`, the first argument, which must be a shape of this type.
template <b2Shape::Type Kind>
Shape& self(const Call& call) {
  return static_cast<Shape&>(check_object(call.state, 1, Shape::kinds[Kind]));
}
const b2CircleShape& as_circle(const Call& call) { return self<b2Shape::e_circle>(call).as<b2CircleShape>(); }
const b2PolygonShape& as_polygon(const Call& call) { return self<b2Shape::e_polygon>(call).as<b2PolygonShape>(); }
const b2EdgeShape& as_edge(const Call& call) { return self<b2Shape::e_edge>(call).as<b2EdgeShape>(); }
const b2ChainShape& as_chain(const Call& call) { return self<b2Shape::e_chain>(call).as<b2ChainShape>(); }

Results push_points(const Call& call, const b2Vec2* first, int count) {
  // The points are copied first, because growing the Lua stack can run a finaliser that frees the shape.
  const std::vector<b2Vec2> points(first, first + count);
  luaL_checkstack(call.state, 2 * count, "too many points");
  for (const b2Vec2 point : points) call.push(call.game.module<Units>().pixels(point));
  return {2 * count};
}

// A ghost vertex is the neighbouring point beyond one end of an edge or a chain. This pushes nothing if it is unset.
Results push_ghost_vertex(const Call& call, b2Vec2 vertex) {
  return push_points(call, &vertex, vertex.IsValid() ? 1 : 0);
}

b2Vec2 point_argument(const Call& call) { return call.game.module<Units>().point(call.point(2)); }
b2Vec2 ghost_vertex_argument(const Call& call) { return call.has(2) ? point_argument(call) : no_vertex(); }

// Only a chain has children, and any other shape ignores the argument.
int link_at(const Call& call, int index, const b2Shape& shape) {
  if (shape.GetType() == b2Shape::e_chain) return child_at(call, index, shape);
  // The argument's type is still checked.
  call.integer(index, 1);
  return 0;
}

Functions shape_methods() {
  return {
      {"getType", [](const Shape& shape) { return type_name(shape.geometry()); }},
      {"getRadius", [](const Units& units, const Shape& shape) { return units.pixels(shape.geometry().m_radius); }},
      {"getChildCount", [](const Shape& shape) { return shape.geometry().GetChildCount(); }},
      {"testPoint",
       [](const Units& units, const Shape& shape, Vec2 position, float angle, Vec2 point) {
         return shape.geometry().TestPoint(units.transform(position, angle), units.meters(point));
       }},
      {"rayCast",
       [](Call& call, const Units& units, const Shape& shape) {
         const Vec2 position = call.point(7);
         return cast_at(call, shape.geometry(), units.transform(position, call.float32(9)), 10);
       }},
      {"computeAABB",
       [](Call& call, const Units& units, const Shape& shape, Vec2 position, float angle) {
         b2AABB box;
         shape.geometry().ComputeAABB(&box, units.transform(position, angle), link_at(call, 5, shape.geometry()));
         return corners_of(box, shape.geometry(), units);
       }},
      {"computeMass",
       [](const Units& units, const Shape& shape, float density) {
         const b2MassData data = mass_of(shape.geometry(), density);
         return std::tuple(units.pixels(data.center), data.mass, units.square_pixels(data.I));
       }},
  };
}

Functions circle_methods() {
  return {
      {"getPoint", [](Call& call, const Units& units) { return units.pixels(as_circle(call).m_p); }},
      {"setPoint", [](Call& call) { self<b2Shape::e_circle>(call).set(&b2CircleShape::m_p, point_argument(call)); }},
      {"setRadius",
       [](Call& call, const Units& units) {
         self<b2Shape::e_circle>(call).set(&b2Shape::m_radius, units.length(call.float32(2)));
       }},
  };
}

Functions polygon_methods() {
  return {
      {"getPoints",
       [](Call& call) { return push_points(call, as_polygon(call).m_vertices, as_polygon(call).m_count); }},
      {"validate", [](Call& call) { return as_polygon(call).Validate(); }},
  };
}

Functions edge_methods() {
  return {
      {"getPoints",
       [](Call& call, const Units& units) {
         return std::pair(units.pixels(as_edge(call).m_vertex1), units.pixels(as_edge(call).m_vertex2));
       }},
      {"getPreviousVertex", [](Call& call) { return push_ghost_vertex(call, as_edge(call).m_vertex0); }},
      {"getNextVertex", [](Call& call) { return push_ghost_vertex(call, as_edge(call).m_vertex3); }},
      {"setPreviousVertex",
       [](Call& call) { self<b2Shape::e_edge>(call).set(&b2EdgeShape::m_vertex0, ghost_vertex_argument(call)); }},
      {"setNextVertex",
       [](Call& call) { self<b2Shape::e_edge>(call).set(&b2EdgeShape::m_vertex3, ghost_vertex_argument(call)); }},
  };
}

int index_at(const Call& call, int index, int count) {
  const int position = call.integer(index);
  if (position < 1 || position > count) throw Error("Physics error: index out of bounds");
  return position - 1;
}

Functions chain_methods() {
  return {
      {"getVertexCount", [](Call& call) { return as_chain(call).m_count; }},
      {"getPoints", [](Call& call) { return push_points(call, as_chain(call).m_vertices, as_chain(call).m_count); }},
      {"getPoint",
       [](Call& call, const Units& units) {
         const b2ChainShape& chain = as_chain(call);
         return units.pixels(chain.m_vertices[index_at(call, 2, chain.m_count)]);
       }},
      {"getChildEdge",
       [](Call& call) {
         const b2ChainShape& chain = as_chain(call);
         TwoSidedEdge edge;
         chain.GetChildEdge(&edge, index_at(call, 2, chain.GetChildCount()));
         edge.m_oneSided = false;
         return std::make_shared<Shape>(edge);
       }},
      {"getPreviousVertex", [](Call& call) { return push_ghost_vertex(call, as_chain(call).m_prevVertex); }},
      {"getNextVertex", [](Call& call) { return push_ghost_vertex(call, as_chain(call).m_nextVertex); }},
      {"setPreviousVertex",
       [](Call& call) { self<b2Shape::e_chain>(call).set(&b2ChainShape::m_prevVertex, ghost_vertex_argument(call)); }},
      {"setNextVertex",
       [](Call& call) { self<b2Shape::e_chain>(call).set(&b2ChainShape::m_nextVertex, ghost_vertex_argument(call)); }},
  };
}

}  // namespace

const Type Shape::kind{"Shape", &Object::kind, shape_methods};
// The entries must be in the order of b2Shape::Type, as must the names in type_name().
const std::array<Type, b2Shape::e_typeCount> Shape::kinds{{{"CircleShape", &kind, circle_methods},
                                                           {"EdgeShape", &kind, edge_methods},
                                                           {"PolygonShape", &kind, polygon_methods},
                                                           {"ChainShape", &kind, chain_methods}}};

Shape::Shape(const b2Shape& geometry, std::weak_ptr<Fixture> fixture)
    : geometry_(copy_of(geometry)), fixture_(std::move(fixture)) {}

std::string_view type_name(const b2Shape& shape) {
  return std::array{"circle", "edge", "polygon", "chain"}.at(shape.GetType());
}

b2MassData mass_of(const b2Shape& shape, float density) {
  if (!physics::can_compute_mass(shape)) throw Error("A polygon must have an area to have a mass.");
  b2MassData data{};
  shape.ComputeMass(&data, density);
  return data;
}

void check_links(std::span<const b2Vec2> points) {
  for (std::size_t i = 1; i < points.size(); ++i) {
    if (b2DistanceSquared(points[i - 1], points[i]) > b2_linearSlop * b2_linearSlop) continue;
    fail("Point {} of a chain is too close to the next.", i);
  }
}

int child_at(const Call& call, int index, const b2Shape& shape) {
  return call.has(index) ? index_at(call, index, shape.GetChildCount()) : 0;
}

std::pair<Vec2, Vec2> corners_of(const b2AABB& box, const b2Shape& shape, const Units& units) {
  // Box2D 2.4 adds a chain's skin radius to its bounding box, and the version in LÖVE does not.
  const float skin = shape.GetType() == b2Shape::e_chain ? shape.m_radius : 0;
  return {units.pixels(box.lowerBound + b2Vec2{skin, skin}), units.pixels(box.upperBound - b2Vec2{skin, skin})};
}

Results cast_at(const Call& call, const b2Shape& shape, const b2Transform& transform, int child_index) {
  const Units& units = call.game.module<Units>();
  const b2RayCastInput input{units.point(call.point(2)), units.point(call.point(4)),
                             clamped_amount("a ray's fraction", call.float32(6), max_magnitude)};
  b2RayCastOutput output{};
  if (!shape.RayCast(&output, input, transform, link_at(call, child_index, shape))) return {};
  return call.push(output.normal.x, output.normal.y, output.fraction);
}

}  // namespace coinop::love::bodies
