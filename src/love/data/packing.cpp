#include "love/data/packing.hpp"

#include <bit>
#include <limits>

#include "love/data/byte_data.hpp"
#include "love/data/pack_format.hpp"

namespace coinop::love {
namespace {

using FieldKind = PackField::Kind;

// Beyond eight bytes, a negative number is filled with ones.
void put_bits(std::string& out, const PackField& field, std::uint64_t bits, bool is_negative = false) {
  for (std::size_t i = 0; i < field.size; ++i) {
    const std::size_t byte = field.is_big_endian ? field.size - 1 - i : i;
    out += static_cast<char>(byte < 8 ? bits >> 8 * byte : -static_cast<std::uint64_t>(is_negative));
  }
}

std::uint64_t get_bits(std::string_view bytes, const PackField& field) {
  const auto byte = [&](std::size_t significance) {
    return static_cast<std::uint8_t>(bytes[field.is_big_endian ? field.size - 1 - significance : significance]);
  };
  const std::size_t low_bytes = std::min<std::size_t>(field.size, 8);
  const bool is_negative = field.kind == FieldKind::signed_integer && byte(low_bytes - 1) >= 0x80;
  std::uint64_t bits = -static_cast<std::uint64_t>(is_negative);
  for (std::size_t significance = low_bytes; significance-- > 0;) bits = bits << 8U | byte(significance);
  for (std::size_t significance = low_bytes; significance < field.size; ++significance) {
    if (byte(significance) != (is_negative ? 0xFF : 0))
      fail("{}-byte integer does not fit into Lua Integer", field.size);
  }
  return bits;
}

bool fits_in(std::uint64_t bits, const PackField& field) { return field.size >= 8 || bits >> 8 * field.size == 0; }

void put_integer(const Call& call, int index, const PackField& field, std::string& out) {
  const double number = call.number(index);
  const auto value =
      std::abs(number) < 0x1p63 ? static_cast<std::int64_t>(number) : std::numeric_limits<std::int64_t>::min();
  const bool is_signed = field.kind == FieldKind::signed_integer;
  const auto bits = static_cast<std::uint64_t>(value);
  // A signed value fits if its magnitude does with one bit to spare for the sign. For a negative value, the complement
  // is used, because the range reaches one further below 0 than above.
  const std::uint64_t significant = is_signed ? (value < 0 ? ~bits : bits) << 1U : bits;
  luaL_argcheck(call.state, fits_in(significant, field), index, is_signed ? "integer overflow" : "unsigned overflow");
  put_bits(out, field, bits, is_signed && value < 0);
}

void put_text(const Call& call, int index, const PackField& field, std::string& out) {
  const std::string_view text = call.text(index);
  require_data_size(out.size() + text.size());
  if (field.kind == FieldKind::fixed_string) {
    luaL_argcheck(call.state, text.size() <= field.size, index, "string longer than given size");
    out.append(text).append(field.size - text.size(), '\0');
  } else if (field.kind == FieldKind::prefixed_string) {
    luaL_argcheck(call.state, fits_in(text.size(), field), index, "string length does not fit in given size");
    put_bits(out, field, text.size());
    out.append(text);
  } else {
    luaL_argcheck(call.state, text.find('\0') == std::string_view::npos, index, "string contains zeros");
    out.append(text).append(1, '\0');
  }
}

// Pushes the field's value on the Lua stack, and returns how many bytes the field occupied.
std::size_t push_field(const Call& call, const PackField& field, std::string_view bytes) {
  switch (field.kind) {
    case FieldKind::signed_integer:
    case FieldKind::unsigned_integer: call.push(static_cast<std::int64_t>(get_bits(bytes, field))); break;
    case FieldKind::floating_point: {
      const std::uint64_t bits = get_bits(bytes, field);
      const double value = field.size == sizeof(float) ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                                       : std::bit_cast<double>(bits);
      // LuaJIT would mistake some NaNs for tagged pointers.
      call.push(std::isnan(value) ? std::numeric_limits<double>::quiet_NaN() : value);
      break;
    }
    case FieldKind::fixed_string: call.push(bytes.substr(0, field.size)); break;
    case FieldKind::prefixed_string: {
      const std::uint64_t count = get_bits(bytes, field);
      luaL_argcheck(call.state, count <= bytes.size() - field.size, 2, "data string too short");
      call.push(bytes.substr(field.size, count));
      return field.size + count;
    }
    case FieldKind::terminated_string: {
      const std::string_view text = bytes.substr(0, bytes.find('\0'));
      call.push(text);
      return text.size() + 1;
    }
    default: break;
  }
  return field.size;
}

}  // namespace

Results pack_values(Call& call, Container container) {
  PackFormat format(call, 2);
  std::string out;
  int index = 3;
  while (const auto field = format.next(out.size())) {
    require_data_size(out.size() + field->padding + field->size);
    out.append(field->padding, '\0');
    if (field->kind == FieldKind::padding) {
      out.append(field->size, '\0');
    } else if (field->kind == FieldKind::floating_point) {
      const double value = call.number(index++);
      put_bits(out, *field,
               field->size == sizeof(float) ? std::bit_cast<std::uint32_t>(static_cast<float>(value))
                                            : std::bit_cast<std::uint64_t>(value));
    } else if (field->kind == FieldKind::signed_integer || field->kind == FieldKind::unsigned_integer) {
      put_integer(call, index++, *field, out);
    } else {
      put_text(call, index++, *field, out);
    }
  }
  return push_bytes(call, container, std::move(out));
}

Results unpack_values(Call& call) {
  PackFormat format(call, 1);
  const auto held = call.test<DataObject>(2) != nullptr ? call.shared<DataObject>(2) : nullptr;
  const std::string_view bytes = held ? held->view() : call.text(2);
  const std::int64_t first = call.integer(3, 1);
  // Lua's positions count from 1, or from the end if negative. One before the start wraps round, and fails the check.
  std::size_t offset = (first >= 0 ? first : std::ssize(bytes) + first + 1) - 1;
  luaL_argcheck(call.state, offset <= bytes.size(), 3, "initial position out of string");
  const int arguments = call.count();
  while (const auto field = format.next(offset)) {
    offset += field->padding;
    luaL_argcheck(call.state, offset + field->size <= bytes.size(), 2, "data string too short");
    luaL_checkstack(call.state, 4, "too many results");
    offset += push_field(call, *field, bytes.substr(offset));
  }
  call.push(offset + 1);
  return {call.count() - arguments};
}

std::size_t packed_size(Call& call) {
  PackFormat format(call, 1);
  std::size_t size = 0;
  while (const auto field = format.next(size)) {
    const bool is_fixed = field->kind != FieldKind::prefixed_string && field->kind != FieldKind::terminated_string;
    luaL_argcheck(call.state, is_fixed, 1, "variable-length format");
    size += field->padding + field->size;
  }
  return size;
}

}  // namespace coinop::love
