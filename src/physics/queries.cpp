// Looking at the world: areas, rays and outlines.
#include <algorithm>
#include <limits>

#include "coinop/canvas.hpp"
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
    physics::each_piece(part.shape, body.place(), area, visit);
  }
}

void draw_outline(const Canvas& canvas, const BodyShape& shape, const Pen& pen) {
  if (const auto* chain = std::get_if<ChainShape>(&shape)) {
    physics::each_link(*chain, [&](Vec2 from, Vec2 to) { canvas.line(from, to, pen); });
  } else if (const auto* edge = std::get_if<EdgeShape>(&shape)) {
    canvas.line(edge->from, edge->to, pen);
  } else if (const auto* circle = std::get_if<Circle>(&std::get<Shape>(shape))) {
    canvas.circle(circle->center, circle->radius, {.stroke = pen.color, .width = pen.width});
    canvas.line(circle->center, circle->center + Vec2{circle->radius, 0}, pen);
  } else {
    canvas.polygon(physics::Corners(std::get<Shape>(shape), 0).points(), {.stroke = pen.color, .width = pen.width});
  }
}

void draw_bodies(const Canvas& canvas, const PhysicsState& state,
                 Callback<Pen(const physics::Body&, bool senses)> pen) {
  for (const physics::Body& body : state.bodies) {
    if (!body.enabled || body.orphaned()) continue;
    const Canvas placed = canvas.at(canvas.between(body.before, body.position)).rotated(body.angle);
    for (const physics::Part& part : body.parts) draw_outline(placed, part.shape, pen(body, part.sensor));
  }
}

}  // namespace

Matches<RigidBody> RigidBodies::bodies_in(const Shape& area, Names kinds) const {
  physics::check_place(area);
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

void RigidBodies::draw(const Canvas& canvas, Color color) const {
  draw_bodies(canvas, *state_,
              [=](const physics::Body& /*body*/, bool senses) { return Pen{color.faded(senses ? 0.5F : 1)}; });
}

void RigidBodies::count_into(Census& census) const { census.add("Bodies", size()); }

void RigidBodies::outline(const Canvas& world, float pixel) const {
  draw_bodies(world, *state_, [=](const physics::Body& body, bool senses) {
    const Color solid = body.type == BodyType::fixed ? fixed : moving;
    return Pen{senses ? sensing : solid, pixel};
  });
}

}  // namespace coinop
