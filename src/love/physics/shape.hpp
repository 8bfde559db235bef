// A Shape of any kind. It is in metres, as they were when it was made.
#pragma once

#include <box2d/b2_shape.h>

#include <memory>
#include <span>

#include "love/physics/fixture.hpp"
#include "physics/contact_registry.hpp"

namespace coinop::love::bodies {

using physics::no_vertex;
using physics::TwoSidedChain;
using physics::TwoSidedEdge;

class Shape final : public Object {
 public:
  static const Type kind;
  static const std::array<Type, b2Shape::e_typeCount> kinds;  // by Box2D's type

  // It copies `form`. If that is a fixture's, changes reach the fixture too.
  explicit Shape(const b2Shape& form, std::weak_ptr<Fixture> fixture = {});
  const Type& type() const override { return kinds.at(form_->GetType()); }

  const b2Shape& form() const { return *form_; }
  template <class Form>
  const Form& as() const {
    return static_cast<const Form&>(*form_);
  }
  template <class Form, class Value>
  void set(Value Form::* field, Value value) {
    static_cast<Form&>(*form_).*field = value;
    const auto fixture = fixture_.lock();
    if (fixture && !fixture->is_destroyed()) static_cast<Form&>(*fixture->live().GetShape()).*field = value;
  }

 private:
  std::unique_ptr<b2Shape> form_;
  std::weak_ptr<Fixture> fixture_;
};

std::string_view type_name(const b2Shape& shape);
// Throws if it cannot be.
b2MassData mass_of(const b2Shape& shape, float density);
// Throws if two neighbours in a chain are too close.
void check_links(std::span<const b2Vec2> points);
// An optional argument that counts from 1, as an index from 0.
int child_at(const Call& call, int index, const b2Shape& shape);
// The ray is arguments 2 to 6.
Results cast_at(const Call& call, const b2Shape& shape, const b2Transform& place, int child_index);

Functions shape_functions();
// The top left and bottom right, in pixels, of a box that Box2D has put around the shape.
std::pair<Vec2, Vec2> corners_of(const b2AABB& box, const b2Shape& shape, const Units& units);

}  // namespace coinop::love::bodies
