#include "image/bitmap.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "coinop/error.hpp"
#include "image/codecs/codecs.hpp"

namespace coinop {

Size checked_size(Size size) {
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > Bitmap::max_side) {
    throw Error(fmt::format("an image cannot be {} by {} pixels; each side is 1 to {}", size.width, size.height,
                            Bitmap::max_side));
  }
  return size;
}

Bitmap::Bitmap(Size size, Color fill)
    : size_(checked_size(size)), pixels_(static_cast<std::size_t>(size.width) * size.height, fill) {}

std::size_t Bitmap::index(int x, int y) const {
  if (x < 0 || y < 0 || x >= size_.width || y >= size_.height) {
    throw Error(fmt::format("pixel {}, {} is outside a bitmap of {} by {}", x, y, size_.width, size_.height));
  }
  return static_cast<std::size_t>(y) * size_.width + x;
}

Bitmap Bitmap::decode(std::string_view bytes, std::string_view file) {
  const std::optional<Raster> raster = decode_image(bytes, file, Formats::basic, [file](Size size, TexelFormat) {
    if (std::max(size.width, size.height) <= max_side) return;
    throw InputError(fmt::format("{}: the image is {} by {} pixels; the limit is {} a side", file, size.width,
                                 size.height, max_side));
  });
  if (!raster)
    throw InputError(fmt::format("{}: {}", file, bytes.empty() ? "the file is empty" : "not a PNG, JPEG or BMP image"));
  // Starting small saves filling pixels that are about to be overwritten.
  Bitmap bitmap({1, 1});
  const auto* pixels = reinterpret_cast<const Color*>(raster->texels.data());
  bitmap.size_ = checked_size(raster->size);
  bitmap.pixels_.assign(pixels, pixels + std::ptrdiff_t{raster->size.width} * raster->size.height);
  return bitmap;
}

std::string Bitmap::png() const { return encode_png(size_, 8, std::as_bytes(std::span(pixels_))); }

}  // namespace coinop
