// Reads integers out of binary file headers. Listing the offsets handles any width and byte order, and a truncated file
// cannot cause a read out of bounds.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace coinop {

// Returns the integer made of the bytes at these offsets, the most significant first. Bytes past the end count as zero.
inline std::int32_t number_at(std::string_view bytes, std::initializer_list<std::size_t> offsets) {
  std::uint32_t number = 0;
  for (const std::size_t at : offsets)
    number = number << 8U | (at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0U);
  return static_cast<std::int32_t>(number);
}

}  // namespace coinop
