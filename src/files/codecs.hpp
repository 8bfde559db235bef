// The encodings that maps and LÖVE games share.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace coinop {

struct Base64 {
  std::string bytes;
  std::optional<char> stray;  // the first letter that was passed over, other than a blank or "="
};

Base64 from_base64(std::string_view text);

struct Inflated {
  std::string bytes;
  std::string fault;  // empty if the data is whole
};

// Of zlib or gzip data or, if `is_bare`, of Deflate without a wrapper. Once it has more than `max_bytes`, it stops.
Inflated inflated(std::string_view packed, std::size_t max_bytes, bool is_bare = false);

}  // namespace coinop
