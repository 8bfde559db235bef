#include "love/data/encoding.hpp"

#include <nettle/base16.h>
#include <nettle/base64.h>
#include <nettle/nettle-meta.h>

#include <charconv>

#include "files/codecs.hpp"
#include "love/data/byte_data.hpp"

namespace coinop::love {
namespace {

constexpr std::array<std::string_view, 2> encoding_names{"base64", "hex"};
constexpr std::array<std::string_view, 6> hash_names{"md5", "sha1", "sha224", "sha256", "sha384", "sha512"};
constexpr std::array hash_methods{&nettle_md5,    &nettle_sha1,   &nettle_sha224,
                                  &nettle_sha256, &nettle_sha384, &nettle_sha512};

const std::uint8_t* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

std::string in_lines(const std::string& text, std::size_t length) {
  std::string lines;
  for (std::size_t start = 0; start < text.size(); start += length) {
    lines.append(text, start, length);
    if (start + length <= text.size()) lines += '\n';
  }
  return lines;
}

std::string from_hex(std::string_view text) {
  if (text.starts_with("0x") || text.starts_with("0X")) text.remove_prefix(2);
  const auto digit = [&](std::size_t at) {
    unsigned value = 0;
    if (at < text.size()) std::from_chars(text.data() + at, text.data() + at + 1, value, 16);
    return value;
  };
  std::string raw;
  for (std::size_t at = 0; at < text.size(); at += 2) raw += static_cast<char>(digit(at) << 4U | digit(at + 1));
  return raw;
}

}  // namespace

Names names_of(Encoding /*encoding*/) { return {"encode format", encoding_names}; }

Names names_of(HashFunction /*function*/) { return {"hash function", hash_names}; }

std::string encoded(Encoding encoding, std::string_view raw, int line_length) {
  const bool is_hex = encoding == Encoding::hex;
  const std::size_t size = is_hex ? BASE16_ENCODE_LENGTH(raw.size()) : BASE64_ENCODE_RAW_LENGTH(raw.size());
  require_data_size(size);
  std::string text(size, '\0');
  (is_hex ? base16_encode_update : base64_encode_raw)(text.data(), raw.size(), unsigned_bytes(raw));
  // A line holds whole groups of four letters.
  return is_hex || line_length <= 0 ? text : in_lines(text, std::max(line_length / 4 * 4, 4));
}

std::string decoded(Encoding encoding, std::string_view text) {
  return encoding == Encoding::hex ? from_hex(text) : from_base64(text).bytes;
}

std::string digest(HashFunction function, std::string_view bytes) {
  const nettle_hash& method = *hash_methods[static_cast<std::size_t>(function)];
  std::vector<std::uint64_t> context(method.context_size / sizeof(std::uint64_t) + 1);
  method.init(context.data());
  if (!bytes.empty()) method.update(context.data(), bytes.size(), unsigned_bytes(bytes));
  std::string result(method.digest_size, '\0');
  method.digest(context.data(), result.size(), reinterpret_cast<std::uint8_t*>(result.data()));
  return result;
}

}  // namespace coinop::love
