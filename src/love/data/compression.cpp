#include "love/data/compression.hpp"

#include <lz4.h>
#include <lz4hc.h>
#include <zlib.h>

#include <algorithm>
#include <cstring>

#include "core/unique_c_ptr.hpp"
#include "files/codecs.hpp"
#include "love/core/binding.hpp"

namespace coinop::love {
namespace {

constexpr std::array<std::string_view, 4> compression_names{"lz4", "zlib", "gzip", "deflate"};

// LÖVE's LZ4 is the raw size, little-endian, and then one block.
constexpr int lz4_header = sizeof(std::uint32_t);

std::string to_lz4(std::string_view raw, int level) {
  const auto size = static_cast<int>(raw.size());
  const int room = LZ4_compressBound(size);
  std::string packed(lz4_header + room, '\0');
  std::memcpy(packed.data(), &size, lz4_header);
  const char* input = raw.data();
  char* block = packed.data() + lz4_header;
  const int used = level >= 9 ? LZ4_compress_HC(input, block, size, room, LZ4HC_CLEVEL_DEFAULT)
                              : LZ4_compress_default(input, block, size, room);
  return packed.substr(0, lz4_header + used);
}

std::string from_lz4(std::string_view packed) {
  if (packed.size() < lz4_header) throw Error("Invalid LZ4-compressed data size.");
  std::uint32_t claimed = 0;
  std::memcpy(&claimed, packed.data(), lz4_header);
  require_data_size(claimed);
  packed.remove_prefix(lz4_header);
  constexpr std::size_t best_ratio = 255;
  std::string raw(std::min<std::size_t>(claimed, best_ratio * packed.size()), '\0');
  const int size =
      LZ4_decompress_safe(packed.data(), raw.data(), static_cast<int>(packed.size()), static_cast<int>(raw.size()));
  if (size < 0) throw Error("Could not decompress LZ4-compressed data.");
  raw.resize(size);
  return raw;
}

std::string deflated(Compression format, std::string_view raw, int level) {
  constexpr int gzip_wrapper = 16;
  constexpr int memory_level = 8;
  const int window =
      format == Compression::deflate ? -MAX_WBITS : MAX_WBITS + (format == Compression::gzip ? gzip_wrapper : 0);
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(raw.data()));
  stream.avail_in = raw.size();
  if (deflateInit2(&stream, std::clamp(level, -1, 9), Z_DEFLATED, window, memory_level, Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  const UniqueCPtr<z_stream, deflateEnd> ending(&stream);
  constexpr std::size_t spare = 32;  // zlib's bound is too tight for empty input at level 0
  std::string packed(deflateBound(&stream, raw.size()) + spare, '\0');
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  if (deflate(&stream, Z_FINISH) != Z_STREAM_END) throw Error("Could not zlib/gzip-compress data.");
  return packed.substr(0, stream.total_out);
}

std::string from_deflate(Compression format, std::string_view packed) {
  Inflated result = inflated(packed, max_data_bytes, format == Compression::deflate);
  require_data_size(result.bytes.size());
  if (!result.fault.empty()) throw Error("Could not decompress zlib/gzip-compressed data.");
  result.bytes.shrink_to_fit();
  return std::move(result.bytes);
}

}  // namespace

const Type CompressedData::kind{"CompressedData", &Blob::kind, [] {
                                  return Functions{{"getFormat", [](CompressedData& data) { return data.format; }}};
                                }};

Names names_of(Compression /*format*/) { return {"compressed data format", compression_names}; }

std::string compressed(Compression format, std::string_view raw, int level) {
  require_data_size(raw.size());
  return format == Compression::lz4 ? to_lz4(raw, level) : deflated(format, raw, level);
}

std::string decompressed(Compression format, std::string_view packed) {
  return format == Compression::lz4 ? from_lz4(packed) : from_deflate(format, packed);
}

}  // namespace coinop::love
