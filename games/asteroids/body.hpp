// What the ship, the bullets and the rocks share: a circle that drifts through a world whose edges meet.
#pragma once

#include <coinop/shapes.hpp>

namespace asteroids {

using coinop::Vec2;

inline constexpr coinop::Size screen_size{800, 600};
inline constexpr coinop::Rect world = coinop::Rect::at({}, screen_size.vec());

struct Body {
  Vec2 position{};
  Vec2 velocity{};
  float radius = 0;
  float angle = 0;
  // In the last update, for drawing between updates.
  Vec2 moved{};
  float turned = 0;

  void drift(float dt) {
    moved = velocity * dt;
    position = wrap(position + moved, world);
  }
  void turn(float by) {
    turned = by;
    angle = coinop::wrap(angle + by, -coinop::pi, coinop::pi);
  }
  coinop::Circle circle() const { return {position, radius}; }
};

}  // namespace asteroids
