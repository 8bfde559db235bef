// Box2D aborts on a bad number, so each is checked on its way in.
#pragma once

#include <cmath>
#include <string_view>

#include "coinop/physics.hpp"

namespace coinop::physics {

inline constexpr float max_measure = 1e7F;  // of a position, size, angle or speed
inline constexpr float max_effort = 1e15F;  // of a force, torque or impulse
// Box2D divides by the time step, so a step shorter than this many seconds counts as 0.
inline constexpr float shortest_step = 1e-6F;

inline bool is_in_range(Vec2 value) { return std::abs(value.x) <= max_measure && std::abs(value.y) <= max_measure; }

[[noreturn]] void refuse(std::string_view what, float value, float low, float high);

inline float checked(std::string_view what, float value, float low, float high) {
  if (!(value >= low && value <= high)) refuse(what, value, low, high);
  return value;
}
inline float checked(std::string_view what, float value, float most = max_measure) {
  return checked(what, value, -most, most);
}
inline Vec2 checked(std::string_view what, Vec2 value, float most = max_measure) {
  return {checked(what, value.x, most), checked(what, value.y, most)};
}

void check(const BodyOptions& options);
void check(const Material& material);
// That its numbers are in range. It may be of no size.
void check_place(const Shape& shape);
// Also that Box2D can work with it, at this many pixels a metre.
void check(const BodyShape& shape, float meter);

}  // namespace coinop::physics
