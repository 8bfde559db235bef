// The Lua methods of World, and the love.physics functions for worlds and the meter.
#include <box2d/box2d.h>

#include "love/physics/body.hpp"
#include "love/physics/contact.hpp"
#include "love/physics/fixture.hpp"
#include "love/physics/joint.hpp"
#include "love/physics/world.hpp"

namespace coinop::love::bodies {
namespace {

constexpr float longest_step = 10;
constexpr int max_iterations = 1000;

void update_world(Call& call, const Units& units, World& world, float given) {
  // Box2D scales its warm-start impulses by the ratio of each step to the one before, so a tiny step counts as 0.
  const float dt = given < physics::shortest_step ? 0 : clamped_amount("a time step", given, longest_step);
  world.update(call.state, units, dt, std::min(call.integer(3, 8), max_iterations),
               std::min(call.integer(4, 3), max_iterations));
}

Reference optional_function(const Call& call, int index) {
  if (call.has(index)) luaL_checktype(call.state, index, LUA_TFUNCTION);
  return {call.state, index};
}

// Collects a query's results. The Lua callback is called only once the query has ended, so it may change the world.
struct QueryResults final : b2QueryCallback, b2RayCastCallback {
  struct Hit {
    std::shared_ptr<Fixture> fixture;
    b2Vec2 point{0, 0};
    b2Vec2 normal{0, 0};
    float fraction = 0;
  };

  bool ReportFixture(b2Fixture* fixture) override {
    hits.push_back({Fixture::shared_of(*fixture)});
    return true;
  }
  float ReportFixture(b2Fixture* fixture, const b2Vec2& point, const b2Vec2& normal, float fraction) override {
    hits.push_back({Fixture::shared_of(*fixture), point, normal, fraction});
    return 1;
  }

  std::vector<Hit> hits;
};

void query_box(Call& call, const Units& units, const World& world, Vec2 low, Vec2 high) {
  luaL_checktype(call.state, 6, LUA_TFUNCTION);
  QueryResults results;
  world.get().QueryAABB(&results, {units.meters(low), units.meters(high)});
  for (const QueryResults::Hit& hit : results.hits) {
    if (hit.fixture->is_destroyed()) continue;
    lua_pushvalue(call.state, 6);
    call.push(hit.fixture);
    lua_call(call.state, 1, 1);
    if (lua_toboolean(call.state, -1) == 0) return;
    call.pop();
  }
}

void cast_through_world(Call& call, const Units& units, const World& world, Vec2 from, Vec2 to) {
  luaL_checktype(call.state, 6, LUA_TFUNCTION);
  if (b2DistanceSquared(units.point(from), units.point(to)) == 0) throw Error("A ray must have a length.");
  QueryResults results;
  world.get().RayCast(&results, units.point(from), units.point(to));
  float reach = 1;
  for (const QueryResults::Hit& hit : results.hits) {
    if (hit.fraction > reach || hit.fixture->is_destroyed()) continue;
    lua_pushvalue(call.state, 6);
    call.push(hit.fixture, units.pixels(hit.point), hit.normal.x, hit.normal.y, hit.fraction);
    lua_call(call.state, 6, 1);
    if (!call.is_number(-1)) throw Error("Raycast callback didn't return a number!");
    const float answer = call.float32(-1);
    call.pop();
    if (answer == 0) return;
    if (answer > 0) reach = answer;
  }
}

auto bodies_in(const World& world) { return list_objects(world.get().GetBodyList(), Body::shared_of, &world.ground()); }
auto joints_in(const World& world) { return list_objects(world.get().GetJointList(), Joint::shared_of); }

auto contacts_in(World& world) {
  return list_objects(world.get().GetContactList(), [&](b2Contact& contact) { return world.contact_of(contact); });
}

World& checked_world(World& world) {
  world.get();
  return world;
}

Functions world_methods() {
  return {
      {"update", update_world},
      {"destroy", [](Call& call, World& world) { world.destroy(call.state); }},
      {"isDestroyed", [](const World& world) { return world.is_destroyed(); }},
      {"isLocked", [](World& world) { return checked_world(world).is_stepping(); }},
      {"setCallbacks",
       [](Call& call, World& world) {
         checked_world(world).callbacks = {optional_function(call, 2), optional_function(call, 3),
                                           optional_function(call, 4), optional_function(call, 5)};
       }},
      {"getCallbacks", [](World& world) { return checked_world(world).callbacks; }},
      {"setContactFilter", [](Call& call, World& world) { checked_world(world).filter = optional_function(call, 2); }},
      {"getContactFilter", [](World& world) { return checked_world(world).filter; }},
      {"setGravity", [](const Units& units, World& world,
                        Vec2 gravity) { world.get().SetGravity(units.meters(checked("gravity", gravity))); }},
      {"getGravity", [](const Units& units, World& world) { return units.pixels(world.get().GetGravity()); }},
      {"setSleepingAllowed", [](World& world, bool allowed) { world.get().SetAllowSleeping(allowed); }},
      {"isSleepingAllowed", [](World& world) { return world.get().GetAllowSleeping(); }},
      {"translateOrigin", [](const Units& units, World& world, Vec2 to) { world.idle().ShiftOrigin(units.point(to)); }},
      {"getBodyCount", [](World& world) { return world.get().GetBodyCount() - 1; }},
      {"getJointCount", [](World& world) { return world.get().GetJointCount(); }},
      {"getContactCount", [](World& world) { return world.get().GetContactCount(); }},
      {"getBodies", bodies_in},
      {"getBodyList", bodies_in},
      {"getJoints", joints_in},
      {"getJointList", joints_in},
      {"getContacts", contacts_in},
      {"getContactList", contacts_in},
      {"queryBoundingBox", query_box},
      {"rayCast", cast_through_world},
  };
}

}  // namespace

const Type World::kind{"World", &Object::kind, world_methods};

Functions world_functions() {
  return {
      {"newWorld",
       [](Call& call, const Units& units) {
         const Vec2 gravity = checked("gravity", Vec2{call.float32(1, 0), call.float32(2, 0)});
         return std::make_shared<World>(units.meters(gravity), call.boolean(3, true));
       }},
      {"getMeter", [](const Units& units) { return static_cast<int>(units.meter()); }},
      {"setMeter", [](Units& units, float meter) { units.set_meter(meter); }},
  };
}

}  // namespace coinop::love::bodies
