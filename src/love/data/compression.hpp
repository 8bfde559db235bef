// love.data.compress and decompress: LÖVE's format names, LZ4 header and messages on top of files/codecs.hpp.
#pragma once

#include "love/data/byte_data.hpp"

namespace coinop::love {

enum class Compression : std::uint8_t { lz4, zlib, gzip, deflate };
constexpr EnumNames names_of(Compression /*value*/) { return {"compressed data format", "lz4 zlib gzip deflate"}; }

// `level` is from 0 to 9, or below 0 for the default.
std::string compressed(Compression format, std::string_view raw, int level);
// Throws for damaged bytes, and for more than max_data_bytes.
std::string decompressed(Compression format, std::string_view packed);

class CompressedData : public ByteData {
 public:
  static const Type kind;

  CompressedData(Compression format, std::string packed) : ByteData(std::move(packed)), format(format) {}

  const Type& type() const override { return kind; }
  std::shared_ptr<DataObject> clone() const override { return std::make_shared<CompressedData>(*this); }

  const Compression format;
};

}  // namespace coinop::love
