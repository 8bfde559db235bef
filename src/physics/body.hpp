// A body as the game sees it, in pixels. One with a solid shape or a joint also has a twin in Box2D, which moves it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coinop/physics.hpp"

class b2Body;

namespace coinop::physics {

struct Part {
  BodyShape shape;
  Rect box;  // about the body's position
  Material material;
  std::uint32_t number = 0;
  std::size_t kind = 0;
  bool own_kind = false;
  bool sensor = false;
};

struct Body : BodyOptions {
  RigidBody id;  // empty while the slot is free
  b2Body* twin = nullptr;
  bool enabled = true;
  Vec2 before;
  Vec2 facing{1, 0};  // heading(angle)
  Vec2 force;
  float torque = 0;
  std::size_t kind = 0;
  std::uint32_t parts_added = 0;
  std::vector<Part> parts;

  // Worked out from the parts by sum_up().
  Rect box;
  std::uint64_t kinds = 0;
  std::uint64_t meets = 0;
  bool senses = false;
  float weight = 1;
  float inertia = 0;  // about the centre; at 0 nothing turns it
  Vec2 center;

  void sum_up(const CollisionClasses& classes, float meter);
  void turn_to(float to);
  void kick(Vec2 impulse, float spin_impulse);
  // One step of a body with no twin, by the same sums as Box2D's.
  void coast(float dt, Vec2 gravity);
  void halt();
  void clear_forces() {
    force = {};
    torque = 0;
  }

  bool orphaned() const { return owner && !*owner; }
  bool is_moved_by_twin() const { return twin != nullptr && enabled && type != BodyType::fixed; }
  Transform place() const { return {facing, perpendicular(facing), position}; }
  Vec2 world_center() const { return place() * center; }
  // How it came here in the last step, if that counts.
  Vec2 motion() const { return position - before; }
  // The upright box, in the world, round a box of its own.
  Rect in_world(const Rect& own) const {
    const Vec2 turn{std::abs(facing.x), std::abs(facing.y)};
    return Rect::around(place() * own.center(),
                        {own.width * turn.x + own.height * turn.y, own.width * turn.y + own.height * turn.x});
  }
};

}  // namespace coinop::physics
