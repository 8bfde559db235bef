#include <algorithm>

#include "audio/codecs/codec.hpp"
#include "core/bytes.hpp"

namespace coinop {
namespace {

// Returns the size of the ID3 tag at the start of `bytes`, or 0 if there is none.
std::size_t id3_tag_bytes(std::string_view bytes) {
  constexpr std::size_t version_1_bytes = 128;
  constexpr std::size_t header_bytes = 10;
  if (bytes.starts_with("TAG")) return version_1_bytes;
  if (!bytes.starts_with("ID3")) return 0;
  // Each byte of the size holds seven bits.
  std::size_t size = 0;
  for (const std::size_t at : {6, 7, 8, 9}) size = size * 128 + number_at(bytes, {at}) % 128;
  const bool has_footer = (number_at(bytes, {5}) & 0x10) != 0;
  return header_bytes + size + (has_footer ? header_bytes : 0);
}

}  // namespace

std::string_view without_leading_tags(std::string_view bytes) {
  while (const std::size_t size = id3_tag_bytes(bytes)) bytes.remove_prefix(std::min(size, bytes.size()));
  return bytes;
}

}  // namespace coinop
