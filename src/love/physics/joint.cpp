// The methods that every joint has, and Joint::prepare. A spring of frequency f on a mass m has a stiffness of m(2 pi
// f)^2, where m is the effective mass: the mass that the joint feels along its axis, given how its bodies can turn.
// That mass changes as the bodies move, which is why it is computed again for each step.
#include "love/physics/joint.hpp"

#include <box2d/box2d.h>

#include <algorithm>
#include <utility>

#include "love/physics/body.hpp"
#include "physics/guards.hpp"

namespace coinop::love::bodies {
namespace {

constexpr float unlimited = 1e9F;  // metres
// The most that LÖVE corrects the length of a distance joint or a rope in one step. Box2D 2.4 would correct it all at
// once.
constexpr float max_correction = 3 * b2_maxLinearCorrection;

// Box2D gives a body that cannot move a mass of 0, and its inverse is 0 too.
float inverse(float value) { return value > 0 ? 1 / value : 0; }

// GetInertia() is about the body's origin. The parallel axis theorem moves it to the centre of mass.
float inverse_inertia(const b2Body& body) {
  return inverse(body.GetInertia() - body.GetMass() * b2Dot(body.GetLocalCenter(), body.GetLocalCenter()));
}

// Returns how much the velocity of `point` along `axis` changes for a unit impulse there.
float inverse_effective_mass(const b2Body& body, b2Vec2 point, b2Vec2 axis) {
  const float arm = b2Cross(point - body.GetWorldCenter(), axis);
  return inverse(body.GetMass()) + inverse_inertia(body) * arm * arm;
}

void set_spring(auto& box2d, const Joint& joint, float mass) {
  const float omega = 2 * b2_pi * joint.frequency;
  box2d.SetStiffness(mass * omega * omega);
  box2d.SetDamping(2 * mass * joint.damping_ratio * omega);
}

void set_range(b2DistanceJoint& box2d, float low, float high) {
  // Box2D clamps each limit against the other, so the minimum is cleared first.
  box2d.SetMinLength(0);
  box2d.SetMaxLength(high);
  box2d.SetMinLength(low);
}

// Box2D 2.4 makes a distance joint rigid when its two limits are equal, and a spring when they are apart.
void prepare_distance(b2DistanceJoint& box2d, const Joint& joint) {
  const float now = box2d.GetCurrentLength();
  const float within_reach = std::clamp(joint.length, now - max_correction, now + max_correction);
  const float length = std::max(joint.frequency > 0 ? joint.length : within_reach, b2_linearSlop);
  if (length != box2d.GetLength()) box2d.SetLength(length);
  const auto [low, high] = joint.frequency > 0 ? std::pair(b2_linearSlop, unlimited) : std::pair(length, length);
  // The limits are set only if they have changed, because setting them resets the joint's accumulated impulse.
  if (low != box2d.GetMinLength() || high != box2d.GetMaxLength()) set_range(box2d, low, high);
  b2Vec2 axis = box2d.GetAnchorB() - box2d.GetAnchorA();
  axis.Normalize();
  set_spring(box2d, joint,
             inverse(inverse_effective_mass(*box2d.GetBodyA(), box2d.GetAnchorA(), axis) +
                     inverse_effective_mass(*box2d.GetBodyB(), box2d.GetAnchorB(), axis)));
}

void prepare_rope(b2DistanceJoint& box2d, const Joint& joint) {
  const float high = std::max({joint.length, box2d.GetCurrentLength() - max_correction, b2_linearSlop});
  if (high != box2d.GetMaxLength()) box2d.SetMaxLength(high);
}

void prepare_wheel(b2WheelJoint& box2d, const Joint& joint) {
  const b2Vec2 axis = box2d.GetBodyA()->GetWorldVector(box2d.GetLocalAxisA());
  const b2Vec2 hub = box2d.GetAnchorB();
  set_spring(box2d, joint,
             inverse(inverse_effective_mass(*box2d.GetBodyA(), hub, axis) +
                     inverse_effective_mass(*box2d.GetBodyB(), hub, axis)));
}

// Box2D reads all four of a gear's bodies, and assumes that the gear's two joints have put them in the same island.
bool can_be_geared(const std::shared_ptr<Joint>& joint) {
  return !joint->is_destroyed() && joint->get().GetBodyA()->IsEnabled() &&
         joint->get().GetBodyB()->GetType() == b2_dynamicBody;
}

std::pair<std::shared_ptr<Body>, std::shared_ptr<Body>> joined_bodies(const Joint& joint) {
  // A mouse joint's first body is the world's hidden ground body, which a game never sees.
  auto second = Body::shared_of(*joint.get().GetBodyB());
  if (joint.joint_kind == JointKind::mouse) return {second, nullptr};
  return {Body::shared_of(*joint.get().GetBodyA()), second};
}

float reaction_torque(const Units& units, const Joint& joint, float inverse_dt) {
  const b2Joint& box2d = joint.get();
  if (!joint.was_solved) return 0;
  float torque = box2d.GetReactionTorque(inverse_dt);
  // LÖVE's reaction torque includes a revolute joint's limits, but not its motor.
  if (joint.joint_kind == JointKind::revolute)
    torque -= static_cast<const b2RevoluteJoint&>(box2d).GetMotorTorque(inverse_dt);
  return units.square_pixels(torque);
}

Functions joint_methods() {
  return joined({
      Joint::shared_methods(),
      {{"getType", [](const Joint& joint) { return joint.shared()->joint_kind; }},
       {"getBodies", joined_bodies},
       {"getCollideConnected", [](const Joint& joint) { return joint.get().GetCollideConnected(); }},
       {"getAnchors",
        [](const Units& units, const Joint& joint) {
          return std::pair(units.pixels(joint.get().GetAnchorA()), units.pixels(joint.get().GetAnchorB()));
        }},
       {"getReactionForce",
        [](const Units& units, const Joint& joint, float inverse_dt) {
          return joint.shared()->was_solved ? physics::reaction_force(joint.get(), inverse_dt, units) : Vec2{};
        }},
       {"getReactionTorque", reaction_torque}},
  });
}

}  // namespace

const Type Joint::kind{"Joint", &Object::kind, joint_methods};

void Joint::prepare(float dt) {
  b2Joint& box2d = get();
  const b2Body& first = *box2d.GetBodyA();
  const b2Body& second = *box2d.GetBodyB();
  if (!box2d.IsEnabled()) return;
  was_solved = was_solved || (dt > 0 && (first.IsAwake() || second.IsAwake()));
  switch (joint_kind) {
    case JointKind::distance: return prepare_distance(static_cast<b2DistanceJoint&>(box2d), *this);
    case JointKind::rope: return prepare_rope(static_cast<b2DistanceJoint&>(box2d), *this);
    case JointKind::wheel: return prepare_wheel(static_cast<b2WheelJoint&>(box2d), *this);
    case JointKind::mouse: return set_spring(static_cast<b2MouseJoint&>(box2d), *this, second.GetMass());
    case JointKind::weld:
      return set_spring(static_cast<b2WeldJoint&>(box2d), *this,
                        inverse(inverse_inertia(first) + inverse_inertia(second)));
    case JointKind::gear:
      if (!std::ranges::all_of(geared, can_be_geared)) destroy();
      return;
    default: return;
  }
}

void Joint::destroy() {
  world().get().DestroyJoint(&get());
  detach();
}

}  // namespace coinop::love::bodies
