#include "love/data/encoding.hpp"

#include <charconv>

#include "files/codecs.hpp"
#include "love/data/byte_data.hpp"

namespace coinop::love {
namespace {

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

std::string encoded(Encoding encoding, std::string_view raw, int line_length) {
  const bool is_hex = encoding == Encoding::hex;
  require_data_size(is_hex ? 2 * raw.size() : (raw.size() + 2) / 3 * 4);
  std::string text = is_hex ? to_hex(raw) : to_base64(raw);
  // A line holds whole groups of four characters.
  if (!is_hex && line_length > 0) text = in_lines(text, std::max(line_length / 4 * 4, 4));
  return text;
}

std::string decoded(Encoding encoding, std::string_view text) {
  return encoding == Encoding::hex ? from_hex(text) : from_base64(text).bytes;
}

}  // namespace coinop::love
