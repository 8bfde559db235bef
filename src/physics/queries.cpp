// Area queries, ray casts and outlines for RigidBodies. They test every body's bounding box instead of using Box2D's
// tree, which lacks the sensors.
#include <algorithm>

#include "coinop/physics.hpp"
#include "physics/checks.hpp"
#include "physics/geometry.hpp"
#include "physics/state.hpp"

namespace coinop {
namespace {

void each_piece_near(const physics::Body& body, const Rect& area, std::uint64_t kinds,
                     Callback<void(const Shape&)> visit) {
  if ((body.kinds & kinds) == 0 || !body.enabled || !touches(body.in_world(body.box), area) || body.orphaned()) return;
  for (const physics::Part& part : body.parts) {
    if ((CollisionClasses::bit(part.kind) & kinds) == 0 || !touches(body.in_world(part.box), area)) continue;
    physics::each_piece(part.shape, body.transform(), area, visit);
  }
}

void describe_part(const BodyShape& shape, Color color, const DebugShape::Pose& pose,
                   Callback<void(const DebugShape&)> visit) {
  const auto line = [&](Vec2 from, Vec2 to) { visit({DebugShape::Segment{from, to}, color, pose}); };
  if (const auto* chain = std::get_if<ChainShape>(&shape)) {
    physics::each_link(*chain, line);
  } else if (const auto* edge = std::get_if<EdgeShape>(&shape)) {
    line(edge->from, edge->to);
  } else if (const auto* circle = std::get_if<Circle>(&std::get<Shape>(shape))) {
    visit({*circle, color, pose});
    line(circle->center, circle->center + Vec2{circle->radius, 0});  // a spoke, to show the angle
  } else {
    visit({DebugShape::Path{physics::Corners(std::get<Shape>(shape), 0).points(), true}, color, pose});
  }
}

}  // namespace

Matches<RigidBody> RigidBodies::bodies_in(const Shape& area, Names kinds) const {
  physics::check_range(area);
  const std::uint64_t wanted = classes().set_of(kinds);
  const Rect box = bounds(area);
  Matches<RigidBody> found;
  for (const physics::Body& body : state_->bodies) {
    bool inside = false;
    each_piece_near(body, box, wanted, [&](const Shape& piece) { inside = inside || overlaps(area, piece); });
    if (inside) found.push_back(body.id);
  }
  std::ranges::sort(found);
  return found;
}

void RigidBodies::each_along(Vec2 from, Vec2 to, Names kinds, Callback<void(RigidBody, const RayHit&)> visit) const {
  const Rect box = bounds(physics::checked("a ray's end", from), physics::checked("a ray's end", to));
  const std::uint64_t wanted = classes().set_of(kinds);
  for (const physics::Body& body : state_->bodies) {
    std::optional<RayHit> nearest;
    each_piece_near(body, box, wanted, [&](const Shape& piece) {
      const std::optional<RayHit> hit = cast(from, to, piece);
      if (hit && (!nearest || hit->fraction < nearest->fraction)) nearest = hit;
    });
    if (nearest) visit(body.id, *nearest);
  }
}

void RigidBodies::count_into(Census& census) const { census.add("Bodies", size()); }

void RigidBodies::describe_shapes(Callback<void(const DebugShape&)> visit) const {
  for (const physics::Body& body : state_->bodies) {
    if (!body.enabled || body.orphaned()) continue;
    const Color solid = body.type == BodyType::fixed ? fixed : moving;
    for (const physics::Part& part : body.parts)
      describe_part(part.shape, part.sensor ? sensing : solid, {body.before, body.position, body.angle}, visit);
  }
}

}  // namespace coinop
