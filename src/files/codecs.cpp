#include "files/codecs.hpp"

#include <lz4.h>
#include <lz4hc.h>
#include <mbedtls/base64.h>
#include <mbedtls/md.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <new>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "core/unique_c_ptr.hpp"

namespace coinop {
namespace {

const std::uint8_t* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

std::uint8_t* writable_bytes(std::string& bytes) { return reinterpret_cast<std::uint8_t*>(bytes.data()); }

bool is_base64_digit(char c) {
  return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '+' || c == '/';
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
  // Mbed TLS ends the text with a zero byte.
  std::string text((bytes.size() + 2) / 3 * 4 + 1, '\0');
  std::size_t size = 0;
  mbedtls_base64_encode(writable_bytes(text), text.size(), &size, unsigned_bytes(bytes), bytes.size());
  text.resize(size);
  return text;
}

// Mbed TLS refuses missing padding and most white space, so it is given only the digits, in whole groups of four.
DecodedBase64 from_base64(std::string_view text) {
  constexpr std::string_view harmless = "= \t\n\v\f\r";
  DecodedBase64 result;
  std::string digits;
  digits.reserve(text.size() + 3);
  for (const char character : text) {
    if (is_base64_digit(character)) {
      digits += character;
    } else if (!result.stray && harmless.find(character) == std::string_view::npos) {
      result.stray = character;
    }
  }
  const std::size_t whole_bytes = digits.size() * 3 / 4;
  digits.resize((digits.size() + 3) / 4 * 4, 'A');
  result.bytes.resize(digits.size() / 4 * 3);
  std::size_t size = 0;
  mbedtls_base64_decode(writable_bytes(result.bytes), result.bytes.size(), &size, unsigned_bytes(digits),
                        digits.size());
  result.bytes.resize(whole_bytes);
  return result;
}

std::string to_hex(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  text.reserve(2 * bytes.size());
  for (const char byte : bytes) {
    text += digits[static_cast<std::uint8_t>(byte) / 16];
    text += digits[static_cast<std::uint8_t>(byte) % 16];
  }
  return text;
}

std::string hash_digest(std::string_view algorithm, std::string_view bytes) {
  std::string name;
  for (const char letter : algorithm) name += static_cast<char>(to_upper(letter));
  const mbedtls_md_info_t* hash = mbedtls_md_info_from_string(name.c_str());
  std::string digest(mbedtls_md_get_size(hash), '\0');
  if (mbedtls_md(hash, unsigned_bytes(bytes), bytes.size(), writable_bytes(digest)) != 0)
    throw Error("cannot compute a hash with " + std::string(algorithm));
  return digest;
}

}  // namespace coinop
