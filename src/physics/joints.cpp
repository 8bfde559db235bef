// The RigidBodies functions for joints. They validate each option, and convert it from pixels to Box2D's metres.
#include "coinop/joints.hpp"

#include <box2d/box2d.h>

#include "coinop/physics.hpp"
#include "physics/checks.hpp"
#include "physics/state.hpp"

namespace coinop {
namespace {

using physics::checked;

JointMotor checked_motor(const JointMotor& motor) {
  return {checked("a motor's speed", motor.speed),
          checked("a motor's strength", motor.strength, 0, physics::max_force)};
}

JointSpring checked_spring(const JointSpring& spring) {
  return {checked("a spring's frequency", spring.frequency, 0, 1000),
          checked("a spring's damping", spring.damping, 0, 1000)};
}

JointLimits checked_limits(const JointLimits& limits, float least = -physics::max_magnitude) {
  checked("a joint's low limit", limits.low, least, physics::max_magnitude);
  return {limits.low, checked("a joint's high limit", limits.high, limits.low, physics::max_magnitude)};
}

// A visitor that turns each kind of joint's options into Box2D's definition, and creates the joint.
struct JointBuilder {
  physics::Solver& solver;
  b2Body* first;
  b2Body* second;
  bool collide;
  float meter = solver.meter();

  b2Vec2 point(Vec2 anchor) const { return solver.meters(checked("a joint's anchor", anchor)); }
  static b2Vec2 unit(Vec2 axis) {
    const Vec2 direction = normalized(checked("a joint's axis", axis));
    if (direction == Vec2{}) throw Error("a joint's axis must have a direction");
    return {direction.x, direction.y};
  }
  void set_spring(auto& definition, const JointSpring& given) const {
    const JointSpring spring = checked_spring(given);
    b2LinearStiffness(definition.stiffness, definition.damping, spring.frequency, spring.damping, first, second);
  }
  void set_motor_of(auto& definition, const JointMotor& motor) const {
    definition.enableMotor = checked_motor(motor).strength > 0;
    definition.motorSpeed = motor.speed;
    definition.maxMotorTorque = motor.strength / (meter * meter);
  }
  Joint add(b2JointDef& definition) const {
    definition.collideConnected = collide;
    return solver.add_joint(definition);
  }

