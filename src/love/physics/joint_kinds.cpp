// The Lua methods of each kind of joint. Methods that several kinds share are templates, whose parameter `Self` is
// the function that checks Lua's `self`, the first argument, and returns its Box2D joint.
//
// The setters of a frequency, a damping ratio or a length write only to the Joint, and Joint::prepare passes the value
// to Box2D before the next step. A value for which a game may pass math.huge to mean "no limit" is clamped, and any
// other that is out of range raises an error (see units.hpp). A NaN always raises one.
#include <box2d/box2d.h>

#include <utility>

#include "love/physics/joint.hpp"

namespace coinop::love::bodies {
namespace {

// Returns the first argument. check_object() throws unless it is a joint of this kind, and shared() throws if the joint
// has been destroyed.
Joint& self_joint(const Call& call, JointKind joint_kind) {
  return *static_cast<Joint&>(check_object(call.state, 1, Joint::kinds.at(static_cast<std::size_t>(joint_kind))))
              .shared();
}

template <class Box2DObject, JointKind Kind>
Box2DObject& self_box2d_joint(const Call& call) {
  return static_cast<Box2DObject&>(self_joint(call, Kind).get());
}

constexpr auto friction = self_box2d_joint<b2FrictionJoint, JointKind::friction>;
constexpr auto gear = self_box2d_joint<b2GearJoint, JointKind::gear>;
constexpr auto motor = self_box2d_joint<b2MotorJoint, JointKind::motor>;
constexpr auto mouse = self_box2d_joint<b2MouseJoint, JointKind::mouse>;
constexpr auto prismatic = self_box2d_joint<b2PrismaticJoint, JointKind::prismatic>;
constexpr auto pulley = self_box2d_joint<b2PulleyJoint, JointKind::pulley>;
constexpr auto revolute = self_box2d_joint<b2RevoluteJoint, JointKind::revolute>;
constexpr auto weld = self_box2d_joint<b2WeldJoint, JointKind::weld>;
constexpr auto wheel = self_box2d_joint<b2WheelJoint, JointKind::wheel>;

// The cap of a million on both values keeps finite the stiffness and damping that Joint::prepare computes from them.
template <JointKind Kind>
Functions spring_methods() {
  constexpr bool is_wheel = Kind == JointKind::wheel;
  return {
      {is_wheel ? "getSpringFrequency" : "getFrequency", [](Call& call) { return self_joint(call, Kind).frequency; }},
      {is_wheel ? "setSpringFrequency" : "setFrequency",
       [](Call& call) {
         Joint& joint = self_joint(call, Kind);
         // A mouse joint pulls only through its spring, so a frequency within rounding error of 0 is refused.
         if (Kind == JointKind::mouse && call.float32(2) <= 2 * b2_epsilon) {
           throw Error("MouseJoint frequency must be a positive number.");
         }
         joint.frequency = clamped_amount("a frequency", call.float32(2), 1e6F);
       }},
      {is_wheel ? "getSpringDampingRatio" : "getDampingRatio",
       [](Call& call) { return self_joint(call, Kind).damping_ratio; }},
      {is_wheel ? "setSpringDampingRatio" : "setDampingRatio",
       [](Call& call) {
         self_joint(call, Kind).damping_ratio = clamped_amount("a damping ratio", call.float32(2), 1e6F);
       }},
  };
}

template <auto Self>
Functions force_methods() {
  return {
      {"getMaxForce", [](Call& call, const Units& units) { return units.pixels(Self(call).GetMaxForce()); }},
      {"setMaxForce",
       [](Call& call, const Units& units) { Self(call).SetMaxForce(units.force_limit(call.float32(2))); }},
  };
}

// A torque is a force times a length, and a force has a length in its unit too, so a torque is scaled by the meter
// twice.
template <auto Self>
Functions torque_methods() {
  return {
      {"getMaxTorque", [](Call& call, const Units& units) { return units.square_pixels(Self(call).GetMaxTorque()); }},
      {"setMaxTorque",
       [](Call& call, const Units& units) { Self(call).SetMaxTorque(units.torque_limit(call.float32(2))); }},
  };
}

// Returns the factor that converts a motor's speed or a limit from Box2D's units to the game's. A prismatic joint
// slides, so its factor is the pixels in a metre. The other joints turn, and both sides use radians.
template <auto Self>
float unit_of(const Call& call) {
  return std::same_as<decltype(Self(call)), b2PrismaticJoint&> ? call.game.module<Units>().meter() : 1;
}

// These methods control the motor that is built into a prismatic, revolute or wheel joint. A MotorJoint is unrelated.
template <auto Self>
Functions motor_speed_methods() {
  return {
      {"isMotorEnabled", [](Call& call) { return Self(call).IsMotorEnabled(); }},
      {"setMotorEnabled", [](Call& call) { Self(call).EnableMotor(call.boolean(2)); }},
      {"getMotorSpeed", [](Call& call) { return Self(call).GetMotorSpeed() * unit_of<Self>(call); }},
      {"setMotorSpeed",
       [](Call& call) { Self(call).SetMotorSpeed(checked("a motor's speed", call.float32(2)) / unit_of<Self>(call)); }},
  };
}

template <auto Self>
Functions motor_torque_methods() {
  return {
      // The argument is 1 / dt, by which Box2D turns the last step's impulse into a torque.
      {"getMotorTorque",
       [](Call& call, const Units& units) { return units.square_pixels(Self(call).GetMotorTorque(call.float32(2))); }},
      {"getMaxMotorTorque",
       [](Call& call, const Units& units) { return units.square_pixels(Self(call).GetMaxMotorTorque()); }},
      {"setMaxMotorTorque",
       [](Call& call, const Units& units) { Self(call).SetMaxMotorTorque(units.torque_limit(call.float32(2))); }},
  };
}

template <auto Self>
Functions translation_methods() {
  return {
      {"getJointTranslation",
       [](Call& call, const Units& units) { return units.pixels(Self(call).GetJointTranslation()); }},
      {"getAxis",
       [](Call& call) {
         const b2Vec2 axis = Self(call).GetBodyA()->GetWorldVector(Self(call).GetLocalAxisA());
         return Vec2{axis.x, axis.y};
       }},
  };
}

template <auto Self>
float limit(const Call& call, int index) {
  return checked("a limit", std::clamp(call.float32(index), -max_magnitude, max_magnitude)) / unit_of<Self>(call);
}

void set_limits(auto& box2d, float lower, float upper) {
  if (lower > upper) throw Error("A joint's lower limit must not be above its upper limit.");
  box2d.SetLimits(lower, upper);
}

template <auto Self>
Functions limit_methods() {
  constexpr auto are_enabled = [](Call& call) { return Self(call).IsLimitEnabled(); };
  return {
      {"areLimitsEnabled", are_enabled},
      {"hasLimitsEnabled", are_enabled},
      {"setLimitsEnabled", [](Call& call) { Self(call).EnableLimit(call.boolean(2)); }},
      {"getLowerLimit", [](Call& call) { return Self(call).GetLowerLimit() * unit_of<Self>(call); }},
      {"getUpperLimit", [](Call& call) { return Self(call).GetUpperLimit() * unit_of<Self>(call); }},
      {"getLimits",
       [](Call& call) { return Vec2{Self(call).GetLowerLimit(), Self(call).GetUpperLimit()} * unit_of<Self>(call); }},
      {"setLowerLimit", [](Call& call) { set_limits(Self(call), limit<Self>(call, 2), Self(call).GetUpperLimit()); }},
      {"setUpperLimit", [](Call& call) { set_limits(Self(call), Self(call).GetLowerLimit(), limit<Self>(call, 2)); }},
      {"setLimits", [](Call& call) { set_limits(Self(call), limit<Self>(call, 2), limit<Self>(call, 3)); }},
      // This is not a limit, but both kinds of joint that have limits also have a reference angle.
      {"getReferenceAngle", [](Call& call) { return Self(call).GetReferenceAngle(); }},
  };
}

// A distance joint's length must be in range, and a rope's is a limit, which is clamped.
template <JointKind Kind>
Functions length_methods() {
  constexpr bool is_rope = Kind == JointKind::rope;
  return {
      {is_rope ? "getMaxLength" : "getLength",
       [](Call& call, const Units& units) { return units.pixels(self_joint(call, Kind).length); }},
      {is_rope ? "setMaxLength" : "setLength",
       [](Call& call, const Units& units) {
         self_joint(call, Kind).length = is_rope ? units.rope_length(call.float32(2)) : units.length(call.float32(2));
       }},
  };
}

Functions distance_methods() {
  return joined({spring_methods<JointKind::distance>(), length_methods<JointKind::distance>()});
}

Functions friction_methods() { return joined({force_methods<friction>(), torque_methods<friction>()}); }

Functions gear_methods() {
  return {
      {"getJoints", [](Call& call) { return self_joint(call, JointKind::gear).geared; }},
      {"getRatio", [](Call& call) { return gear(call).GetRatio(); }},
      {"setRatio", [](Call& call) { gear(call).SetRatio(checked("a gear's ratio", call.float32(2), max_gear_ratio)); }},
  };
}

Functions motor_joint_methods() {
  return joined({
      force_methods<motor>(),
      torque_methods<motor>(),
      {{"getLinearOffset", [](Call& call, const Units& units) { return units.pixels(motor(call).GetLinearOffset()); }},
       {"setLinearOffset",
        [](Call& call, const Units& units) { motor(call).SetLinearOffset(units.point(call.point(2))); }},
       {"getAngularOffset", [](Call& call) { return motor(call).GetAngularOffset(); }},
       {"setAngularOffset", [](Call& call) { motor(call).SetAngularOffset(checked("an angle", call.float32(2))); }},
       {"getCorrectionFactor", [](Call& call) { return motor(call).GetCorrectionFactor(); }},
       {"setCorrectionFactor",
        [](Call& call) { motor(call).SetCorrectionFactor(checked("a correction factor", call.float32(2), 0, 1)); }}},
  });
}

Functions mouse_methods() {
  return joined({
      spring_methods<JointKind::mouse>(),
      force_methods<mouse>(),
      {{"getTarget", [](Call& call, const Units& units) { return units.pixels(mouse(call).GetTarget()); }},
       {"setTarget",
        [](Call& call, const Units& units) {
          mouse(call).SetTarget(units.point(call.point(2)));
          mouse(call).GetBodyB()->SetAwake(true);
        }}},
  });
}

Functions prismatic_methods() {
  return joined({
      motor_speed_methods<prismatic>(),
      translation_methods<prismatic>(),
      limit_methods<prismatic>(),
      {{"getJointSpeed", [](Call& call, const Units& units) { return units.pixels(prismatic(call).GetJointSpeed()); }},
       // The argument is 1 / dt, as for getMotorTorque.
       {"getMotorForce",
        [](Call& call, const Units& units) { return units.pixels(prismatic(call).GetMotorForce(call.float32(2))); }},
       {"getMaxMotorForce",
        [](Call& call, const Units& units) { return units.pixels(prismatic(call).GetMaxMotorForce()); }},
       {"setMaxMotorForce",
        [](Call& call, const Units& units) { prismatic(call).SetMaxMotorForce(units.force_limit(call.float32(2))); }}},
  });
}

Functions pulley_methods() {
  return {
      {"getGroundAnchors",
       [](Call& call, const Units& units) {
         return std::pair(units.pixels(pulley(call).GetGroundAnchorA()), units.pixels(pulley(call).GetGroundAnchorB()));
       }},
      {"getLengthA", [](Call& call, const Units& units) { return units.pixels(pulley(call).GetLengthA()); }},
      {"getLengthB", [](Call& call, const Units& units) { return units.pixels(pulley(call).GetLengthB()); }},
      {"getRatio", [](Call& call) { return pulley(call).GetRatio(); }},
  };
}

Functions revolute_methods() {
  return joined({
      motor_speed_methods<revolute>(),
      motor_torque_methods<revolute>(),
      limit_methods<revolute>(),
      {{"getJointAngle", [](Call& call) { return revolute(call).GetJointAngle(); }},
       {"getJointSpeed", [](Call& call) { return revolute(call).GetJointSpeed(); }}},
  });
}

Functions weld_methods() {
  return joined({spring_methods<JointKind::weld>(),
                 {{"getReferenceAngle", [](Call& call) { return weld(call).GetReferenceAngle(); }}}});
}

Functions wheel_methods() {
  return joined({
      spring_methods<JointKind::wheel>(),
      motor_speed_methods<wheel>(),
      motor_torque_methods<wheel>(),
      translation_methods<wheel>(),
      // LÖVE scales this as a length, though it is in radians.
      {{"getJointSpeed",
        [](Call& call, const Units& units) { return units.pixels(wheel(call).GetJointAngularSpeed()); }}},
  });
}

}  // namespace

// The entries must be in JointKind's order. Each has a name, its base type (`kind`, which is "Joint") and its methods.
const std::array<Type, 11> Joint::kinds{{
    {"DistanceJoint", &kind, distance_methods},
    {"FrictionJoint", &kind, friction_methods},
    {"GearJoint", &kind, gear_methods},
    {"MotorJoint", &kind, motor_joint_methods},
    {"MouseJoint", &kind, mouse_methods},
    {"PrismaticJoint", &kind, prismatic_methods},
    {"PulleyJoint", &kind, pulley_methods},
    {"RevoluteJoint", &kind, revolute_methods},
    {"RopeJoint", &kind, length_methods<JointKind::rope>},
    {"WeldJoint", &kind, weld_methods},
    {"WheelJoint", &kind, wheel_methods},
}};

}  // namespace coinop::love::bodies
