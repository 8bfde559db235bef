#include "files/codecs.hpp"

#include <lz4.h>
#include <lz4hc.h>
#include <nettle/base16.h>
#include <nettle/base64.h>
#include <nettle/nettle-meta.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <new>
#include <vector>

#include "coinop/error.hpp"
#include "core/unique_c_ptr.hpp"

namespace coinop {
namespace {

const std::uint8_t* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

z_stream zlib_stream_of(std::string_view input) {
  z_stream stream{};
  stream.next_in = const_cast<Bytef*>(unsigned_bytes(input));
  stream.avail_in = input.size();
  return stream;
}

}  // namespace

// zlib takes the wrapper as a part of the window size: a negative size means none, adding 16 means gzip, and adding 32
// means either.
std::string deflate_compress(std::string_view bytes, DeflateWrapper wrapper, int level) {
  constexpr int memory_level = 8;
  const int window =
      wrapper == DeflateWrapper::none ? -MAX_WBITS : MAX_WBITS + (wrapper == DeflateWrapper::gzip ? 16 : 0);
  z_stream stream = zlib_stream_of(bytes);
  if (deflateInit2(&stream, std::clamp(level, -1, 9), Z_DEFLATED, window, memory_level, Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  const UniqueCPtr<z_stream, deflateEnd> ending(&stream);
  constexpr std::size_t spare = 32;  // zlib's bound is too tight for empty input at level 0
  std::string compressed(deflateBound(&stream, bytes.size()) + spare, '\0');
  stream.next_out = reinterpret_cast<Bytef*>(compressed.data());
  stream.avail_out = compressed.size();
  if (deflate(&stream, Z_FINISH) != Z_STREAM_END) throw Error("Could not zlib/gzip-compress data.");
  return compressed.substr(0, stream.total_out);
}

Decompressed deflate_decompress(std::string_view compressed, DeflateWrapper wrapper, std::size_t max_bytes) {
  z_stream stream = zlib_stream_of(compressed);
  if (inflateInit2(&stream, wrapper == DeflateWrapper::none ? -MAX_WBITS : MAX_WBITS + 32) != Z_OK)
    throw std::bad_alloc();
  const UniqueCPtr<z_stream, inflateEnd> ending(&stream);
  Decompressed result;
  int status = Z_OK;
  while (status == Z_OK && stream.total_out <= max_bytes) {
    // The last step goes straight to the limit, so that the buffer is never doubled for one more byte.
    const std::size_t doubled = std::max<std::size_t>(2 * stream.total_out, 1U << 12U);
    result.bytes.resize(doubled >= max_bytes / 2 ? max_bytes + 1 : doubled);
    stream.next_out = reinterpret_cast<Bytef*>(&result.bytes[stream.total_out]);
    stream.avail_out = result.bytes.size() - stream.total_out;
    status = inflate(&stream, Z_NO_FLUSH);
  }
  result.bytes.resize(stream.total_out);
  if (status != Z_STREAM_END) result.error = stream.msg != nullptr ? stream.msg : "it is cut short";
  return result;
}

std::string zstd_compress(std::string_view bytes, int level) {
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size = ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), level);
  if (ZSTD_isError(size) != 0) throw Error(std::string("cannot compress data: ") + ZSTD_getErrorName(size));
  return frame.substr(0, size);
}

std::optional<std::uint64_t> zstd_stated_size(std::string_view frame) {
  const std::uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  return size == ZSTD_CONTENTSIZE_UNKNOWN || size == ZSTD_CONTENTSIZE_ERROR ? std::nullopt : std::optional(size);
}

Decompressed zstd_decompress(std::string_view compressed, std::size_t max_bytes) {
  std::string bytes(max_bytes + 1, '\0');
  const std::size_t size = ZSTD_decompress(bytes.data(), max_bytes, compressed.data(), compressed.size());
  const bool has_failed = ZSTD_isError(size) != 0;
  if (ZSTD_getErrorCode(size) != ZSTD_error_dstSize_tooSmall) bytes.resize(has_failed ? 0 : size);
  return {std::move(bytes), has_failed ? ZSTD_getErrorName(size) : ""};
}

std::string lz4_compress(std::string_view bytes, bool high_compression) {
  const auto size = static_cast<int>(bytes.size());
  const int bound = LZ4_compressBound(size);
  std::string block(bound, '\0');
  const char* source = bytes.data();
  const int used = high_compression ? LZ4_compress_HC(source, block.data(), size, bound, LZ4HC_CLEVEL_DEFAULT)
                                    : LZ4_compress_default(source, block.data(), size, bound);
  return block.substr(0, used);
}

std::optional<std::string> lz4_decompress(std::string_view block, std::size_t max_bytes) {
  constexpr std::size_t best_ratio = 255;
  std::string bytes(std::min(max_bytes, best_ratio * block.size()), '\0');
  const int size =
      LZ4_decompress_safe(block.data(), bytes.data(), static_cast<int>(block.size()), static_cast<int>(bytes.size()));
  if (size < 0) return std::nullopt;
  bytes.resize(size);
  return bytes;
}

std::string to_base64(std::string_view bytes) {
  std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
  base64_encode_raw(text.data(), bytes.size(), unsigned_bytes(bytes));
  return text;
}

DecodedBase64 from_base64(std::string_view text) {
  base64_decode_ctx context{};
  base64_decode_init(&context);
  DecodedBase64 result;
  for (const char character : text) {
    std::uint8_t byte = 0;
    const int count = character == '=' ? 0 : base64_decode_single(&context, &byte, character);
    if (count == 1) result.bytes += static_cast<char>(byte);
    if (count < 0 && !result.stray) result.stray = character;
  }
  return result;
}

std::string to_hex(std::string_view bytes) {
  std::string text(BASE16_ENCODE_LENGTH(bytes.size()), '\0');
  base16_encode_update(text.data(), bytes.size(), unsigned_bytes(bytes));
  return text;
}

std::string hash_digest(std::string_view algorithm, std::string_view bytes) {
  const nettle_hash& hash = *nettle_lookup_hash(std::string(algorithm).c_str());
  std::vector<std::uint64_t> context(hash.context_size / sizeof(std::uint64_t) + 1);
  hash.init(context.data());
  if (!bytes.empty()) hash.update(context.data(), bytes.size(), unsigned_bytes(bytes));
  std::string digest(hash.digest_size, '\0');
  hash.digest(context.data(), digest.size(), reinterpret_cast<std::uint8_t*>(digest.data()));
  return digest;
}

}  // namespace coinop
