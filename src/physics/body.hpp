// A rigid body as the game sees it, in pixels. This is the authoritative copy. A body with a solid shape or a joint
// also has a b2Body, which moves it. A body with only sensors stays out of Box2D and is integrated here, which is much
// cheaper for things such as bullets and pickups.
#pragma once

#include <cstdint>
#include <vector>

#include "coinop/physics.hpp"

class b2Body;

namespace coinop::physics {

// One of a body's shapes, which the public API calls a Fixture. A solid part becomes one or more Box2D fixtures.
struct Part {
  BodyShape shape;
  Rect box;  // the bounding box, relative to the body
  Material material;
  std::uint32_t number = 0;
  std::size_t kind = 0;
  bool has_own_kind = false;  // otherwise its class follows the body's
  bool sensor = false;
};

struct Body : BodyOptions {
  RigidBody id;  // empty while the slot is free
  b2Body* box2d = nullptr;
  bool enabled = true;
  Vec2 before;        // the position before the last step
  Vec2 facing{1, 0};  // heading(angle)
  Vec2 force;
  float torque = 0;
  std::size_t kind = 0;
  std::uint32_t parts_added = 0;
  std::vector<Part> parts;

  // update_from_parts() computes these.
  Rect box;
  std::uint64_t kinds = 0;  // the bits of its parts' collision classes
  std::uint64_t meets = 0;  // the bits of the classes that those collide with
  bool has_sensor = false;
  float actual_mass = 1;
  float inertia = 0;  // about the centre of mass; 0 means that it cannot be turned
  Vec2 center;        // of mass, relative to the body

  void update_from_parts(const CollisionClasses& classes, float meter);
  void set_angle(float to);
  void apply_impulse(Vec2 impulse, float spin_impulse);
  // Advances a body that is not in Box2D by one step, with the same semi-implicit Euler formulas as Box2D.
  void integrate(float dt, Vec2 gravity);
  void stop();
  void clear_forces() {
    force = {};
    torque = 0;
  }

  bool orphaned() const { return owner && !*owner; }
  bool is_moved_by_box2d() const { return box2d != nullptr && enabled && type != BodyType::fixed; }
  Transform transform() const { return {facing, perpendicular(facing), position}; }
  Vec2 world_center() const { return transform() * center; }
  // Returns how far the body moved in the last step. A teleport does not count.
  Vec2 motion() const { return position - before; }
  // Returns the axis-aligned box, in the world, around a box that is relative to the body.
  Rect in_world(const Rect& own) const {
    const Vec2 turn{std::abs(facing.x), std::abs(facing.y)};
    return Rect::around(transform() * own.center(),
                        {own.width * turn.x + own.height * turn.y, own.width * turn.y + own.height * turn.x});
  }
};

}  // namespace coinop::physics
