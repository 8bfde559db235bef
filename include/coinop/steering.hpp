// Ways to chase. Each takes a velocity and the way to the target, and gives the next velocity.
#pragma once

#include "coinop/math.hpp"

namespace coinop {

// `value` moved straight towards `goal` by at most `step`.
inline Vec2 approach(Vec2 value, Vec2 goal, float step) {
  return distance(value, goal) <= step ? goal : value + normalized(goal - value) * step;
}
// The nearest point of `area`.
constexpr Vec2 kept_in(const Rect& area, Vec2 point) {
  return {std::clamp(point.x, area.x, area.right()), std::clamp(point.y, area.y, area.bottom())};
}
// `angle` turned the shorter way towards `goal`, by at most `step`.
inline float turn_towards(float angle, float goal, float step) {
  return angle + std::clamp(turn_between(angle, goal), -step, step);
}

// Makes for the target at `speed`, changing velocity by at most `max_change`: it has momentum, and may overshoot.
inline Vec2 seek(Vec2 velocity, Vec2 to_target, float speed, float max_change) {
  return approach(velocity, normalized(to_target) * speed, max_change);
}
// As seek, but slows to a stop over the last `slowing` pixels.
inline Vec2 arrive(Vec2 velocity, Vec2 to_target, float speed, float max_change, float slowing) {
  return seek(velocity, to_target, speed * std::min(1.0F, length(to_target) / slowing), max_change);
}
// Keeps its speed and turns by at most `max_turn`, as a missile does.
inline Vec2 home(Vec2 velocity, Vec2 to_target, float max_turn) {
  if (to_target == Vec2{}) return velocity;
  return heading(turn_towards(angle_of(velocity), angle_of(to_target), max_turn)) * length(velocity);
}
// Keeps its speed, and adds `pull` of the target's direction to its own: sharp turns across, gentle ones near the line.
inline Vec2 veer(Vec2 velocity, Vec2 to_target, float pull) {
  const Vec2 way = normalized(velocity) + normalized(to_target) * pull;
  return way == Vec2{} ? velocity : normalized(way) * length(velocity);
}

}  // namespace coinop
