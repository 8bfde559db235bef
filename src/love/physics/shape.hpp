// LÖVE's Shape, of any kind. It is stored in metres, converted with the meter that was in force when it was created.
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

  // Copies `geometry`. If the shape belongs to a fixture, set() changes the fixture's shape too.
  explicit Shape(const b2Shape& geometry, std::weak_ptr<Fixture> fixture = {});
  const Type& type() const override { return kinds.at(geometry_->GetType()); }

  const b2Shape& geometry() const { return *geometry_; }
  template <class Geometry>
  const Geometry& as() const {
    return static_cast<const Geometry&>(*geometry_);
  }
  template <class Geometry, class Value>
  void set(Value Geometry::* field, Value value) {
    static_cast<Geometry&>(*geometry_).*field = value;
    const auto fixture = fixture_.lock();
    if (fixture && !fixture->is_destroyed()) static_cast<Geometry&>(*fixture->get().GetShape()).*field = value;
  }

 private:
  std::unique_ptr<b2Shape> geometry_;
  std::weak_ptr<Fixture> fixture_;
};

std::string_view type_name(const b2Shape& shape);
// Throws for a polygon with no area.
b2MassData mass_of(const b2Shape& shape, float density);
// Throws if two neighbours in a chain are too close.
void check_links(std::span<const b2Vec2> points);
// Reads an optional child index, which Lua counts from 1, and returns it counted from 0.
int child_at(const Call& call, int index, const b2Shape& shape);
// Casts the ray in arguments 2 to 6 at the shape. `child_index` is the position of the argument that picks a chain's
// link.
Results cast_at(const Call& call, const b2Shape& shape, const b2Transform& transform, int child_index);

Functions shape_functions();
// Returns, in pixels, the top left and bottom right of a bounding box that Box2D has computed for the shape.
std::pair<Vec2, Vec2> corners_of(const b2AABB& box, const b2Shape& shape, const Units& units);

}  // namespace coinop::love::bodies
