// Builds a string without the heap, for the crash handlers in this folder. What does not fit is dropped.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <string_view>

namespace coinop::os {

template <std::size_t Capacity>
class FixedText {
 public:
  FixedText& add(std::string_view text) {
    size_ += text.copy(bytes_.data() + size_, Capacity - size_);
    return *this;
  }
  FixedText& add_hex(std::uintptr_t number) {
    std::array<char, 2 * sizeof number> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number, 16).ptr;
    return add("0x").add({digits.data(), end});
  }

  std::string_view view() const { return {bytes_.data(), size_}; }
  // The text ends in a zero byte.
  char* c_str() { return bytes_.data(); }

 private:
  std::array<char, Capacity + 1> bytes_{};
  std::size_t size_ = 0;
};

}  // namespace coinop::os
