#include <box2d/box2d.h>

#include <array>
#include <tuple>

#include "love/core/shortcut.hpp"
#include "love/physics/body.hpp"
#include "love/physics/contact.hpp"
#include "love/physics/fixture.hpp"
#include "love/physics/joint.hpp"
#include "physics/geometry.hpp"

namespace coinop::love::bodies {
namespace {

constexpr std::array<std::string_view, 3> body_type_names{"static", "kinematic", "dynamic"};

b2BodyType body_type_at(const Call& call, int index) {
  constexpr std::array<std::string_view, 3> listed{"static", "dynamic", "kinematic"};
  return std::array{b2_staticBody, b2_dynamicBody, b2_kinematicBody}.at(call.choice(index, {"Body type", listed}));
}

std::shared_ptr<Body> new_body(Call& call, const Units& units, World& world) {
  b2BodyDef definition;
  definition.position = units.point({call.real(2, 0), call.real(3, 0)});
  if (lua_isstring(call.state, 4) != 0) definition.type = body_type_at(call, 4);
  auto body = std::make_shared<Body>();
  body->enter(world, *world.unlocked().CreateBody(&definition));
  body->weigh();
  return body;
}

void move_body(const Body& body, b2Vec2 position, float angle) {
  body.unlocked().SetTransform(position, checked("an angle", angle));
}

void set_body_type(Call& call, const Body& body) {
  const b2BodyType type = body_type_at(call, 2);
  body.world().idle();
  if (type == body.live().GetType()) return;
  body.run(call, [type](Body& self) {
    self.live().SetType(type);
    self.weigh();
  });
}

void set_body_active(Call& call, const Body& body, bool active) {
  body.world().idle();
  body.run(call, [active](Body& self) { self.live().SetEnabled(active); });
}

void fix_rotation(Call& call, const Body& body, bool fixed) {
  body.run(call, [fixed](Body& self) {
    if (fixed == self.live().IsFixedRotation()) return;
    self.live().SetFixedRotation(fixed);
    self.weigh();
  });
}

void limit_speed(b2Body& body, const Units& units) {
  const float most = units.meters(max_measure);
  body.SetLinearVelocity(b2Clamp(body.GetLinearVelocity(), {-most, -most}, {most, most}));
  body.SetAngularVelocity(std::clamp(body.GetAngularVelocity(), -max_measure, max_measure));
}

// What follows a force or an impulse: a point, unless it acts at the centre, and whether to wake the body.
std::pair<b2Vec2, bool> point_of_push(const Call& call, const Units& units, const Body& body) {
  if (call.count() == 3 || (call.count() == 4 && lua_isboolean(call.state, 4))) {
    return {body.live().GetWorldCenter(), call.boolean(4, true)};
  }
  if (call.count() == 4) throw Error("Wrong number of parameters.");
  return {units.point({call.real(4), call.real(5)}), call.boolean(6, true)};
}

void apply_force(Call& call, const Units& units, const Body& body, Vec2 force) {
  const auto [point, wakes] = point_of_push(call, units, body);
  body.live().ApplyForce(units.meters(checked("a force", force, max_effort)), point, wakes);
}

void apply_impulse(Call& call, const Units& units, const Body& body, Vec2 impulse) {
  const auto [point, wakes] = point_of_push(call, units, body);
  body.live().ApplyLinearImpulse(units.meters(checked("an impulse", impulse, max_effort)), point, wakes);
  limit_speed(body.live(), units);
}

void apply_spin(Call& call, const Units& units, const Body& body, float impulse) {
  body.live().ApplyAngularImpulse(units.square_meters(checked("an impulse", impulse, max_effort)),
                                  call.boolean(3, true));
  limit_speed(body.live(), units);
}

using Mapping = b2Vec2 (b2Body::*)(const b2Vec2&) const;

template <Mapping Map>
Vec2 map_point(const Units& units, const Body& body, Vec2 point) {
  return units.pixels((body.live().*Map)(units.meters(point)));
}

template <Mapping Map>
Results map_points(Call& call, const Units& units, const Body& body) {
  const int count = call.count() - 1;
  if (count < 2)
    throw Error("Incorrect number of arguments. Got [" + std::to_string(count) + "], expected at least [2]");
  // As in LÖVE, whatever is not a number counts as zero.
  const auto coordinate = [&](int index) { return static_cast<float>(lua_tonumber(call.state, index)); };
  for (int index = 2; index <= count; index += 2) {
    call.give(map_point<Map>(units, body, {coordinate(index), coordinate(index + 1)}));
  }
  return {count - count % 2};
}

float checked_mass(float mass) { return checked("a mass", std::min(mass, physics::max_mass), physics::max_mass); }
float checked_inertia(const Units& units, float inertia) {
  return units.square_meters(checked("an inertia", std::min(inertia, max_effort), max_effort));
}

std::vector<std::shared_ptr<Object>> fixtures_on(const Body& body) {
  std::vector<std::shared_ptr<Object>> all;
  for (b2Fixture* fixture = body.live().GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
    all.push_back(Fixture::of(*fixture).shared());
  }
  return all;
}

std::vector<std::shared_ptr<Object>> joints_on(const Body& body) {
  std::vector<std::shared_ptr<Object>> all;
  for (b2JointEdge* edge = body.live().GetJointList(); edge != nullptr; edge = edge->next) {
    all.push_back(Joint::of(*edge->joint).shared());
  }
  return all;
}

std::vector<std::shared_ptr<Object>> contacts_on(const Body& body) {
  std::vector<std::shared_ptr<Object>> all;
  for (b2ContactEdge* edge = body.live().GetContactList(); edge != nullptr; edge = edge->next) {
    all.push_back(body.world().contact_of(*edge->contact));
  }
  return all;
}

bool is_touching_body(const Body& body, const Body& other) {
  const b2Body* wanted = &other.live();
  for (b2ContactEdge* edge = body.live().GetContactList(); edge != nullptr; edge = edge->next) {
    if (edge->other == wanted && edge->contact->IsTouching()) return true;
  }
  return false;
}

Functions place_methods() {
  return {
      quick("getPosition", [](const Units& units, Body& body) { return units.pixels(body.live().GetPosition()); }),
      quick("getX", [](const Units& units, Body& body) { return units.pixels(body.live().GetPosition().x); }),
      quick("getY", [](const Units& units, Body& body) { return units.pixels(body.live().GetPosition().y); }),
      quick("getAngle", [](Body& body) { return body.live().GetAngle(); }),
      {"getTransform",
       [](const Units& units, Body& body) {
         return std::pair(units.pixels(body.live().GetPosition()), body.live().GetAngle());
       }},
      {"setPosition",
       [](const Units& units, Body& body, Vec2 to) { move_body(body, units.point(to), body.live().GetAngle()); }},
      {"setX",
       [](const Units& units, Body& body, float x) {
         move_body(body, {units.point({x, 0}).x, body.live().GetPosition().y}, body.live().GetAngle());
       }},
      {"setY",
       [](const Units& units, Body& body, float y) {
         move_body(body, {body.live().GetPosition().x, units.point({0, y}).y}, body.live().GetAngle());
       }},
      {"setAngle", [](Body& body, float angle) { move_body(body, body.live().GetPosition(), angle); }},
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
      quick("getLinearVelocity",
            [](const Units& units, Body& body) { return units.pixels(body.live().GetLinearVelocity()); }),
      quick("setLinearVelocity",
            [](const Units& units, Body& body, Vec2 velocity) {
              body.live().SetLinearVelocity(units.meters(checked("a velocity", velocity)));
            }),
      {"getLinearVelocityFromWorldPoint", map_point<&b2Body::GetLinearVelocityFromWorldPoint>},
      {"getLinearVelocityFromLocalPoint", map_point<&b2Body::GetLinearVelocityFromLocalPoint>},
      quick("getAngularVelocity", [](Body& body) { return body.live().GetAngularVelocity(); }),
      quick("setAngularVelocity",
            [](Body& body, float spin) { body.live().SetAngularVelocity(checked("a spin", spin)); }),
      {"applyForce", apply_force},
      {"applyLinearImpulse", apply_impulse},
      {"applyAngularImpulse", apply_spin},
      {"applyTorque",
       [](Call& call, const Units& units, Body& body, float torque) {
         body.live().ApplyTorque(units.square_meters(checked("a torque", torque, max_effort)), call.boolean(3, true));
       }},
      {"getLinearDamping", [](Body& body) { return body.live().GetLinearDamping(); }},
      {"setLinearDamping", [](Body& body, float damping) { body.live().SetLinearDamping(checked_damping(damping)); }},
      {"getAngularDamping", [](Body& body) { return body.live().GetAngularDamping(); }},
      {"setAngularDamping", [](Body& body, float damping) { body.live().SetAngularDamping(checked_damping(damping)); }},
      {"getGravityScale", [](Body& body) { return body.live().GetGravityScale(); }},
      {"setGravityScale",
       [](Body& body, float scale) { body.live().SetGravityScale(checked("a gravity scale", scale, 1e4F)); }},
  };
}

Functions mass_methods() {
  return {
      quick("getMass", [](Body& body) { return body.live().GetMass(); }),
      {"getInertia", [](const Units& units, Body& body) { return units.square_pixels(body.live().GetInertia()); }},
      quick("getWorldCenter",
            [](const Units& units, Body& body) { return units.pixels(body.live().GetWorldCenter()); }),
      {"getLocalCenter", [](const Units& units, Body& body) { return units.pixels(body.live().GetLocalCenter()); }},
      {"getMassData",
       [](const Units& units, Body& body) {
         const b2Body& twin = body.live();
         return std::tuple(units.pixels(twin.GetLocalCenter()), twin.GetMass(), units.square_pixels(twin.GetInertia()));
       }},
      {"setMass",
       [](Body& body, float mass) {
         body.set_mass({checked_mass(mass), body.live().GetLocalCenter(), body.live().GetInertia()});
       }},
      {"setInertia",
       [](const Units& units, Body& body, float inertia) {
         body.set_mass({body.live().GetMass(), body.live().GetLocalCenter(), checked_inertia(units, inertia)});
       }},
      {"setMassData",
       [](const Units& units, Body& body, Vec2 center, float mass, float inertia) {
         body.set_mass({checked_mass(mass), units.point(center), checked_inertia(units, inertia)});
       }},
      {"resetMassData", [](Call& call, Body& body) { body.run(call, &Body::weigh); }},
      {"isFixedRotation", [](Body& body) { return body.live().IsFixedRotation(); }},
      {"setFixedRotation", fix_rotation},
  };
}

Functions state_methods() {
  return {
      {"getType", [](Body& body) { return body_type_names.at(body.live().GetType()); }},
      {"setType", set_body_type},
      {"isActive", [](Body& body) { return body.live().IsEnabled(); }},
      {"setActive", set_body_active},
      {"isAwake",
       [](Body& body) {
         return body.live().GetType() == b2_staticBody ? body.is_awake_if_static : body.live().IsAwake();
       }},
      {"setAwake",
       [](Body& body, bool awake) {
         body.live().SetAwake(awake);
         body.is_awake_if_static = awake;
       }},
      {"isBullet", [](Body& body) { return body.live().IsBullet(); }},
      {"setBullet", [](Body& body, bool bullet) { body.live().SetBullet(bullet); }},
      {"isSleepingAllowed", [](Body& body) { return body.live().IsSleepingAllowed(); }},
      {"setSleepingAllowed", [](Body& body, bool allowed) { body.live().SetSleepingAllowed(allowed); }},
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
  return joined({Body::shared_methods(), place_methods(), motion_methods(), mass_methods(), state_methods()});
}

}  // namespace

const Type Body::kind{"Body", &Object::kind, body_methods};

Functions body_functions() { return {{"newBody", new_body}}; }

}  // namespace coinop::love::bodies
