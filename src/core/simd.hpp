// Four floats in one register. An array that is written a float at a time and then read whole stalls the processor for
// longer than it takes to draw a sprite, so the busiest code keeps its values in these.
#pragma once

#include <cstdint>

#include "coinop/math.hpp"

namespace coinop {

using Lanes = float __attribute__((vector_size(16)));
using WholeLanes = std::int32_t __attribute__((vector_size(16)));
using LanePairs = std::uint64_t __attribute__((vector_size(16)));

inline Lanes lanes(Vec2 a, Vec2 b) { return Lanes{a.x, a.y, b.x, b.y}; }
inline Lanes twice(Vec2 a) { return lanes(a, a); }
// Of two points each.
inline Lanes firsts(Lanes a, Lanes b) { return __builtin_shufflevector(a, b, 0, 1, 4, 5); }
inline Lanes seconds(Lanes a, Lanes b) { return __builtin_shufflevector(a, b, 2, 3, 6, 7); }

// A transform for two points at once. It gives the very bits that a Transform does.
struct PairTransform {
  explicit PairTransform(const Transform& of)
      : x_axis(twice(of.x_axis)), y_axis(twice(of.y_axis)), origin(twice(of.origin)) {}

  Lanes operator*(Lanes points) const {
    return x_axis * __builtin_shufflevector(points, points, 0, 0, 2, 2) +
           y_axis * __builtin_shufflevector(points, points, 1, 1, 3, 3) + origin;
  }

  Lanes x_axis;
  Lanes y_axis;
  Lanes origin;
};

// A record's four points.
struct Corners {
  Lanes first;
  Lanes last;
};

}  // namespace coinop
