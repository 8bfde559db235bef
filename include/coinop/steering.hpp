/// @file
/// Steering behaviours, which make an object chase a target. seek(), arrive(), home() and veer() each accept the
/// current velocity and the vector to the target, and return the next velocity. Their limits apply to one call, so
/// multiply a rate by the time step. See docs/kit.md.
#pragma once

#include "coinop/math.hpp"

namespace coinop {

/// Returns `value` moved straight towards `goal` by at most `step`. It never overshoots.
inline Vec2 approach(Vec2 value, Vec2 goal, float step) {
  return distance(value, goal) <= step ? goal : value + normalized(goal - value) * step;
}
/// Clamps a point to a rectangle, whose size must not be negative.
constexpr Vec2 kept_in(const Rect& area, Vec2 point) {
  return {std::clamp(point.x, area.x, area.right()), std::clamp(point.y, area.y, area.bottom())};
}
/// Returns `angle` turned the shorter way towards `goal`, by at most `step` radians. The result is not wrapped.
inline float turn_towards(float angle, float goal, float step) {
  return angle + std::clamp(turn_between(angle, goal), -step, step);
}

/// Accelerates towards the target, up to `speed`. The velocity changes by at most `max_change`, so it may overshoot.
inline Vec2 seek(Vec2 velocity, Vec2 to_target, float speed, float max_change) {
  return approach(velocity, normalized(to_target) * speed, max_change);
}
/// Accelerates as seek() does, but slows to a stop over the last `slowing` pixels.
inline Vec2 arrive(Vec2 velocity, Vec2 to_target, float speed, float max_change, float slowing) {
  return seek(velocity, to_target, speed * std::min(1.0F, length(to_target) / slowing), max_change);
}
/// Turns towards the target by at most `max_turn` radians at constant speed, like a missile.
inline Vec2 home(Vec2 velocity, Vec2 to_target, float max_turn) {
  if (to_target == Vec2{}) return velocity;
  return heading(turn_towards(angle_of(velocity), angle_of(to_target), max_turn)) * length(velocity);
}
/// Curves at constant speed, by adding `pull` times the target's direction to the current direction. The turn is
/// sharpest when the target is to one side.
inline Vec2 veer(Vec2 velocity, Vec2 to_target, float pull) {
  const Vec2 way = normalized(velocity) + normalized(to_target) * pull;
  return way == Vec2{} ? velocity : normalized(way) * length(velocity);
}

}  // namespace coinop
