/// @file
/// The joints that connect rigid bodies, to pass to RigidBodies::join. Anchors and axes are in world coordinates, at
/// the moment when the joint is made. Lengths are in pixels, and angles in radians. See docs/physics.md.
#pragma once

#include <optional>
#include <variant>

#include "coinop/math.hpp"
#include "coinop/pool.hpp"

namespace coinop {

/// A handle to a joint in a physics world. Removing either of its bodies removes the joint.
using Joint = Handle<struct JointTag>;

/// The range in which a joint may move: radians for a RevoluteJoint, and otherwise pixels.
struct JointLimits {
  float low = 0;   ///< The lower limit.
  float high = 0;  ///< The upper limit, which must be at least `low`.
};

/// A motor that drives a joint at a steady speed.
struct JointMotor {
  float speed = 0;     ///< The speed to reach, in radians a second, or pixels a second for a PrismaticJoint.
  float strength = 0;  ///< The greatest torque or force to use, in kilograms, pixels and seconds. 0 turns it off.
};

/// The softness of a joint.
struct JointSpring {
  float frequency = 0;   ///< The oscillations a second, up to 1,000. 0 makes the joint rigid.
  float damping = 0.7F;  ///< The damping ratio. At 1, the spring settles without oscillating.
};

/// Keeps two points a distance apart, like a rod. With a `spring` it is a spring. With `limits` and no spring it is a
/// rope, which is slack between those lengths.
struct DistanceJoint {
  Vec2 first_anchor{};                  ///< Where it attaches to the first body.
  Vec2 second_anchor{};                 ///< Where it attaches to the second body.
  std::optional<float> length{};        ///< The length at rest; by default, the distance between the anchors.
  std::optional<JointLimits> limits{};  ///< The shortest and longest lengths, which cannot be negative.
  JointSpring spring{};                 ///< The pull towards `length`; rigid by default.
};

/// A hinge, about which two bodies rotate.
struct RevoluteJoint {
  Vec2 anchor{};                        ///< The pivot.
  std::optional<JointLimits> limits{};  ///< How far the second body may turn relative to the first, from its start.
  JointMotor motor{};                   ///< Turns the second body relative to the first; off by default.
};

/// A slider: the second body moves along an axis of the first, and cannot rotate relative to it.
struct PrismaticJoint {
  Vec2 anchor{};                        ///< The point at which the bodies are joined.
  Vec2 axis{1, 0};                      ///< The direction of sliding, of any length but 0.
  std::optional<JointLimits> limits{};  ///< How far the second body may slide along the axis, from its start.
  JointMotor motor{};                   ///< Drives the second body along the axis; off by default.
};

/// Glues two bodies together.
struct WeldJoint {
  Vec2 anchor{};         ///< The point at which the bodies are joined.
  JointSpring spring{};  ///< Lets the weld bend about the anchor; rigid by default.
};

/// A wheel on a suspension: the second body turns freely, and moves on a spring along an axis of the first.
struct WheelJoint {
  Vec2 anchor{};                       ///< The axle, which is usually the wheel's centre.
  Vec2 axis{0, 1};                     ///< The direction of the suspension, of any length but 0.
  JointSpring spring{.frequency = 4};  ///< The suspension. A frequency of 0 locks it.
  JointMotor motor{};                  ///< Turns the wheel; off by default.
};

/// One rope that runs from the first anchor, over two fixed wheels, to the second anchor.
struct PulleyJoint {
  Vec2 first_anchor{};   ///< Where the rope attaches to the first body.
  Vec2 second_anchor{};  ///< Where the rope attaches to the second body.
  Vec2 first_wheel{};    ///< The fixed point from which the first body hangs.
  Vec2 second_wheel{};   ///< The fixed point from which the second body hangs.
  float ratio = 1;       ///< How far the first side moves when the second moves by 1, from 0.01 to 100.
};

/// Any one kind of joint, with its options.
using JointOptions = std::variant<DistanceJoint, RevoluteJoint, PrismaticJoint, WeldJoint, WheelJoint, PulleyJoint>;

/// The options of RigidBodies::drag, which pulls one point of a body towards a target, as a mouse does.
struct DragOptions {
  float acceleration = 30000;          ///< The greatest acceleration of the body, in pixels a second squared.
  JointSpring spring{.frequency = 5};  ///< The softness of the pull. Its frequency must be at least 0.01.
};

}  // namespace coinop
