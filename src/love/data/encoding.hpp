// love.data.encode, decode and hash: LÖVE's names, line breaks and lenient decoding on top of files/codecs.hpp.
#pragma once

#include "love/core/common.hpp"

namespace coinop::love {

enum class Encoding : std::uint8_t { base64, hex };
constexpr EnumNames names_of(Encoding /*value*/) { return {"encode format", "base64 hex"}; }
enum class HashFunction : std::uint8_t { md5, sha1, sha224, sha256, sha384, sha512 };
constexpr EnumNames names_of(HashFunction /*value*/) {
  return {"hash function", "md5 sha1 sha224 sha256 sha384 sha512"};
}

// Base64 is broken into lines if `line_length` is above 0.
std::string encoded(Encoding encoding, std::string_view raw, int line_length);
// Decoding never fails: base64 skips an invalid character, and hex reads one as 0.
std::string decoded(Encoding encoding, std::string_view text);

}  // namespace coinop::love
