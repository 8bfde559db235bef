// Four floats in one SIMD register, through the vector extensions of GCC and Clang. The code that writes sprites keeps
// its values in these. An array that is written one float at a time and then read whole defeats the CPU's store
// forwarding, and that stall takes longer than the rest of drawing a sprite.
#pragma once

#include <cstdint>

#include "coinop/math.hpp"

namespace coinop {

using Float4 = float __attribute__((vector_size(16)));
using Int4 = std::int32_t __attribute__((vector_size(16)));
using Uint64x2 = std::uint64_t __attribute__((vector_size(16)));

inline Float4 float4(Vec2 a, Vec2 b) { return Float4{a.x, a.y, b.x, b.y}; }
inline Float4 twice(Vec2 a) { return float4(a, a); }
// Each argument holds two points. These return the first point of each, and the second point of each.
inline Float4 firsts(Float4 a, Float4 b) { return __builtin_shufflevector(a, b, 0, 1, 4, 5); }
inline Float4 seconds(Float4 a, Float4 b) { return __builtin_shufflevector(a, b, 2, 3, 6, 7); }

// Transforms two points at once, with exactly the results that a Transform gives.
struct SimdTransform {
  explicit SimdTransform(const Transform& of)
      : x_axis(twice(of.x_axis)), y_axis(twice(of.y_axis)), origin(twice(of.origin)) {}

  Float4 operator*(Float4 points) const {
    return x_axis * __builtin_shufflevector(points, points, 0, 0, 2, 2) +
           y_axis * __builtin_shufflevector(points, points, 1, 1, 3, 3) + origin;
  }

  Float4 x_axis;
  Float4 y_axis;
  Float4 origin;
};

// The four points of a quad, two in each register.
struct Corners {
  Float4 first;
  Float4 last;
};

}  // namespace coinop
