// The hash by which frames and states are compared between runs: xxHash's XXH3, with each result as the next seed.
#pragma once

#include <cstdint>
#include <ranges>
#include <string>
#include <type_traits>

namespace coinop {

// A running 64-bit hash. It reads raw bytes, so the types that are added must have no padding.
class Hash {
 public:
  template <class... Values>
  Hash& add(const Values&... values) {
    (add_one(values), ...);
    return *this;
  }
  std::uint64_t value() const { return value_; }

 private:
  template <class Value>
  void add_one(const Value& value) {
    if constexpr (std::ranges::contiguous_range<Value>) {
      add_bytes(std::ranges::data(value), std::ranges::distance(value) * sizeof(std::ranges::range_value_t<Value>));
    } else {
      static_assert(std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value>);
      add_bytes(&value, sizeof value);
    }
  }
  void add_bytes(const void* bytes, std::size_t count);

  std::uint64_t value_ = 0;
};

// Formats a hash as sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace coinop
