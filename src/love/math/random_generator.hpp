// LÖVE's RandomGenerator, which is xorshift64* and must produce LÖVE's sequences. Its state is atomic but not locked,
// so threads that share a generator may draw the same number twice.
#pragma once

#include <atomic>
#include <cstdint>

#include "love/core/common.hpp"

namespace coinop::love {

class RandomGenerator : public Object {
 public:
  static const Type kind;

  explicit RandomGenerator(std::uint64_t seed = 0x0139408DCBBF7A44) { set_seed(seed); }

  const Type& type() const override { return kind; }

  // Returns a number in [0, 1).
  double uniform() noexcept;
  // Returns a normally distributed number, with a mean of 0 and a standard deviation of 1.
  double normal();

  std::uint64_t seed() const { return seed_; }
  void set_seed(std::uint64_t seed);
  std::uint64_t state() const { return state_; }
  void set_state(std::uint64_t state);
  // Makes this generator go on exactly as the other would.
  void copy_from(const RandomGenerator& other);

 private:
  std::atomic<std::uint64_t> seed_;
  std::atomic<std::uint64_t> state_;
  std::atomic<double> cached_normal_;  // the second of the last pair, or NaN if it has been used
};

// Reads a seed from one argument, or from two that hold its low and high 32 bits.
std::uint64_t read_seed(const Call& call, int index);

}  // namespace coinop::love
