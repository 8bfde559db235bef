// LÖVE's Joint, of any kind. LÖVE 11 uses Box2D 2.3, in which a spring has a frequency and a damping ratio, and a rope
// is a joint of its own. Box2D 2.4 has a stiffness instead, and a distance joint with limits. So the Joint keeps LÖVE's
// values, and prepare() translates them before each step.
#pragma once

#include <box2d/b2_joint.h>

#include <array>
#include <memory>

#include "love/physics/member.hpp"

namespace coinop::love::bodies {

enum class JointKind : std::uint8_t {
  distance,
  friction,
  gear,
  motor,
  mouse,
  prismatic,
  pulley,
  revolute,
  rope,
  weld,
  wheel
};
constexpr EnumNames names_of(JointKind /*value*/) {
  return {"joint type", "distance friction gear motor mouse prismatic pulley revolute rope weld wheel"};
}

inline constexpr float max_gear_ratio = 1e4F;

class Joint final : public Member<Joint, b2Joint> {
 public:
  static const Type kind;
  static const std::array<Type, 11> kinds;  // by JointKind
  static constexpr const char* noun = "joint";

  explicit Joint(JointKind joint_kind) : joint_kind(joint_kind) {}
  const Type& type() const override { return kinds.at(static_cast<std::size_t>(joint_kind)); }

  // Call this before each step. It destroys a gear joint whose own joints have become unusable.
  void prepare(float dt);
  void destroy();

  const JointKind joint_kind;
  // prepare() computes the stiffness from these two and the bodies' current masses.
  float frequency = 0;
  float damping_ratio = 0;
  float length = 0;                              // of a distance joint or a rope, in metres
  std::array<std::shared_ptr<Joint>, 2> geared;  // the two joints that a gear joint links
  bool was_solved = false;  // until a step has solved it, its reaction force and torque are reported as 0
};

Functions joint_functions();

}  // namespace coinop::love::bodies
