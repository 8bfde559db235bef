#include "core/hash.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <bit>
#include <cstring>
#include <vector>

namespace coinop {
namespace {

// A recorded run passes every sprite through this, so it compares four words at a time.
bool has_word(std::span<const std::byte> bytes, std::uint32_t wanted) {
  using Words = std::uint32_t __attribute__((vector_size(16)));
  Words matches{};
  std::size_t at = 0;
  for (Words words; at + sizeof words <= bytes.size(); at += sizeof words) {
    std::memcpy(&words, &bytes[at], sizeof words);
    matches |= std::bit_cast<Words>(words == wanted);
  }
  bool is_found = (matches[0] | matches[1] | matches[2] | matches[3]) != 0;
  for (; at + sizeof wanted <= bytes.size(); at += sizeof wanted)
    is_found = is_found || std::memcmp(&bytes[at], &wanted, sizeof wanted) == 0;
  return is_found;
}

}  // namespace

void Hash::add_bytes(std::span<const std::byte> bytes) {
  value_ = XXH3_64bits_withSeed(bytes.data(), bytes.size(), value_);
}

void Hash::add_float_bytes(std::span<const std::byte> bytes) {
  // x86-64 computes the negative NaN, and ARM64 the positive one.
  constexpr std::uint32_t positive_nan = 0x7FC00000;
  constexpr std::uint32_t negative_nan = 0xFFC00000;
  constexpr std::size_t word = sizeof positive_nan;
  if (!has_word(bytes, positive_nan)) return add_bytes(bytes);
  std::vector<std::byte> copy(bytes.begin(), bytes.end());
  for (std::size_t at = 0; at + word <= bytes.size(); at += word) {
    if (std::memcmp(&bytes[at], &positive_nan, word) == 0) std::memcpy(&copy[at], &negative_nan, word);
  }
  add_bytes(copy);
}

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace coinop
