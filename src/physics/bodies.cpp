// The RigidBodies functions that read and change one body. Each validates its arguments, changes our copy of the body,
// and then passes the change on to Box2D.
#include <box2d/b2_body.h>

#include <algorithm>
#include <utility>

#include "coinop/physics.hpp"
#include "physics/checks.hpp"
#include "physics/geometry.hpp"
#include "physics/state.hpp"

namespace coinop {
namespace {

float torque_of(const physics::Body& body, Vec2 push, std::optional<Vec2> point) {
  return point ? cross(physics::checked("a point", *point) - body.world_center(), push) : 0;
}

auto part_numbered(physics::Body& body, std::uint32_t number) {
  return std::ranges::find(body.parts, number, &physics::Part::number);
}

}  // namespace

Vec2 RigidBodies::position(RigidBody body) const { return (*state_)[body].position; }
Vec2 RigidBodies::position_before(RigidBody body) const { return (*state_)[body].before; }
float RigidBodies::angle(RigidBody body) const { return (*state_)[body].angle; }
Transform RigidBodies::transform(RigidBody body) const { return (*state_)[body].transform(); }
Vec2 RigidBodies::velocity(RigidBody body) const { return (*state_)[body].velocity; }
float RigidBodies::spin(RigidBody body) const { return (*state_)[body].spin; }
float RigidBodies::mass(RigidBody body) const {
  return type(body) == BodyType::dynamic ? (*state_)[body].actual_mass : 0;
}
BodyType RigidBodies::type(RigidBody body) const { return (*state_)[body].type; }
bool RigidBodies::enabled(RigidBody body) const { return (*state_)[body].enabled; }

bool RigidBodies::asleep(RigidBody body) const {
  const b2Body* box2d = (*state_)[body].box2d;
  return type(body) == BodyType::fixed || (box2d != nullptr && !box2d->IsAwake());
}

void RigidBodies::set_position(RigidBody body, Vec2 position) {
  physics::Body& own = (*state_)[body];
  own.before = own.position = physics::checked("a position", position);
  state_->solver.send_transform(own);
}

void RigidBodies::set_angle(RigidBody body, float angle) {
  physics::Body& own = (*state_)[body];
  if (physics::checked("an angle", angle) == own.angle) return;
  own.set_angle(angle);
  state_->solver.send_transform(own);
}

void RigidBodies::set_velocity(RigidBody body, Vec2 velocity) {
  physics::Body& own = (*state_)[body];
  physics::checked("a velocity", velocity);
  if (own.type != BodyType::fixed) own.velocity = velocity;
  state_->solver.send_motion(own);
}

void RigidBodies::set_spin(RigidBody body, float spin) {
  physics::Body& own = (*state_)[body];
  physics::checked("a spin", spin);
  if (own.type != BodyType::fixed) own.spin = spin;
  state_->solver.send_motion(own);
}

void RigidBodies::set_damping(RigidBody body, float damping, float spin_damping) {
  physics::Body& own = (*state_)[body];
  physics::check({.damping = damping, .spin_damping = spin_damping});
  own.damping = damping;
  own.spin_damping = spin_damping;
  state_->solver.send_settings(own);
}

void RigidBodies::set_gravity_scale(RigidBody body, float scale) {
  physics::Body& own = (*state_)[body];
  physics::check({.gravity_scale = scale});
  own.gravity_scale = scale;
  state_->solver.send_settings(own);
}

void RigidBodies::set_type(RigidBody body, BodyType type) {
  physics::Body& own = (*state_)[body];
  own.type = type;
  if (type == BodyType::fixed) own.stop();
  state_->refresh(own);
}

void RigidBodies::set_kind(RigidBody body, std::string_view kind) {
  physics::Body& own = (*state_)[body];
  own.kind = classes().index(kind);
  for (physics::Part& part : own.parts) {
    if (part.has_own_kind || part.kind == own.kind) continue;
    state_->solver.remove_part(own, part);
    part.kind = own.kind;
    state_->solver.add_part(own, part);
  }
  state_->refresh(own);
}

void RigidBodies::set_enabled(RigidBody body, bool enabled) {
  physics::Body& own = (*state_)[body];
  if (std::exchange(own.enabled, enabled) != enabled) state_->solver.send_settings(own);
}

void RigidBodies::apply_force(RigidBody body, Vec2 force, std::optional<Vec2> point) {
  physics::Body& own = (*state_)[body];
  own.torque += torque_of(own, physics::checked("a force", force, physics::max_force), point);
  own.force += force;
}

void RigidBodies::apply_impulse(RigidBody body, Vec2 impulse, std::optional<Vec2> point) {
  physics::Body& own = (*state_)[body];
  own.apply_impulse(impulse, torque_of(own, physics::checked("an impulse", impulse, physics::max_force), point));
  state_->solver.send_motion(own);
}

void RigidBodies::apply_torque(RigidBody body, float torque) {
  (*state_)[body].torque += physics::checked("a torque", torque, physics::max_force);
}

void RigidBodies::apply_spin_impulse(RigidBody body, float impulse) {
  physics::Body& own = (*state_)[body];
  own.apply_impulse({}, physics::checked("an impulse", impulse, physics::max_force));
  state_->solver.send_motion(own);
}

Fixture RigidBodies::attach(RigidBody body, const BodyShape& shape, const FixtureOptions& options) {
  physics::Body& own = (*state_)[body];
  const std::size_t kind = options.kind.empty() ? own.kind : classes().index(options.kind);
  physics::check(shape, state_->solver.meter());
  physics::check(options.material);
  own.parts.push_back({.shape = shape,
                       .box = physics::box_around(shape),
                       .material = options.material,
                       .number = own.parts_added++,
                       .kind = kind,
                       .has_own_kind = !options.kind.empty(),
                       .sensor = options.sensor});
  state_->solver.add_part(own, own.parts.back());
  state_->refresh(own);
  return {body, own.parts.back().number};
}

bool RigidBodies::detach(Fixture fixture) {
  if (!state_->contains(fixture.body)) return false;
  physics::Body& own = (*state_)[fixture.body];
  const auto part = part_numbered(own, fixture.number);
  if (part == own.parts.end()) return false;
  state_->solver.remove_part(own, *part);
  own.parts.erase(part);
  state_->refresh(own);
  return true;
}

void RigidBodies::reshape(Fixture fixture, const BodyShape& shape) {
  physics::Body& own = (*state_)[fixture.body];
  const auto part = part_numbered(own, fixture.number);
  if (part == own.parts.end()) throw Error("this fixture has been detached");
  physics::check(shape, state_->solver.meter());
  state_->solver.remove_part(own, *part);
  part->shape = shape;
  part->box = physics::box_around(shape);
  state_->solver.add_part(own, *part);
  state_->refresh(own);
}

}  // namespace coinop
