#include <stb_image.h>

#include <algorithm>
#include <cstring>

#include "coinop/error.hpp"
#include "core/bytes.hpp"
#include "core/unique_c_ptr.hpp"
#include "image/codecs/codecs.hpp"

namespace coinop {
namespace {

// stb_image reports success for a file that ends early, and leaves the missing pixels undefined. So this works out
// where the pixels end, walking the packets of a run-length encoded file.
bool is_truncated_tga(std::string_view bytes) {
  const auto field = [bytes](std::size_t at) -> std::size_t { return number_at(bytes, {at + 1, at}); };
  const auto bytes_for_bits = [bytes](std::size_t at) -> std::size_t { return (number_at(bytes, {at}) + 7) / 8; };
  const std::size_t palette = number_at(bytes, {1}) == 1 ? field(5) * bytes_for_bits(7) : 0;
  const std::size_t pixel = bytes_for_bits(16);
  const std::size_t pixels = field(12) * field(14);
  std::size_t at = 18 + number_at(bytes, {0}) + palette;
  const bool is_rle = number_at(bytes, {2}) >= 8;
  if (!is_rle) return at + pixels * pixel > bytes.size();
  for (std::size_t done = 0; done < pixels && at <= bytes.size();) {
    const int packet = number_at(bytes, {at});
    const std::size_t count = packet % 128 + 1;
    at += 1 + (packet >= 128 ? pixel : count * pixel);
    done += count;
  }
  return at > bytes.size();
}

}  // namespace

std::optional<Raster> decode_tga(std::string_view bytes, SizeCheck check) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  // A TGA has no signature, but its second byte is 0 or 1. That rules out every other format that stb_image knows.
  Size size;
  if (number_at(bytes, {1}) > 1 || stbi_info_from_memory(data, length, &size.width, &size.height, nullptr) == 0)
    return std::nullopt;
  check(size, TexelFormat::rgba8);
  if (is_truncated_tga(bytes)) throw DecodeError(image_is_cut_short);
  const UniqueCPtr<stbi_uc, stbi_image_free> pixels(
      stbi_load_from_memory(data, length, &size.width, &size.height, nullptr, STBI_rgb_alpha));
  if (!pixels) throw DecodeError("it is not a kind of TGA that can be read");
  Raster raster(size);
  std::memcpy(raster.texels.data(), pixels.get(), raster.texels.size());
  return raster;
}

// stb_image_write can only store the bottom row first, and so would not give the same bytes as LÖVE.
std::string encode_tga(const Raster& raster) {
  if (std::max(raster.size.width, raster.size.height) > 0xFFFF) throw Error("A TGA has at most 65535 pixels a side.");
  std::string bytes = std::string(2, '\0') + '\2' + std::string(9, '\0');  // true colour, uncompressed
  for (const int side : {raster.size.width, raster.size.height})
    bytes += {static_cast<char>(side & 255), static_cast<char>(side >> 8)};
  bytes += {32, 32};  // the bits in a pixel, and the flag for the top row first
  const std::vector<char>& rgba = raster.texels;
  for (std::size_t at = 0; at < rgba.size(); at += 4) bytes += {rgba[at + 2], rgba[at + 1], rgba[at], rgba[at + 3]};
  return bytes;
}

}  // namespace coinop
