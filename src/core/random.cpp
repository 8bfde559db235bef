// The generator is SplitMix64 (Steele, Lea and Flood). Recordings depend on every sequence here, so none may change.
#include "coinop/random.hpp"

#include <fmt/format.h>

#include "coinop/error.hpp"

namespace coinop {
namespace {

std::uint64_t mix64(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9;
  x = (x ^ (x >> 27U)) * 0x94D049BB133111EB;
  return x ^ (x >> 31U);
}

}  // namespace

Random::Random(std::uint64_t seed, std::uint64_t stream) : state_(mix64(mix64(seed) + stream)) {}

std::uint64_t Random::bits() { return mix64(state_ += 0x9E3779B97F4A7C15); }

int Random::integer(int low, int high) {
  if (low > high) throw Error(fmt::format("there is no integer from {} to {} to choose", low, high));
  const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
  return static_cast<int>(low + static_cast<std::int64_t>(bits() % count));  // biased by 2^-32 at most
}

float Random::real(float low, float high) {
  const float value = low + (high - low) * (static_cast<float>(bits() >> 40U) * 0x1p-24F);
  return value == high ? low : value;  // rounding can reach the excluded end
}

Vec2 Random::point_in(const Rect& area) { return {real(area.x, area.right()), real(area.y, area.bottom())}; }

}  // namespace coinop
