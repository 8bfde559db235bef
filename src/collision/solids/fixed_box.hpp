// Boxes in whole 65,536ths of a pixel. Sums are exact, so what has stopped against a wall is flush with it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "coinop/math.hpp"

namespace coinop {

using Fixed = std::int64_t;
using FixedVec = std::array<Fixed, 2>;  // by axis: x, then y

inline constexpr Fixed fixed_one = 65536;
// An overlap this shallow counts as touching, which forgives the rounding in a game's own floats.
inline constexpr Fixed skin = fixed_one / 256;

// `==` on arrays is a call.
inline bool is_zero(FixedVec vector) { return (vector[0] | vector[1]) == 0; }
// Whether a <= b and c <= d, along both axes. One test, as four could not be foreseen.
inline bool are_in_order(FixedVec a, FixedVec b, FixedVec c, FixedVec d) {
  return ((b[0] - a[0]) | (b[1] - a[1]) | (d[0] - c[0]) | (d[1] - c[1])) >= 0;
}
// Throws for a value that is too large, or not a number.
Fixed to_fixed(double pixels);
inline float to_pixels(Fixed value) { return static_cast<float>(static_cast<double>(value) / fixed_one); }
// value * numerator / denominator, towards zero.
Fixed scaled(Fixed value, Fixed numerator, Fixed denominator);

// One of the four ways to go.
struct Way {
  int axis = 0;
  Fixed sign = 1;

  int across() const { return 1 - axis; }
  FixedVec times(Fixed distance) const {
    return axis == 0 ? FixedVec{sign * distance, 0} : FixedVec{0, sign * distance};
  }
  friend bool operator==(Way, Way) = default;
};
inline constexpr Way upward{1, -1}, downward{1, 1};

struct FixedBox {
  FixedVec low{};
  FixedVec high{};

  static FixedBox of(const Rect& rect);
  Rect rect() const;
  // Holds this box and what touches it, but for the rounding that a BoxGrid allows for.
  Rect padded() const {
    const auto rough = [](Fixed value) { return static_cast<float>(value) / fixed_one; };
    return {rough(low[0] - 2 * skin), rough(low[1] - 2 * skin), rough(high[0] - low[0] + 4 * skin),
            rough(high[1] - low[1] + 4 * skin)};
  }

  FixedBox moved(FixedVec by) const { return {{low[0] + by[0], low[1] + by[1]}, {high[0] + by[0], high[1] + by[1]}}; }
  FixedBox swept(FixedVec by) const {
    return {{low[0] + std::min<Fixed>(by[0], 0), low[1] + std::min<Fixed>(by[1], 0)},
            {high[0] + std::max<Fixed>(by[0], 0), high[1] + std::max<Fixed>(by[1], 0)}};
  }
  bool holds(const FixedBox& other) const { return are_in_order(low, other.low, other.high, high); }
  bool touches(const FixedBox& other) const { return are_in_order(low, other.high, other.low, high); }
  Fixed gap_to(const FixedBox& other, Way way) const {
    return way.sign > 0 ? other.low[way.axis] - high[way.axis] : low[way.axis] - other.high[way.axis];
  }
  Fixed shared_with(const FixedBox& other, int axis) const {
    return std::min(high[axis], other.high[axis]) - std::max(low[axis], other.low[axis]);
  }
  // How far it can go this way before it meets `other`, if it ever does.
  std::optional<Fixed> clearance(const FixedBox& other, Way way) const;
};

// Where a moving box meets a still one.
struct Meeting {
  Way way;
  Fixed gap = 0;     // how far it goes that way first
  Fixed travel = 1;  // how far it meant to; with `gap`, the time
  Fixed overlap = 0;
  bool at_corner = false;

  // At one instant, a face comes before a corner, which keeps seams from snagging, and y before x.
  bool is_before(const Meeting& other) const;
};

// On the face that leads along `axis`.
std::optional<Meeting> meeting(const FixedBox& mover, FixedVec by, const FixedBox& other, int axis);

}  // namespace coinop
