#include "love/math/random_generator.hpp"

#include <cmath>
#include <limits>
#include <numbers>

#include "core/hash.hpp"
#include "core/strings.hpp"

namespace coinop::love {
namespace {

constexpr double no_cached_normal = std::numeric_limits<double>::quiet_NaN();

std::uint64_t wang_hash(std::uint64_t key) {
  key = ~key + (key << 21U);
  key = (key ^ key >> 24U) * 265;
  key = (key ^ key >> 14U) * 21;
  key ^= key >> 28U;
  return key + (key << 31U);
}

// Converting a double that is out of range is undefined in C++, so this spells out the results that LÖVE gets on
// x86-64.
std::uint64_t seed_part(const Call& call, int index) {
  const double value = call.number(index);
  if (!std::isfinite(value)) luaL_argerror(call.state, index, "invalid random seed");
  if (value >= 0) return value < 0x1p64 ? static_cast<std::uint64_t>(value) : 0;
  return static_cast<std::int64_t>(std::max(value, -0x1p63));
}

double random_in_range(Call& call, RandomGenerator& generator) {
  if (!call.has(2) && !call.has(3)) return generator.uniform();
  const double low = call.has(3) ? call.number(2) : 1;
  const double span = call.has(3) ? call.number(3) - low + 1 : call.number(2);
  return std::floor(generator.uniform() * span) + low;
}

void set_state_text(RandomGenerator& generator, std::string_view text) {
  const auto state = text.starts_with("0x") ? parse_number<std::uint64_t>(text.substr(2), 16) : std::nullopt;
  if (!state) fail("Invalid random state: {}", text);
  generator.set_state(*state);
}

Functions generator_methods() {
  using Self = RandomGenerator;
  return {
      {"getSeed", [](Self& self) { return std::pair(self.seed() & 0xFFFFFFFFU, self.seed() >> 32U); }},
      {"getState", [](Self& self) { return "0x" + hash_text(self.state()); }},
      {"random", random_in_range},
      {"randomNormal",
       [](Self& self, std::optional<double> deviation, std::optional<double> mean) {
         return self.normal() * deviation.value_or(1) + mean.value_or(0);
       }},
      {"setSeed", [](Call& call, Self& self) { self.set_seed(read_seed(call, 2)); }},
      {"setState", set_state_text},
  };
}

}  // namespace

const Type RandomGenerator::kind{"RandomGenerator", &Object::kind, generator_methods};

double RandomGenerator::uniform() noexcept {
  std::uint64_t state = state_.load(std::memory_order_relaxed);
  state ^= state >> 12U;
  state ^= state << 25U;
  state ^= state >> 27U;
  state_.store(state, std::memory_order_relaxed);
  return static_cast<double>(state * 2685821657736338717U >> 12U) * 0x1p-52;
}

// The Box-Muller transform, which yields two numbers at a time.
double RandomGenerator::normal() {
  if (const double cached = cached_normal_.exchange(no_cached_normal); !std::isnan(cached)) return cached;
  const double radius = std::sqrt(-2 * std::log(1 - uniform()));
  const double angle = 2 * std::numbers::pi * (1 - uniform());
  cached_normal_ = radius * std::cos(angle);
  return radius * std::sin(angle);
}

void RandomGenerator::set_seed(std::uint64_t seed) {
  seed_ = seed;
  // A state of zero would stay zero.
  const std::uint64_t scrambled = wang_hash(seed);
  set_state(scrambled != 0 ? scrambled : wang_hash(0));
}

void RandomGenerator::copy_from(const RandomGenerator& other) {
  seed_ = other.seed_.load();
  state_ = other.state_.load();
  cached_normal_ = other.cached_normal_.load();
}

void RandomGenerator::set_state(std::uint64_t state) {
  state_ = state;
  cached_normal_ = no_cached_normal;
}

std::uint64_t read_seed(const Call& call, int index) {
  const std::uint64_t first = seed_part(call, index);
  return call.has(index + 1) ? (first & 0xFFFFFFFFU) | seed_part(call, index + 1) << 32U : first;
}

}  // namespace coinop::love
