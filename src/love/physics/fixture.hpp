// LÖVE's Fixture: a copy of a shape that is attached to a body. Its density is kept here, not in Box2D (see body.hpp).
#pragma once

#include <box2d/b2_fixture.h>

#include "love/physics/member.hpp"

namespace coinop::love::bodies {

class Shape;

class Fixture final : public Member<Fixture, b2Fixture> {
 public:
  static const Type kind;
  static constexpr const char* noun = "fixture";
  const Type& type() const override { return kind; }

  std::shared_ptr<Shape> shape();
  void set_sensor(bool sensor) const;
  void destroy();

  float density = 0;

 private:
  std::shared_ptr<Shape> shape_;  // made when first asked for
};

Functions fixture_functions();

}  // namespace coinop::love::bodies
