#include "love/physics/fixture.hpp"

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

#include <tuple>

#include "love/physics/body.hpp"
#include "love/physics/shape.hpp"

namespace coinop::love::bodies {
namespace {

constexpr int category_count = 16;

float checked_density(float density) { return clamped_amount("density", density, 1e9F); }

std::shared_ptr<Fixture> new_fixture(Call& call, const Body& body, const Shape& shape) {
  auto fixture = std::make_shared<Fixture>();
  fixture->density = checked_density(call.float32(3, 1));
  b2Body& box2d = body.unlocked();
  if (shape.geometry().GetType() == b2Shape::e_chain) {
    const auto& chain = shape.as<b2ChainShape>();
    check_links({chain.m_vertices, static_cast<std::size_t>(chain.m_count)});
  }
  // This call is only a check: it throws for a polygon with no area, before anything has been attached.
  if (fixture->density > 0 && box2d.GetType() == b2_dynamicBody) mass_of(shape.geometry(), 1);
  fixture->attach(body.world(), *box2d.CreateFixture(&shape.geometry(), 0));
  if (fixture->density > 0) body.reset_mass();
  return fixture;
}

std::tuple<float, Vec2, Vec2> distance_between(const Units& units, const Fixture& first, const Fixture& second) {
  b2DistanceInput input;
  input.proxyA.Set(first.get().GetShape(), 0);
  input.proxyB.Set(second.get().GetShape(), 0);
  input.transformA = first.get().GetBody()->GetTransform();
  input.transformB = second.get().GetBody()->GetTransform();
  input.useRadii = true;
  b2SimplexCache cache{};
  b2DistanceOutput output;
  b2Distance(&output, &cache, &input);
  return {units.pixels(output.distance), units.pixels(output.pointA), units.pixels(output.pointB)};
}

uint16 category_bits(const Call& call) {
  unsigned bits = 0;
  for (const float category : call.floats(2)) {
    if (!(category >= 1 && category < category_count + 1)) throw Error("Values must be in range 1-16.");
    bits |= 1U << (static_cast<unsigned>(category) - 1);
  }
  return static_cast<uint16>(bits);
}

Results push_categories(const Call& call, unsigned bits) {
  int count = 0;
  for (int bit = 0; bit < category_count; ++bit) {
    if ((bits >> bit & 1U) != 0) count += call.push(bit + 1).count;
  }
  return {count};
}

template <class Field>
void set_filter(const Fixture& fixture, Field b2Filter::* field, int value) {
  b2Filter filter = fixture.get().GetFilterData();
  filter.*field = static_cast<Field>(value);
  fixture.get().SetFilterData(filter);
}

void set_filter_data(const Fixture& fixture, int categories, int mask, int group) {
  b2Filter filter;
  filter.categoryBits = static_cast<uint16>(categories);
  filter.maskBits = static_cast<uint16>(mask);
  filter.groupIndex = static_cast<int16>(group);
  fixture.get().SetFilterData(filter);
}

std::pair<Vec2, Vec2> fixture_box(Call& call, const Units& units, const Fixture& fixture) {
  const b2Fixture& box2d = fixture.get();
  const int child = child_at(call, 2, *box2d.GetShape());
  b2AABB box;
  if (box2d.GetBody()->IsEnabled()) {
    box = box2d.GetAABB(child);
  } else {
    box2d.GetShape()->ComputeAABB(&box, box2d.GetBody()->GetTransform(), child);
  }
  return corners_of(box, *box2d.GetShape(), units);
}

Functions fixture_methods() {
  return {
      {"setCategory",
       [](Call& call, Fixture& fixture) { set_filter(fixture, &b2Filter::categoryBits, category_bits(call)); }},
      {"getCategory",
       [](Call& call, Fixture& fixture) { return push_categories(call, fixture.get().GetFilterData().categoryBits); }},
      // LÖVE's mask lists the categories to ignore, and Box2D's those to collide with, so the bits are inverted.
      {"setMask", [](Call& call, Fixture& fixture) { set_filter(fixture, &b2Filter::maskBits, ~category_bits(call)); }},
      {"getMask",
       [](Call& call, Fixture& fixture) {
         return push_categories(call, ~unsigned{fixture.get().GetFilterData().maskBits});
       }},
      {"setGroupIndex", [](Fixture& fixture, int group) { set_filter(fixture, &b2Filter::groupIndex, group); }},
      {"getGroupIndex", [](Fixture& fixture) { return fixture.get().GetFilterData().groupIndex; }},
      {"setFilterData", set_filter_data},
      {"getFilterData",
       [](Fixture& fixture) {
         const b2Filter& filter = fixture.get().GetFilterData();
         return std::tuple(filter.categoryBits, filter.maskBits, filter.groupIndex);
       }},
      {"setSensor", [](Fixture& fixture, bool sensor) { fixture.set_sensor(sensor); }},
      {"isSensor", [](Fixture& fixture) { return fixture.get().IsSensor(); }},
      {"getBody", [](Fixture& fixture) { return Body::shared_of(*fixture.get().GetBody()); }},
      {"getShape", [](Fixture& fixture) { return fixture.shape(); }},
      {"getType", [](Fixture& fixture) { return type_name(*fixture.get().GetShape()); }},
      {"getDensity", [](Fixture& fixture) { return fixture.shared()->density; }},
      {"setDensity", [](Fixture& fixture, float density) { fixture.shared()->density = checked_density(density); }},
      {"getFriction", [](Fixture& fixture) { return fixture.get().GetFriction(); }},
      {"setFriction", [](Fixture& fixture, float value) { fixture.get().SetFriction(checked_friction(value)); }},
      {"getRestitution", [](Fixture& fixture) { return fixture.get().GetRestitution(); }},
      {"setRestitution",
       [](Fixture& fixture, float value) { fixture.get().SetRestitution(checked_restitution(value)); }},
      // In this method alone, LÖVE leaves the inertia in square metres.
      {"getMassData",
       [](const Units& units, Fixture& fixture) {
         const b2MassData data = mass_of(*fixture.get().GetShape(), fixture.density);
         return std::tuple(units.pixels(data.center), data.mass, data.I);
       }},
      {"getBoundingBox", fixture_box},
      {"testPoint",
       [](const Units& units, Fixture& fixture, Vec2 point) { return fixture.get().TestPoint(units.meters(point)); }},
      {"rayCast",
       [](Call& call, Fixture& fixture) {
         return cast_at(call, *fixture.get().GetShape(), fixture.get().GetBody()->GetTransform(), 7);
       }},
  };
}

}  // namespace

const Type Fixture::kind{"Fixture", &Object::kind, [] { return joined({shared_methods(), fixture_methods()}); }};

std::shared_ptr<Shape> Fixture::shape() {
  const b2Shape& own = *get().GetShape();
  if (!shape_) shape_ = std::make_shared<Shape>(own, shared());
  return shape_;
}

void Fixture::set_sensor(bool sensor) const {
  b2Fixture& box2d = get();
  if (box2d.IsSensor() == sensor) return;
  box2d.SetSensor(sensor);
  // Box2D aborts if it solves a contact that has no manifold points, as a sensor's contact does. Such contacts are
  // disabled here, and Box2D enables each again when it next updates it.
  for (b2ContactEdge* edge = box2d.GetBody()->GetContactList(); edge != nullptr; edge = edge->next) {
    b2Contact& contact = *edge->contact;
    if (contact.GetFixtureA() != &box2d && contact.GetFixtureB() != &box2d) continue;
    const bool has_no_points = contact.IsTouching() && contact.GetManifold()->pointCount == 0;
    if (sensor ? world().is_stepping() : has_no_points) contact.SetEnabled(false);
  }
}

void Fixture::destroy() {
  b2Body& body = *get().GetBody();
  body.DestroyFixture(&get());
  detach();
  Body::of(body).reset_mass();
}

Functions fixture_functions() { return {{"newFixture", new_fixture}, {"getDistance", distance_between}}; }

}  // namespace coinop::love::bodies
