// Range checks for the numbers that go into Box2D. Box2D aborts the process when one of its assertions fails, so both
// physics APIs check each number first and throw an Error that names it.
#pragma once

#include <cmath>
#include <string_view>

#include "coinop/physics.hpp"

namespace coinop::physics {

inline constexpr float max_magnitude = 1e7F;  // of a position, size, angle or speed
inline constexpr float max_force = 1e15F;     // of a force, torque or impulse
// Box2D divides by the time step, so a step shorter than this many seconds counts as 0.
inline constexpr float shortest_step = 1e-6F;

inline bool is_in_range(Vec2 value) { return std::abs(value.x) <= max_magnitude && std::abs(value.y) <= max_magnitude; }

[[noreturn]] void throw_out_of_range(std::string_view what, float value, float low, float high);

inline float checked(std::string_view what, float value, float low, float high) {
  if (!(value >= low && value <= high)) throw_out_of_range(what, value, low, high);
  return value;
}
inline float checked(std::string_view what, float value, float limit = max_magnitude) {
  return checked(what, value, -limit, limit);
}
inline Vec2 checked(std::string_view what, Vec2 value, float limit = max_magnitude) {
  return {checked(what, value.x, limit), checked(what, value.y, limit)};
}

void check(const BodyOptions& options);
void check(const Material& material);
// Checks only that the shape's numbers are in range, so a shape of zero size passes.
void check_range(const Shape& shape);
// Also checks that the shape is large enough for Box2D, at `meter` pixels to a metre.
void check(const BodyShape& shape, float meter);

}  // namespace coinop::physics
