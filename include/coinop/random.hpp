/// @file
/// Seeded random numbers that are the same on every machine, unlike those of the standard library's distributions. See
/// docs/replays.md.
#pragma once

#include <cstdint>
#include <iterator>

#include "coinop/math.hpp"

namespace coinop {

/// A small, fast generator (SplitMix64), which is not for cryptography. A copy continues with the same sequence. A game
/// reaches its own as `setup.random` or `tick.random`.
class Random {
 public:
  /// Seeds a generator. Generators with the same seed and different streams are independent.
  explicit Random(std::uint64_t seed = 0, std::uint64_t stream = 0);
  /// Returns a generator that continues from what state() returned.
  static Random from_state(std::uint64_t state) {
    Random random;
    random.state_ = state;
    return random;
  }
  /// Returns all that decides the numbers to come, for saving the generator.
  std::uint64_t state() const { return state_; }

  /// Returns 64 random bits.
  std::uint64_t bits();
  /// Returns an integer from `low` to `high`, inclusive. Throws if `low` is greater than `high`.
  int integer(int low, int high);
  /// Returns a float in [low, high), uniformly.
  float real(float low = 0, float high = 1);
  /// Returns true with the given probability: never at 0, and always at 1.
  bool chance(float probability) { return real() < probability; }
  /// Returns an angle in [0, tau), in radians.
  float angle() { return real(0, tau); }
  /// Returns a point inside a rectangle, uniformly.
  Vec2 point_in(const Rect& area);

  /// Returns a reference to a random element of a container or an array. Throws if it is empty.
  template <class Items>
  const auto& pick(const Items& items) {
    return *std::next(std::begin(items), integer(0, static_cast<int>(std::size(items)) - 1));
  }

  /// Returns whether two generators will produce the same sequence from here on.
  friend bool operator==(const Random&, const Random&) = default;

 private:
  std::uint64_t state_;
};

}  // namespace coinop
