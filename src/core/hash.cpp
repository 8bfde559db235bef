#include "core/hash.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <cstring>
#include <vector>

namespace coinop {

void Hash::add_bytes(std::span<const std::byte> bytes) {
  value_ = XXH3_64bits_withSeed(bytes.data(), bytes.size(), value_);
}

void Hash::add_float_bytes(std::span<const std::byte> bytes) {
  // x86-64 computes the negative NaN, and ARM64 the positive one.
  constexpr std::uint32_t positive_nan = 0x7FC00000;
  constexpr std::uint32_t negative_nan = 0xFFC00000;
  constexpr std::size_t word = sizeof positive_nan;
  std::vector<std::byte> copy;
  for (std::size_t at = 0; at + word <= bytes.size(); at += word) {
    if (std::memcmp(&bytes[at], &positive_nan, word) != 0) continue;
    if (copy.empty()) copy.assign(bytes.begin(), bytes.end());
    std::memcpy(&copy[at], &negative_nan, word);
  }
  add_bytes(copy.empty() ? bytes : copy);
}

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace coinop
