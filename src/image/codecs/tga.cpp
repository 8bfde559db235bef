#include <stb_image.h>

#include <cstring>

#include "coinop/error.hpp"
#include "core/bytes.hpp"
#include "core/unique_c_ptr.hpp"
#include "image/codecs/codecs.hpp"

namespace coinop {
namespace {

// stb_image makes up the rest of a file that ends early, and calls that success.
bool is_cut_tga(std::string_view bytes) {
  const auto field = [bytes](std::size_t at) -> std::size_t { return number_at(bytes, {at + 1, at}); };
  const auto bytes_for_bits = [bytes](std::size_t at) -> std::size_t { return (number_at(bytes, {at}) + 7) / 8; };
  const std::size_t palette = number_at(bytes, {1}) == 1 ? field(5) * bytes_for_bits(7) : 0;
  const std::size_t pixel = bytes_for_bits(16);
  const std::size_t pixels = field(12) * field(14);
  std::size_t at = 18 + number_at(bytes, {0}) + palette;
  const bool has_runs = number_at(bytes, {2}) >= 8;
  if (!has_runs) return at + pixels * pixel > bytes.size();
  for (std::size_t done = 0; done < pixels && at <= bytes.size();) {
    const int packet = number_at(bytes, {at});
    const std::size_t count = packet % 128 + 1;
    at += 1 + (packet >= 128 ? pixel : count * pixel);
    done += count;
  }
  return at > bytes.size();
}

}  // namespace

Raster decode_tga(std::string_view bytes) {
  if (is_cut_tga(bytes)) throw InputError(picture_is_cut_short);
  Raster raster;
  const UniqueCPtr<stbi_uc, stbi_image_free> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &raster.size.width, &raster.size.height, nullptr, STBI_rgb_alpha));
  if (!pixels) throw InputError("it is not a kind of TGA that can be read");
  raster.pixels.resize(static_cast<std::size_t>(raster.size.width) * raster.size.height);
  std::memcpy(std::as_writable_bytes(std::span(raster.pixels)).data(), pixels.get(),
              raster.pixels.size() * sizeof(Color));
  return raster;
}

}  // namespace coinop
