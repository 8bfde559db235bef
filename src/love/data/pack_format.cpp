#include "love/data/pack_format.hpp"

#include <bit>
#include <charconv>

namespace coinop::love {

std::optional<PackField> PackFormat::next(std::size_t offset) {
  using enum PackField::Kind;
  while (!rest_.empty() && rest_[0] != '\0') {
    if (rest_[0] == 'X') {
      rest_.remove_prefix(1);
      const PackField model = rest_.empty() || rest_[0] == 'X' ? PackField{} : parse_option();
      if (model.kind == fixed_string || model.size == 0)
        luaL_argerror(call_.state, argument_, "invalid next option for option 'X'");
      return PackField{.kind = padding, .padding = padding_for(model.size, offset)};
    }
    PackField field = parse_option();
    if (field.kind == setting) continue;
    if (field.kind != fixed_string) field.padding = padding_for(field.size, offset);
    field.is_big_endian = is_big_endian_;
    return field;
  }
  return std::nullopt;
}

PackField PackFormat::parse_option() {
  using enum PackField::Kind;
  const char option = rest_[0];
  rest_.remove_prefix(1);
  const PackField::Kind integer = option >= 'a' ? signed_integer : unsigned_integer;
  const auto is_one_of = [option](std::string_view options) { return options.find(option) != std::string_view::npos; };
  if (is_one_of("bB")) return {integer, 1};
  if (is_one_of("hH")) return {integer, 2};
  if (is_one_of("iI")) return {integer, parse_integer_size(4)};
  if (is_one_of("lLjJT")) return {integer, 8};
  switch (option) {
    case 'f': return {floating_point, sizeof(float)};
    case 'd':
    case 'n': return {floating_point, sizeof(double)};
    case 's': return {prefixed_string, parse_integer_size(8)};
    case 'z': return {terminated_string};
    case 'x': return {padding, 1};
    case 'c':
      if (const auto size = parse_size()) return {fixed_string, *size};
      throw Error("missing size for format option 'c'");
    case '<':
    case '>':
    case '=': is_big_endian_ = option == '>'; return {};
    case '!': max_alignment_ = parse_integer_size(8); return {};
    case ' ': return {};
    default: fail("invalid format option '{}'", option);
  }
}

std::optional<std::size_t> PackFormat::parse_size() {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
  if (error != std::errc{}) return std::nullopt;
  rest_.remove_prefix(end - rest_.data());
  return number;
}

std::size_t PackFormat::parse_integer_size(std::size_t fallback) {
  const std::size_t size = parse_size().value_or(fallback);
  if (size < 1 || size > 16) fail("integral size ({}) out of limits [1,16]", size);
  return size;
}

std::size_t PackFormat::padding_for(std::size_t alignment, std::size_t offset) const {
  alignment = std::min(alignment, max_alignment_);
  if (alignment <= 1) return 0;
  if (!std::has_single_bit(alignment))
    luaL_argerror(call_.state, argument_, "format asks for alignment not power of 2");
  return (alignment - offset % alignment) % alignment;
}

}  // namespace coinop::love
