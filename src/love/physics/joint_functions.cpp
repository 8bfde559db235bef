// The love.physics functions that create joints.
#include <box2d/box2d.h>

#include "love/physics/body.hpp"
#include "love/physics/joint.hpp"

namespace coinop::love::bodies {
namespace {

using JointPointer = std::shared_ptr<Joint>;

JointPointer add_joint(World& world, JointKind joint_kind, b2JointDef& definition, bool collides) {
  b2World& box = world.idle();
  if (definition.bodyA == definition.bodyB) throw Error("A body cannot be joined to itself.");
  if (definition.bodyA->GetWorld() != definition.bodyB->GetWorld()) throw Error("Joined bodies must be in one World.");
  definition.collideConnected = collides;
  auto joint = std::make_shared<Joint>(joint_kind);
  joint->attach(world, *box.CreateJoint(&definition));
  return joint;
}

// Reads the anchors that follow the two bodies: one for each if there are at least `count_for_two` arguments, and
// otherwise one for both.
struct Anchors {
  Anchors(const Call& call, const Units& units, int count_for_two)
      : next(call.count() >= count_for_two ? 7 : 5),
        first(units.point(call.point(3))),
        second(units.point({call.float32(next - 2), call.float32(next - 1)})) {}

  int next;  // the index of the argument after the anchors
  b2Vec2 first;
  b2Vec2 second;
};

b2Vec2 axis_at(const Call& call, int index) {
  const Vec2 axis = checked("a joint's axis", call.point(index));
  return {axis.x, axis.y};
}

JointPointer new_distance_joint(Call& call, const Units& units, const Body& a, const Body& b, Vec2 first, Vec2 second) {
  b2DistanceJointDef definition;
  definition.Initialize(&a.get(), &b.get(), units.point(first), units.point(second));
  JointPointer joint = add_joint(a.world(), JointKind::distance, definition, call.boolean(7, false));
  joint->length = b2Distance(units.point(first), units.point(second));
  return joint;
}

JointPointer new_rope_joint(Call& call, const Units& units, const Body& a, const Body& b, Vec2 first, Vec2 second,
                            float high) {
  b2DistanceJointDef definition;
  definition.Initialize(&a.get(), &b.get(), units.point(first), units.point(second));
  definition.minLength = 0;
  definition.maxLength = units.rope_length(high);
  JointPointer joint = add_joint(a.world(), JointKind::rope, definition, call.boolean(8, false));
  joint->length = definition.maxLength;
  return joint;
}

template <class Definition, JointKind Kind>
JointPointer new_pinned_joint(Call& call, const Units& units, const Body& a, const Body& b) {
  const Anchors anchors(call, units, 6);
  Definition definition;
  definition.Initialize(&a.get(), &b.get(), anchors.first);
  definition.localAnchorB = b.get().GetLocalPoint(anchors.second);
  if constexpr (Kind != JointKind::friction) {
    if (call.has(8)) definition.referenceAngle = checked("an angle", call.float32(8));
  }
  return add_joint(a.world(), Kind, definition, call.boolean(anchors.next, false));
}

JointPointer new_prismatic_joint(Call& call, const Units& units, const Body& a, const Body& b) {
  const Anchors anchors(call, units, 8);
  b2PrismaticJointDef definition;
  definition.Initialize(&a.get(), &b.get(), anchors.first, axis_at(call, anchors.next));
  definition.localAnchorB = b.get().GetLocalPoint(anchors.second);
  definition.enableLimit = true;
  definition.upperTranslation = 100;
  if (call.has(10)) definition.referenceAngle = checked("an angle", call.float32(10));
  return add_joint(a.world(), JointKind::prismatic, definition, call.boolean(anchors.next + 2, false));
}

JointPointer new_wheel_joint(Call& call, const Units& units, const Body& a, const Body& b) {
  const Anchors anchors(call, units, 8);
  b2WheelJointDef definition;
  definition.Initialize(&a.get(), &b.get(), anchors.first, axis_at(call, anchors.next));
  definition.localAnchorB = b.get().GetLocalPoint(anchors.second);
  JointPointer joint = add_joint(a.world(), JointKind::wheel, definition, call.boolean(anchors.next + 2, false));
  joint->frequency = 2;
  joint->damping_ratio = 0.7F;
  return joint;
}

JointPointer new_pulley_joint(Call& call, const Units& units, const Body& a, const Body& b, Vec2 first_wheel,
                              Vec2 second_wheel, Vec2 first, Vec2 second) {
  b2PulleyJointDef definition;
  definition.Initialize(&a.get(), &b.get(), units.point(first_wheel), units.point(second_wheel), units.point(first),
                        units.point(second), checked("a pulley's ratio", call.float32(11, 1), 1e-3F, 1000));
  return add_joint(a.world(), JointKind::pulley, definition, call.boolean(12, true));
}

JointPointer new_motor_joint(Call& call, const Body& a, const Body& b) {
  b2MotorJointDef definition;
  definition.Initialize(&a.get(), &b.get());
  definition.correctionFactor = clamped_amount("a correction factor", call.float32(3, 0.3F), 1000);
  return add_joint(a.world(), JointKind::motor, definition, call.has(3) && call.boolean(4, false));
}

JointPointer new_mouse_joint(const Units& units, const Body& body, Vec2 target) {
  if (body.get().GetType() == b2_kinematicBody) throw Error("Cannot attach a MouseJoint to a kinematic body");
  b2MouseJointDef definition;
  definition.bodyA = &body.world().ground();
  definition.bodyB = &body.get();
  definition.target = units.point(target);
  definition.maxForce = 1000 * body.get().GetMass();
  JointPointer joint = add_joint(body.world(), JointKind::mouse, definition, false);
  joint->frequency = 5;
  joint->damping_ratio = 0.7F;
  return joint;
}

b2Joint* gear_side(const Joint& joint) {
  b2Joint& box2d = joint.get();
  if (joint.joint_kind != JointKind::revolute && joint.joint_kind != JointKind::prismatic) {
    throw Error("A gear joins only revolute and prismatic joints.");
  }
  if (box2d.GetBodyB()->GetType() != b2_dynamicBody) throw Error("The second body of a geared joint must be dynamic.");
  return &box2d;
}

JointPointer new_gear_joint(Call& call, const Joint& first, const Joint& second) {
  b2GearJointDef definition;
  definition.joint1 = gear_side(first);
  definition.joint2 = gear_side(second);
  definition.bodyA = definition.joint1->GetBodyB();
  definition.bodyB = definition.joint2->GetBodyB();
  definition.ratio = checked("a gear's ratio", call.float32(3, 1), max_gear_ratio);
  JointPointer joint = add_joint(first.world(), JointKind::gear, definition, call.boolean(4, false));
  joint->geared = {first.shared(), second.shared()};
  return joint;
}

}  // namespace

Functions joint_functions() {
  return {
      {"newDistanceJoint", new_distance_joint},
      {"newFrictionJoint", new_pinned_joint<b2FrictionJointDef, JointKind::friction>},
      {"newGearJoint", new_gear_joint},
      {"newMotorJoint", new_motor_joint},
      {"newMouseJoint", new_mouse_joint},
      {"newPrismaticJoint", new_prismatic_joint},
      {"newPulleyJoint", new_pulley_joint},
      {"newRevoluteJoint", new_pinned_joint<b2RevoluteJointDef, JointKind::revolute>},
      {"newRopeJoint", new_rope_joint},
      {"newWeldJoint", new_pinned_joint<b2WeldJointDef, JointKind::weld>},
      {"newWheelJoint", new_wheel_joint},
  };
}

}  // namespace coinop::love::bodies
