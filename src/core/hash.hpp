// The hash by which frames and states are compared between runs: xxHash's XXH3, with each result as the next seed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <string>
#include <type_traits>

namespace coinop {

// A running 64-bit hash. It reads raw bytes, so the types that are added must have no padding.
class Hash {
 public:
  template <class... Values>
  Hash& add(const Values&... values) {
    (add_bytes(bytes_of(values)), ...);
    return *this;
  }
  // Adds values that hold floats. The sign of a computed NaN depends on the processor and on the compiler's order of
  // operands, so this hashes both signs alike.
  template <class... Values>
  Hash& add_floats(const Values&... values) {
    (add_float_bytes(bytes_of(values)), ...);
    return *this;
  }
  std::uint64_t value() const { return value_; }

 private:
  template <class Value>
  static std::span<const std::byte> bytes_of(const Value& value) {
    if constexpr (std::ranges::contiguous_range<Value>) {
      return std::as_bytes(std::span(value));
    } else {
      static_assert(std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value>);
      return std::as_bytes(std::span(&value, 1));
    }
  }
  void add_bytes(std::span<const std::byte> bytes);
  void add_float_bytes(std::span<const std::byte> bytes);

  std::uint64_t value_ = 0;
};

// Formats a hash as sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace coinop
