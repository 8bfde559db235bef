// Parses the format strings of Lua 5.3's string.pack, such as "<i4z", one field at a time. LuaJIT lacks that function.
#pragma once

#include "love/core/common.hpp"

namespace coinop::love {

struct PackField {
  enum class Kind : std::uint8_t {
    signed_integer,
    unsigned_integer,
    floating_point,
    fixed_string,
    prefixed_string,
    terminated_string,
    padding,
    setting
  };

  Kind kind = Kind::setting;
  std::size_t size = 0;     // for a prefixed string, the size of its length prefix
  std::size_t padding = 0;  // the bytes that align the field
  bool is_big_endian = false;
};

class PackFormat {
 public:
  // `argument` is the format's argument index, for errors.
  PackFormat(const Call& call, int argument) : call_(call), argument_(argument), rest_(call.text(argument)) {}

  // `offset` is where the previous field ended.
  std::optional<PackField> next(std::size_t offset);

 private:
  PackField parse_option();
  std::optional<std::size_t> parse_size();
  std::size_t parse_integer_size(std::size_t fallback);
  std::size_t padding_for(std::size_t alignment, std::size_t offset) const;

  const Call& call_;
  int argument_;
  std::string_view rest_;
  bool is_big_endian_ = false;
  std::size_t max_alignment_ = 1;
};

}  // namespace coinop::love
