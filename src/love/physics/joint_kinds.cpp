// The Lua methods of each kind of joint. Methods that several kinds share are templates, whose parameter `Own` is the
// function that checks the first argument and returns its Box2D joint.
#include <box2d/box2d.h>

#include <utility>

#include "love/physics/joint.hpp"

namespace coinop::love::bodies {
namespace {

// Returns the first argument, which must be a joint of this kind that has not been destroyed.
Joint& own_joint(const Call& call, JointKind joint_kind) {
  return *static_cast<Joint&>(check_object(call.state, 1, Joint::kinds.at(static_cast<std::size_t>(joint_kind))))
              .shared();
}

template <class Box2DObject, JointKind Kind>
Box2DObject& own_box2d_joint(const Call& call) {
  return static_cast<Box2DObject&>(own_joint(call, Kind).get());
}

constexpr auto friction = own_box2d_joint<b2FrictionJoint, JointKind::friction>;
constexpr auto gear = own_box2d_joint<b2GearJoint, JointKind::gear>;
constexpr auto motor = own_box2d_joint<b2MotorJoint, JointKind::motor>;
constexpr auto mouse = own_box2d_joint<b2MouseJoint, JointKind::mouse>;
constexpr auto prismatic = own_box2d_joint<b2PrismaticJoint, JointKind::prismatic>;
constexpr auto pulley = own_box2d_joint<b2PulleyJoint, JointKind::pulley>;
constexpr auto revolute = own_box2d_joint<b2RevoluteJoint, JointKind::revolute>;
constexpr auto weld = own_box2d_joint<b2WeldJoint, JointKind::weld>;
constexpr auto wheel = own_box2d_joint<b2WheelJoint, JointKind::wheel>;

template <JointKind Kind>
Functions spring_methods() {
  constexpr bool is_wheel = Kind == JointKind::wheel;
  return {
      {is_wheel ? "getSpringFrequency" : "getFrequency", [](Call& call) { return own_joint(call, Kind).frequency; }},
      {is_wheel ? "setSpringFrequency" : "setFrequency",
       [](Call& call) {
         Joint& joint = own_joint(call, Kind);
         if (Kind == JointKind::mouse && call.float32(2) <= 2 * b2_epsilon) {
           throw Error("MouseJoint frequency must be a positive number.");
         }
         joint.frequency = clamped_amount("a frequency", call.float32(2), 1e6F);
       }},
      {is_wheel ? "getSpringDampingRatio" : "getDampingRatio",
       [](Call& call) { return own_joint(call, Kind).damping_ratio; }},
      {is_wheel ? "setSpringDampingRatio" : "setDampingRatio",
       [](Call& call) {
         own_joint(call, Kind).damping_ratio = clamped_amount("a damping ratio", call.float32(2), 1e6F);
       }},
  };
}

template <auto Own>
Functions force_methods() {
  return {
      {"getMaxForce", [](Call& call, const Units& units) { return units.pixels(Own(call).GetMaxForce()); }},
      {"setMaxForce",
       [](Call& call, const Units& units) { Own(call).SetMaxForce(units.force_limit(call.float32(2))); }},
  };
}

template <auto Own>
Functions torque_methods() {
  return {
      {"getMaxTorque", [](Call& call, const Units& units) { return units.square_pixels(Own(call).GetMaxTorque()); }},
      {"setMaxTorque",
       [](Call& call, const Units& units) { Own(call).SetMaxTorque(units.torque_limit(call.float32(2))); }},
  };
}

// Returns the game's units in one of Box2D's: pixels in a metre for a prismatic joint, and 1 for a joint that uses
// angles.
template <auto Own>
float unit_of(const Call& call) {
  return std::same_as<decltype(Own(call)), b2PrismaticJoint&> ? call.game.module<Units>().meter() : 1;
}

template <auto Own>
Functions shared_motor_methods() {
  return {
      {"isMotorEnabled", [](Call& call) { return Own(call).IsMotorEnabled(); }},
      {"setMotorEnabled", [](Call& call) { Own(call).EnableMotor(call.boolean(2)); }},
      {"getMotorSpeed", [](Call& call) { return Own(call).GetMotorSpeed() * unit_of<Own>(call); }},
      {"setMotorSpeed",
       [](Call& call) { Own(call).SetMotorSpeed(checked("a motor's speed", call.float32(2)) / unit_of<Own>(call)); }},
  };
}

template <auto Own>
Functions motor_torque_methods() {
  return {
      {"getMotorTorque",
       [](Call& call, const Units& units) { return units.square_pixels(Own(call).GetMotorTorque(call.float32(2))); }},
      {"getMaxMotorTorque",
       [](Call& call, const Units& units) { return units.square_pixels(Own(call).GetMaxMotorTorque()); }},
      {"setMaxMotorTorque",
       [](Call& call, const Units& units) { Own(call).SetMaxMotorTorque(units.torque_limit(call.float32(2))); }},
  };
}

template <auto Own>
Functions translation_methods() {
  return {
      {"getJointTranslation",
       [](Call& call, const Units& units) { return units.pixels(Own(call).GetJointTranslation()); }},
      {"getAxis",
       [](Call& call) {
         const b2Vec2 axis = Own(call).GetBodyA()->GetWorldVector(Own(call).GetLocalAxisA());
         return Vec2{axis.x, axis.y};
       }},
  };
}

template <auto Own>
float limit_at(const Call& call, int index) {
  return checked("a limit", std::clamp(call.float32(index), -max_magnitude, max_magnitude)) / unit_of<Own>(call);
}

void set_limits(auto& box2d, float lower, float upper) {
  if (lower > upper) throw Error("A joint's lower limit must not be above its upper limit.");
  box2d.SetLimits(lower, upper);
}

template <auto Own>
Functions limit_methods() {
  constexpr auto are_enabled = [](Call& call) { return Own(call).IsLimitEnabled(); };
  return {
      {"areLimitsEnabled", are_enabled},
      {"hasLimitsEnabled", are_enabled},
      {"setLimitsEnabled", [](Call& call) { Own(call).EnableLimit(call.boolean(2)); }},
      {"getLowerLimit", [](Call& call) { return Own(call).GetLowerLimit() * unit_of<Own>(call); }},
      {"getUpperLimit", [](Call& call) { return Own(call).GetUpperLimit() * unit_of<Own>(call); }},
      {"getLimits",
       [](Call& call) { return Vec2{Own(call).GetLowerLimit(), Own(call).GetUpperLimit()} * unit_of<Own>(call); }},
      {"setLowerLimit", [](Call& call) { set_limits(Own(call), limit_at<Own>(call, 2), Own(call).GetUpperLimit()); }},
      {"setUpperLimit", [](Call& call) { set_limits(Own(call), Own(call).GetLowerLimit(), limit_at<Own>(call, 2)); }},
      {"setLimits", [](Call& call) { set_limits(Own(call), limit_at<Own>(call, 2), limit_at<Own>(call, 3)); }},
      {"getReferenceAngle", [](Call& call) { return Own(call).GetReferenceAngle(); }},
  };
}

Functions distance_methods() {
  return joined({
      spring_methods<JointKind::distance>(),
      {{"getLength",
        [](Call& call, const Units& units) { return units.pixels(own_joint(call, JointKind::distance).length); }},
       {"setLength",
        [](Call& call, const Units& units) {
          own_joint(call, JointKind::distance).length = units.length(call.float32(2));
        }}},
  });
}

Functions friction_methods() { return joined({force_methods<friction>(), torque_methods<friction>()}); }

Functions gear_methods() {
  return {
      {"getJoints", [](Call& call) { return own_joint(call, JointKind::gear).geared; }},
      {"getRatio", [](Call& call) { return gear(call).GetRatio(); }},
      {"setRatio", [](Call& call) { gear(call).SetRatio(checked("a gear's ratio", call.float32(2), max_gear_ratio)); }},
  };
}

Functions motor_methods() {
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
      shared_motor_methods<prismatic>(),
      translation_methods<prismatic>(),
      limit_methods<prismatic>(),
      {{"getJointSpeed", [](Call& call, const Units& units) { return units.pixels(prismatic(call).GetJointSpeed()); }},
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
      shared_motor_methods<revolute>(),
      motor_torque_methods<revolute>(),
      limit_methods<revolute>(),
      {{"getJointAngle", [](Call& call) { return revolute(call).GetJointAngle(); }},
       {"getJointSpeed", [](Call& call) { return revolute(call).GetJointSpeed(); }}},
  });
}

Functions rope_methods() {
  return {
      {"getMaxLength",
       [](Call& call, const Units& units) { return units.pixels(own_joint(call, JointKind::rope).length); }},
      {"setMaxLength",
       [](Call& call, const Units& units) {
         own_joint(call, JointKind::rope).length =
             units.meters(clamped_amount("a rope's length", call.float32(2), max_magnitude));
       }},
  };
}

Functions weld_methods() {
  return joined({spring_methods<JointKind::weld>(),
                 {{"getReferenceAngle", [](Call& call) { return weld(call).GetReferenceAngle(); }}}});
}

Functions wheel_methods() {
  return joined({
      spring_methods<JointKind::wheel>(),
      shared_motor_methods<wheel>(),
      motor_torque_methods<wheel>(),
      translation_methods<wheel>(),
      // LÖVE scales this as a length, though it is in radians.
      {{"getJointSpeed",
        [](Call& call, const Units& units) { return units.pixels(wheel(call).GetJointAngularSpeed()); }}},
  });
}

}  // namespace

const std::array<Type, 11> Joint::kinds{{
    {"DistanceJoint", &kind, distance_methods},
    {"FrictionJoint", &kind, friction_methods},
    {"GearJoint", &kind, gear_methods},
    {"MotorJoint", &kind, motor_methods},
    {"MouseJoint", &kind, mouse_methods},
    {"PrismaticJoint", &kind, prismatic_methods},
    {"PulleyJoint", &kind, pulley_methods},
    {"RevoluteJoint", &kind, revolute_methods},
    {"RopeJoint", &kind, rope_methods},
    {"WeldJoint", &kind, weld_methods},
    {"WheelJoint", &kind, wheel_methods},
}};

}  // namespace coinop::love::bodies
