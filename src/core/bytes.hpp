#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace coinop {

// The number made of the bytes at these places, the most significant first. Bytes past the end count as zero.
inline std::int32_t number_at(std::string_view bytes, std::initializer_list<std::size_t> places) {
  std::uint32_t number = 0;
  for (const std::size_t at : places)
    number = number << 8U | (at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0U);
  return static_cast<std::int32_t>(number);
}

}  // namespace coinop
