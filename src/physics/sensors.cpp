#include "physics/sensors.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "physics/geometry.hpp"

namespace coinop::physics {
namespace {

// Extends a box backwards over the motion that brought it here.
Rect swept_bounds(const Rect& box, Vec2 motion) {
  return {box.x - std::max(motion.x, 0.0F), box.y - std::max(motion.y, 0.0F), box.width + std::abs(motion.x),
          box.height + std::abs(motion.y)};
}

// Returns the deepest contact between two parts. `motion` is the first body's last move relative to the second, or zero
// if the path should not be tested.
std::optional<Contact> touch(const Body& a, const Part& first, const Body& b, const Part& second, Vec2 motion) {
  const Rect first_box = swept_bounds(a.in_world(first.box), motion);
  const Rect second_box = b.in_world(second.box);
  if (!touches(first_box, second_box)) return std::nullopt;
  std::optional<Contact> deepest;
  each_piece(first.shape, a.transform(), swept_bounds(second_box, -motion), [&](const Shape& one) {
    each_piece(second.shape, b.transform(), first_box, [&](const Shape& other) {
      const std::optional<Contact> found = contact(one, other);
      if (found && (!deepest || found->depth > deepest->depth)) deepest = found;
      if (!deepest && motion != Vec2{} && swept_overlap(one, motion, other)) deepest = {normalized(motion), 0};
    });
  });
  return deepest;
}

void compare(const Body& a, const Body& b, const CollisionClasses& classes, std::vector<ContactRecord>& contacts) {
  const Vec2 motion = a.bullet || b.bullet ? a.motion() - b.motion() : Vec2{};
  for (const Part& first : a.parts) {
    const std::uint64_t meets = classes.met_by(first.kind);
    for (const Part& second : b.parts) {
      if (!(first.sensor || second.sensor) || (meets & CollisionClasses::bit(second.kind)) == 0) continue;
      if (const auto found = touch(a, first, b, second, motion)) {
        contacts.push_back({a.id.slot, b.id.slot, first.kind, second.kind, *found});
      }
    }
  }
}

}  // namespace

void Sensors::update_extents(std::span<const Body> bodies) {
  while (extents_.size() < bodies.size()) extents_.push_back({.slot = static_cast<std::uint32_t>(extents_.size())});
  for (Extent& extent : extents_) {
    const Body& body = bodies[extent.slot];
    if (body.id == RigidBody{} || !body.enabled) {
      extent = {.left = std::numeric_limits<float>::infinity(), .slot = extent.slot};
      continue;
    }
    const Rect box = swept_bounds(body.in_world(body.box), body.motion());
    extent = {box.x, box.right(), box.y, box.bottom(), body.kinds, body.meets, extent.slot, body.has_sensor};
  }
}

// The order changes little from step to step, so an insertion sort is fastest. If that needs too many moves, as when
// many bodies are new, std::sort takes over.
void Sensors::sort() {
  std::size_t moves_left = 32 * extents_.size();
  for (std::size_t i = 1; i < extents_.size(); ++i) {
    const Extent moving = extents_[i];
    std::size_t at = i;
    for (; at > 0 && extents_[at - 1].left > moving.left; --at) extents_[at] = extents_[at - 1];
    extents_[at] = moving;
    if (i - at > moves_left) {
      std::ranges::sort(extents_, {}, &Extent::left);
      return;
    }
    moves_left -= i - at;
  }
}

void Sensors::find(std::span<const Body> bodies, const CollisionClasses& classes,
                   std::vector<ContactRecord>& contacts) {
  update_extents(bodies);
  sort();
  for (auto one = extents_.begin(); one != extents_.end(); ++one) {
    if (one->kinds == 0) continue;
    for (auto other = one + 1; other != extents_.end() && other->left <= one->right; ++other) {
      if ((one->meets & other->kinds) == 0 || other->top > one->bottom || one->top > other->bottom) continue;
      if (!one->has_sensor && !other->has_sensor) continue;
      const Body* first = &bodies[one->slot];
      const Body* second = &bodies[other->slot];
      if (second->id < first->id) std::swap(first, second);
      compare(*first, *second, classes, contacts);
    }
  }
}

}  // namespace coinop::physics
