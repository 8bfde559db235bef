// Seeded random numbers that are the same on every machine, unlike <random>'s distributions.
#pragma once

#include <cstdint>
#include <iterator>

#include "coinop/math.hpp"

namespace coinop {

class Random {
 public:
  // Generators of one seed and different streams are independent.
  explicit Random(std::uint64_t seed = 0, std::uint64_t stream = 0);

  std::uint64_t bits();
  // From `low` to `high`, both included.
  int integer(int low, int high);
  // In [low, high).
  float real(float low = 0, float high = 1);
  bool chance(float probability) { return real() < probability; }
  float angle() { return real(0, tau); }
  Vec2 point_in(const Rect& area);

  template <class Items>
  const auto& pick(const Items& items) {
    return *std::next(std::begin(items), integer(0, static_cast<int>(std::size(items)) - 1));
  }

  friend bool operator==(const Random&, const Random&) = default;

 private:
  std::uint64_t state_;
};

}  // namespace coinop
