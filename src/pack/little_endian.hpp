// Reads and writes the integers of Windows' binary formats, which have up to four bytes, the least significant first.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace coinop::pack {

// Bytes past the end count as zero.
inline std::uint32_t read_little_endian(std::string_view bytes, std::size_t offset, std::size_t size) {
  std::uint32_t number = 0;
  for (std::size_t at = offset + size; at-- > offset;)
    number = number << 8U | (at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0U);
  return number;
}

inline void write_little_endian(std::string& bytes, std::size_t offset, std::size_t number, std::size_t size) {
  for (std::size_t index = 0; index < size; ++index) bytes.at(offset + index) = static_cast<char>(number >> 8 * index);
}

inline void append_little_endian(std::string& bytes, std::size_t number, std::size_t size) {
  bytes.append(size, '\0');
  write_little_endian(bytes, bytes.size() - size, number, size);
}

inline std::uint32_t round_up(std::size_t number, std::size_t multiple) {
  return static_cast<std::uint32_t>((number + multiple - 1) / multiple * multiple);
}

inline void pad_to_multiple(std::string& bytes, std::size_t multiple) {
  bytes.resize(round_up(bytes.size(), multiple));
}

}  // namespace coinop::pack
