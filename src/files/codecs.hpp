// Compression, text encodings and cryptographic hashes of bytes in memory, for tile maps, recordings and love.data.
//
// Each function wraps one library: zlib, Zstandard, LZ4 or Mbed TLS. Compressed bytes may come from anyone and can
// expand enormously, so every decompressor is given a limit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace coinop {

struct Decompressed {
  std::string bytes;  // one byte longer than the limit, if the data exceeds the limit
  std::string error;  // empty if the data is complete and valid
};

// The header and checksum around a Deflate stream.
enum class DeflateWrapper : std::uint8_t { none, zlib, gzip };

// `level` is from 0 to 9, or below 0 for the default.
std::string deflate_compress(std::string_view bytes, DeflateWrapper wrapper, int level);
// Asking for either wrapper accepts both.
Decompressed deflate_decompress(std::string_view compressed, DeflateWrapper wrapper, std::size_t max_bytes);

std::string zstd_compress(std::string_view bytes, int level);
// Returns the decompressed size that a Zstandard frame states, if it states one.
std::optional<std::uint64_t> zstd_stated_size(std::string_view frame);
// This allocates `max_bytes` at once, so the limit should be the expected size.
Decompressed zstd_decompress(std::string_view compressed, std::size_t max_bytes);

// These two work on one LZ4 block, without a frame. Damaged or oversized data decompresses to nothing.
std::string lz4_compress(std::string_view bytes, bool high_compression);
std::optional<std::string> lz4_decompress(std::string_view block, std::size_t max_bytes);

struct DecodedBase64 {
  std::string bytes;
  std::optional<char> stray;  // the first character that was skipped, other than white space or "="
};

std::string to_base64(std::string_view bytes);
DecodedBase64 from_base64(std::string_view text);
std::string to_hex(std::string_view bytes);

// `algorithm` is "md5", "sha1", "sha224", "sha256", "sha384" or "sha512".
std::string hash_digest(std::string_view algorithm, std::string_view bytes);

}  // namespace coinop