  Joint operator()(const DistanceJoint& joint) const {
    b2DistanceJointDef definition;
    definition.Initialize(first, second, point(joint.first_anchor), point(joint.second_anchor));
    if (joint.length) definition.length = checked("a joint's length", *joint.length, 0, physics::max_magnitude) / meter;
    set_spring(definition, joint.spring);
    definition.minLength = definition.maxLength = definition.length;
    if (joint.limits || joint.spring.frequency > 0) {
      const JointLimits limits = checked_limits(joint.limits.value_or(JointLimits{0, physics::max_magnitude}), 0);
      definition.minLength = limits.low / meter;
      definition.maxLength = limits.high / meter;
    }
    return add(definition);
  }
  Joint operator()(const RevoluteJoint& joint) const {
    b2RevoluteJointDef definition;
    definition.Initialize(first, second, point(joint.anchor));
    const JointLimits limits = checked_limits(joint.limits.value_or(JointLimits{}));
    definition.enableLimit = joint.limits.has_value();
    definition.lowerAngle = limits.low;
    definition.upperAngle = limits.high;
    set_motor_of(definition, joint.motor);
    return add(definition);
  }
  Joint operator()(const PrismaticJoint& joint) const {
    b2PrismaticJointDef definition;
    definition.Initialize(first, second, point(joint.anchor), unit(joint.axis));
    const JointLimits limits = checked_limits(joint.limits.value_or(JointLimits{}));
    definition.enableLimit = joint.limits.has_value();
    definition.lowerTranslation = limits.low / meter;
    definition.upperTranslation = limits.high / meter;
    definition.enableMotor = checked_motor(joint.motor).strength > 0;
    definition.motorSpeed = joint.motor.speed / meter;
    definition.maxMotorForce = joint.motor.strength / meter;
    return add(definition);
  }
  Joint operator()(const WeldJoint& joint) const {
    b2WeldJointDef definition;
    definition.Initialize(first, second, point(joint.anchor));
    const JointSpring spring = checked_spring(joint.spring);
    b2AngularStiffness(definition.stiffness, definition.damping, spring.frequency, spring.damping, first, second);
    return add(definition);
  }
  Joint operator()(const WheelJoint& joint) const {
    b2WheelJointDef definition;
    definition.Initialize(first, second, point(joint.anchor), unit(joint.axis));
    set_spring(definition, joint.spring);
    definition.enableLimit = joint.spring.frequency == 0;  // without a spring, it would otherwise slide freely
    set_motor_of(definition, joint.motor);
    return add(definition);
  }
  Joint operator()(const PulleyJoint& joint) const {
    b2PulleyJointDef definition;
    definition.Initialize(first, second, point(joint.first_wheel), point(joint.second_wheel), point(joint.first_anchor),
                          point(joint.second_anchor), checked("a pulley's ratio", joint.ratio, 0.01F, 100));
    return add(definition);
  }
};

}  // namespace

Joint RigidBodies::join(RigidBody first, RigidBody second, const JointOptions& options, bool collide) {
  physics::Body& a = (*state_)[first];
  physics::Body& b = (*state_)[second];
  if (first == second) throw Error("a body cannot be joined to itself");
  if (a.type != BodyType::dynamic && b.type != BodyType::dynamic) throw Error("a joint needs a dynamic body");
  physics::Solver& solver = state_->solver;
  return std::visit(JointBuilder{solver, &solver.box2d_body(a), &solver.box2d_body(b), collide}, options);
}

Joint RigidBodies::drag(RigidBody body, Vec2 point, const DragOptions& options) {
  physics::Body& own = (*state_)[body];
  if (own.type != BodyType::dynamic) throw Error("only a dynamic body can be dragged");
  checked("a drag's frequency", options.spring.frequency, 0.01F, 1000);
  physics::Solver& solver = state_->solver;
  b2MouseJointDef definition;
  definition.target = solver.meters(checked("a point", point));
  definition.maxForce =
      own.actual_mass * checked("an acceleration", options.acceleration, 0, physics::max_magnitude) / solver.meter();
  definition.bodyA = &solver.ground();
  definition.bodyB = &solver.box2d_body(own);
  const JointBuilder builder{solver, definition.bodyA, definition.bodyB, true};
  builder.set_spring(definition, options.spring);
  return builder.add(definition);
}

bool RigidBodies::contains(Joint joint) const { return state_->solver.contains(joint); }
bool RigidBodies::remove(Joint joint) { return state_->solver.remove_joint(joint); }

void RigidBodies::set_motor(Joint joint, const JointMotor& motor) {
  b2Joint& own = state_->solver.joint(joint);
  const float meter = state_->solver.meter();
  const bool runs = checked_motor(motor).strength > 0;
  const auto set_motor_of = [&](auto& axle) {
    axle.EnableMotor(runs);
    axle.SetMotorSpeed(motor.speed);
    axle.SetMaxMotorTorque(motor.strength / (meter * meter));
  };
  if (own.GetType() == e_revoluteJoint) {
    set_motor_of(static_cast<b2RevoluteJoint&>(own));
  } else if (own.GetType() == e_wheelJoint) {
    set_motor_of(static_cast<b2WheelJoint&>(own));
  } else if (own.GetType() == e_prismaticJoint) {
    auto& slider = static_cast<b2PrismaticJoint&>(own);
    slider.EnableMotor(runs);
    slider.SetMotorSpeed(motor.speed / meter);
    slider.SetMaxMotorForce(motor.strength / meter);
  } else {
    throw Error("only a revolute, prismatic or wheel joint has a motor");
  }
}

void RigidBodies::set_target(Joint joint, Vec2 target) {
  b2Joint& own = state_->solver.joint(joint);
  if (own.GetType() != e_mouseJoint) throw Error("only a joint made by drag() has a target");
  static_cast<b2MouseJoint&>(own).SetTarget(state_->solver.meters(checked("a target", target)));
}

float RigidBodies::travel(Joint joint) const {
  b2Joint& own = state_->solver.joint(joint);
  const float meter = state_->solver.meter();
  switch (own.GetType()) {
    case e_revoluteJoint: return static_cast<b2RevoluteJoint&>(own).GetJointAngle();
    case e_wheelJoint: return static_cast<b2WheelJoint&>(own).GetJointAngle();
    case e_prismaticJoint: return static_cast<b2PrismaticJoint&>(own).GetJointTranslation() * meter;
    case e_distanceJoint: return static_cast<b2DistanceJoint&>(own).GetCurrentLength() * meter;
    default: throw Error("only a distance, revolute, prismatic or wheel joint has a travel");
  }
}

Vec2 RigidBodies::force(Joint joint) const { return state_->solver.load(joint); }

}  // namespace coinop
