#include "love/data/compression.hpp"

#include "core/bytes.hpp"
#include "files/codecs.hpp"

namespace coinop::love {
namespace {

// LÖVE's LZ4 format is the uncompressed size, as four little-endian bytes, and then one LZ4 block.
constexpr std::size_t lz4_header_bytes = 4;

std::string to_lz4(std::string_view raw, int level) {
  std::string header;
  for (std::size_t at = 0; at < lz4_header_bytes; ++at) header += static_cast<char>(raw.size() >> 8 * at);
  return header + lz4_compress(raw, level >= 9);
}

std::string from_lz4(std::string_view packed) {
  if (packed.size() < lz4_header_bytes) throw Error("Invalid LZ4-compressed data size.");
  const auto size = static_cast<std::uint32_t>(number_at(packed, {3, 2, 1, 0}));
  require_data_size(size);
  auto raw = lz4_decompress(packed.substr(lz4_header_bytes), size);
  if (!raw) throw Error("Could not decompress LZ4-compressed data.");
  return std::move(*raw);
}

DeflateWrapper wrapper_of(Compression format) {
  if (format == Compression::deflate) return DeflateWrapper::none;
  return format == Compression::gzip ? DeflateWrapper::gzip : DeflateWrapper::zlib;
}

}  // namespace

const Type CompressedData::kind{"CompressedData", &DataObject::kind, [] {
                                  return Functions{{"getFormat", [](CompressedData& data) { return data.format; }}};
                                }};

std::string compressed(Compression format, std::string_view raw, int level) {
  require_data_size(raw.size());
  return format == Compression::lz4 ? to_lz4(raw, level) : deflate_compress(raw, wrapper_of(format), level);
}

std::string decompressed(Compression format, std::string_view packed) {
  if (format == Compression::lz4) return from_lz4(packed);
  Decompressed result = deflate_decompress(packed, wrapper_of(format), max_data_bytes);
  require_data_size(result.bytes.size());
  if (!result.error.empty()) throw Error("Could not decompress zlib/gzip-compressed data.");
  result.bytes.shrink_to_fit();
  return std::move(result.bytes);
}

}  // namespace coinop::love
