// LÖVE's Body. Box2D aborts when some combinations of fixtures give an invalid mass, so it is told that every fixture
// has a density of 0. Each Fixture keeps its real density, and the mass is computed here.
#pragma once

#include <box2d/b2_body.h>

#include "love/physics/member.hpp"

namespace coinop::love::bodies {

class Body final : public Member<Body, b2Body> {
 public:
  static const Type kind;
  static constexpr const char* noun = "body";
  const Type& type() const override { return kind; }

  // Returns the b2Body, and throws if its world is in a step.
  b2Body& unlocked() const;
  // Computes the mass from the fixtures.
  void reset_mass() const;
  // The inertia in `data` is about the body's origin. Throws if the inertia about the centre of mass would not be
  // positive.
  void set_mass(const b2MassData& data) const;
  void destroy();

  bool is_awake_if_static = true;  // Box2D 2.4 keeps no such flag for a static body
};

Functions body_functions();

}  // namespace coinop::love::bodies
