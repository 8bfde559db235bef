// The private state of RigidBodies: the bodies, the Box2D world that moves the solid ones, and the sensor test.
#pragma once

#include <utility>
#include <vector>

#include "physics/body.hpp"
#include "physics/sensors.hpp"
#include "physics/solver.hpp"

namespace coinop {

class PhysicsState {
 public:
  PhysicsState(CollisionClasses rules, float meter) : classes(std::move(rules)), solver(classes, meter) {}

  bool contains(RigidBody id) const {
    return id.generation != 0 && id.slot < bodies.size() && bodies[id.slot].id == id;
  }
  physics::Body& operator[](RigidBody id) {
    if (!contains(id)) throw Error("this body has been removed; check with contains()");
    return bodies[id.slot];
  }
  // Call this after a change to a body's shapes, type or settings.
  void refresh(physics::Body& body) const {
    body.update_from_parts(classes, solver.meter());
    solver.send_settings(body);
  }

  CollisionClasses classes;
  physics::Solver solver;
  physics::Sensors sensors;
  Vec2 gravity;
  // This is not a Pool, so that a free slot keeps the memory of its parts and a stream of bullets allocates nothing.
  std::vector<physics::Body> bodies;
  std::vector<std::uint32_t> free_slots;
  std::uint64_t generations = 0;
  std::vector<physics::ContactRecord> contacts;
  std::vector<RigidBodies::Meeting> meetings;
};

}  // namespace coinop
