// The Lua methods of Body, and love.physics.newBody.
#include <box2d/box2d.h>

#include <array>
#include <tuple>

#include "love/physics/body.hpp"
#include "love/physics/contact.hpp"
#include "love/physics/fixture.hpp"
#include "love/physics/joint.hpp"
#include "physics/geometry.hpp"

namespace coinop::love::bodies {
namespace {

b2BodyType body_type_at(const Call& call, int index) {
  return std::array{b2_staticBody, b2_dynamicBody, b2_kinematicBody}.at(
      call.choice(index, {"Body type", "static dynamic kinematic"}));
}

std::shared_ptr<Body> new_body(Call& call, const Units& units, World& world) {
  b2BodyDef definition;
  definition.position = units.point({call.float32(2, 0), call.float32(3, 0)});
  if (lua_isstring(call.state, 4) != 0) definition.type = body_type_at(call, 4);
  auto body = std::make_shared<Body>();
  body->attach(world, *world.unlocked().CreateBody(&definition));
  body->reset_mass();
  return body;
}

void move_body(const Body& body, b2Vec2 position, float angle) {
  body.unlocked().SetTransform(position, checked("an angle", angle));
}

void set_body_type(Call& call, const Body& body) {
  const b2BodyType type = body_type_at(call, 2);
  body.world().idle();
  if (type == body.get().GetType()) return;
  body.run(call, [type](Body& self) {
    self.get().SetType(type);
    self.reset_mass();
  });
}

void set_body_active(Call& call, const Body& body, bool active) {
  body.world().idle();
  body.run(call, [active](Body& self) { self.get().SetEnabled(active); });
}

void fix_rotation(Call& call, const Body& body, bool fixed) {
  body.run(call, [fixed](Body& self) {
    if (fixed == self.get().IsFixedRotation()) return;
    self.get().SetFixedRotation(fixed);
    self.reset_mass();
  });
}

void limit_speed(b2Body& body, const Units& units) {
  const float high = units.meters(max_magnitude);
  body.SetLinearVelocity(b2Clamp(body.GetLinearVelocity(), {-high, -high}, {high, high}));
  body.SetAngularVelocity(std::clamp(body.GetAngularVelocity(), -max_magnitude, max_magnitude));
}

// Reads the arguments after a force or an impulse: an optional point, which defaults to the centre of mass, and whether
// to wake the body.
std::pair<b2Vec2, bool> application_point(const Call& call, const Units& units, const Body& body) {
  if (call.count() == 3 || (call.count() == 4 && lua_isboolean(call.state, 4))) {
    return {body.get().GetWorldCenter(), call.boolean(4, true)};
  }
  if (call.count() == 4) throw Error("Wrong number of parameters.");
  return {units.point(call.point(4)), call.boolean(6, true)};
}

void apply_force(Call& call, const Units& units, const Body& body, Vec2 force) {
  const auto [point, wakes] = application_point(call, units, body);
  body.get().ApplyForce(units.meters(checked("a force", force, max_force)), point, wakes);
}

void apply_impulse(Call& call, const Units& units, const Body& body, Vec2 impulse) {
  const auto [point, wakes] = application_point(call, units, body);
  body.get().ApplyLinearImpulse(units.meters(checked("an impulse", impulse, max_force)), point, wakes);
  limit_speed(body.get(), units);
}

void apply_angular_impulse(Call& call, const Units& units, const Body& body, float impulse) {
  body.get().ApplyAngularImpulse(units.square_meters(checked("an impulse", impulse, max_force)), call.boolean(3, true));
  limit_speed(body.get(), units);
}

using Mapping = b2Vec2 (b2Body::*)(const b2Vec2&) const;

template <Mapping Map>
Vec2 map_point(const Units& units, const Body& body, Vec2 point) {
  return units.pixels((body.get().*Map)(units.meters(point)));
}

template <Mapping Map>
Results map_points(Call& call, const Units& units, const Body& body) {
  const int count = call.count() - 1;
  if (count < 2) fail("Incorrect number of arguments. Got [{}], expected at least [2]", count);
  // As in LÖVE, whatever is not a number counts as zero.
  const auto coordinate = [&](int index) { return static_cast<float>(lua_tonumber(call.state, index)); };
  for (int index = 2; index <= count; index += 2) {
    call.push(map_point<Map>(units, body, {coordinate(index), coordinate(index + 1)}));
  }
  return {count - count % 2};
}

float checked_mass(float mass) { return checked("a mass", std::min(mass, physics::max_mass), physics::max_mass); }
float checked_inertia(const Units& units, float inertia) {
  return units.square_meters(checked("an inertia", std::min(inertia, max_force), max_force));
}

auto fixtures_on(const Body& body) { return list_objects(body.get().GetFixtureList(), Fixture::shared_of); }

std::vector<std::shared_ptr<Object>> joints_on(const Body& body) {
  std::vector<std::shared_ptr<Object>> all;
  for (b2JointEdge* edge = body.get().GetJointList(); edge != nullptr; edge = edge->next) {
    all.push_back(Joint::shared_of(*edge->joint));
  }
  return all;
}

std::vector<std::shared_ptr<Object>> contacts_on(const Body& body) {
  std::vector<std::shared_ptr<Object>> all;
  for (b2ContactEdge* edge = body.get().GetContactList(); edge != nullptr; edge = edge->next) {
    all.push_back(body.world().contact_of(*edge->contact));
  }
  return all;
}

bool is_touching_body(const Body& body, const Body& other) {
  const b2Body* wanted = &other.get();
  for (b2ContactEdge* edge = body.get().GetContactList(); edge != nullptr; edge = edge->next) {
    if (edge->other == wanted && edge->contact->IsTouching()) return true;
  }
  return false;
}

Functions position_methods() {
  return {
      fast("getPosition", [](const Units& units, Body& body) { return units.pixels(body.get().GetPosition()); }),
      fast("getX", [](const Units& units, Body& body) { return units.pixels(body.get().GetPosition().x); }),
      fast("getY", [](const Units& units, Body& body) { return units.pixels(body.get().GetPosition().y); }),
      fast("getAngle", [](Body& body) { return body.get().GetAngle(); }),
      {"getTransform",
       [](const Units& units, Body& body) {
         return std::pair(units.pixels(body.get().GetPosition()), body.get().GetAngle());
       }},
      {"setPosition",
       [](const Units& units, Body& body, Vec2 to) { move_body(body, units.point(to), body.get().GetAngle()); }},
      {"setX",
       [](const Units& units, Body& body, float x) {
         move_body(body, {units.point({x, 0}).x, body.get().GetPosition().y}, body.get().GetAngle());
       }},
      {"setY",
       [](const Units& units, Body& body, float y) {
         move_body(body, {body.get().GetPosition().x, units.point({0, y}).y}, body.get().GetAngle());
       }},
      {"setAngle", [](Body& body, float angle) { move_body(body, body.get().GetPosition(), angle); }},
      {"setTransform",
       [](const Units& units, Body& body, Vec2 to, float angle) { move_body(body, units.point(to), angle); }},
      {"getWorldPoint", map_point<&b2Body::GetWorldPoint>},
      {"getWorldPoints", map_points<&b2Body::GetWorldPoint>},
      {"getWorldVector", map_point<&b2Body::GetWorldVector>},
      {"getLocalPoint", map_point<&b2Body::GetLocalPoint>},
      {"getLocalPoints", map_points<&b2Body::GetLocalPoint>},
      {"getLocalVector", map_point<&b2Body::GetLocalVector>},
  };
}

Functions motion_methods() {
  return {
      fast("getLinearVelocity",
           [](const Units& units, Body& body) { return units.pixels(body.get().GetLinearVelocity()); }),
      fast("setLinearVelocity",
           [](const Units& units, Body& body, Vec2 velocity) {
             body.get().SetLinearVelocity(units.meters(checked("a velocity", velocity)));
           }),
      {"getLinearVelocityFromWorldPoint", map_point<&b2Body::GetLinearVelocityFromWorldPoint>},
      {"getLinearVelocityFromLocalPoint", map_point<&b2Body::GetLinearVelocityFromLocalPoint>},
      fast("getAngularVelocity", [](Body& body) { return body.get().GetAngularVelocity(); }),
      fast("setAngularVelocity",
           [](Body& body, float spin) { body.get().SetAngularVelocity(checked("a spin", spin)); }),
      {"applyForce", apply_force},
      {"applyLinearImpulse", apply_impulse},
      {"applyAngularImpulse", apply_angular_impulse},
      {"applyTorque",
       [](Call& call, const Units& units, Body& body, float torque) {
         body.get().ApplyTorque(units.square_meters(checked("a torque", torque, max_force)), call.boolean(3, true));
       }},
      {"getLinearDamping", [](Body& body) { return body.get().GetLinearDamping(); }},
      {"setLinearDamping", [](Body& body, float damping) { body.get().SetLinearDamping(checked_damping(damping)); }},
      {"getAngularDamping", [](Body& body) { return body.get().GetAngularDamping(); }},
      {"setAngularDamping", [](Body& body, float damping) { body.get().SetAngularDamping(checked_damping(damping)); }},
      {"getGravityScale", [](Body& body) { return body.get().GetGravityScale(); }},
      {"setGravityScale",
       [](Body& body, float scale) { body.get().SetGravityScale(checked("a gravity scale", scale, 1e4F)); }},
  };
}

Functions mass_methods() {
  return {
      fast("getMass", [](Body& body) { return body.get().GetMass(); }),
      {"getInertia", [](const Units& units, Body& body) { return units.square_pixels(body.get().GetInertia()); }},
      fast("getWorldCenter", [](const Units& units, Body& body) { return units.pixels(body.get().GetWorldCenter()); }),
      {"getLocalCenter", [](const Units& units, Body& body) { return units.pixels(body.get().GetLocalCenter()); }},
      {"getMassData",
       [](const Units& units, Body& body) {
         const b2Body& box2d = body.get();
         return std::tuple(units.pixels(box2d.GetLocalCenter()), box2d.GetMass(),
                           units.square_pixels(box2d.GetInertia()));
       }},
      {"setMass",
       [](Body& body, float mass) {
         body.set_mass({checked_mass(mass), body.get().GetLocalCenter(), body.get().GetInertia()});
       }},
      {"setInertia",
       [](const Units& units, Body& body, float inertia) {
         body.set_mass({body.get().GetMass(), body.get().GetLocalCenter(), checked_inertia(units, inertia)});
       }},
      {"setMassData",
       [](const Units& units, Body& body, Vec2 center, float mass, float inertia) {
         body.set_mass({checked_mass(mass), units.point(center), checked_inertia(units, inertia)});
       }},
      {"resetMassData", [](Call& call, Body& body) { body.run(call, &Body::reset_mass); }},
      {"isFixedRotation", [](Body& body) { return body.get().IsFixedRotation(); }},
      {"setFixedRotation", fix_rotation},
  };
}

Functions state_methods() {
  return {
      {"getType", [](Body& body) { return std::array{"static", "kinematic", "dynamic"}.at(body.get().GetType()); }},
      {"setType", set_body_type},
      {"isActive", [](Body& body) { return body.get().IsEnabled(); }},
      {"setActive", set_body_active},
      {"isAwake",
       [](Body& body) {
         return body.get().GetType() == b2_staticBody ? body.is_awake_if_static : body.get().IsAwake();
       }},
      {"setAwake",
       [](Body& body, bool awake) {
         body.get().SetAwake(awake);
         body.is_awake_if_static = awake;
       }},
      {"isBullet", [](Body& body) { return body.get().IsBullet(); }},
      {"setBullet", [](Body& body, bool bullet) { body.get().SetBullet(bullet); }},
      {"isSleepingAllowed", [](Body& body) { return body.get().IsSleepingAllowed(); }},
      {"setSleepingAllowed", [](Body& body, bool allowed) { body.get().SetSleepingAllowed(allowed); }},
      {"isTouching", is_touching_body},
      {"getWorld", [](Body& body) { return body.world().shared_from_this(); }},
      {"getFixtures", fixtures_on},
      {"getFixtureList", fixtures_on},
      {"getJoints", joints_on},
      {"getJointList", joints_on},
      {"getContacts", contacts_on},
      {"getContactList", contacts_on},
  };
}

Functions body_methods() {
  return joined({Body::shared_methods(), position_methods(), motion_methods(), mass_methods(), state_methods()});
}

}  // namespace

const Type Body::kind{"Body", &Object::kind, body_methods};

Functions body_functions() { return {{"newBody", new_body}}; }

}  // namespace coinop::love::bodies
