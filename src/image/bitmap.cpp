#include "image/bitmap.hpp"

#include <fmt/format.h>

#include <limits>
#include <optional>
#include <utility>

#include "coinop/error.hpp"
#include "coinop/image.hpp"
#include "core/bytes.hpp"
#include "image/codecs/codecs.hpp"

namespace coinop {
namespace {

// It must find the frame that libjpeg will, and that passes over stray bytes.
Size jpeg_size(std::string_view bytes) {
  for (std::size_t at = bytes.find('\xFF', 2); at != std::string_view::npos; at = bytes.find('\xFF', at)) {
    const int marker = number_at(bytes, {at + 1});
    const bool starts_frame = marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
    if (starts_frame) return {number_at(bytes, {at + 7, at + 8}), number_at(bytes, {at + 5, at + 6})};
    const bool has_no_length = marker <= 1 || marker == 0xFF || (marker >= 0xD0 && marker <= 0xD9);
    at += has_no_length ? 1 : 2 + number_at(bytes, {at + 2, at + 3});
  }
  return {};
}

Raster png_raster(std::string_view bytes) {
  const Size size = declared_size(bytes).value_or(Size{});
  if (size.width < 1 || size.height < 1) throw InputError("its header states no size");
  Raster raster{size, std::vector<Color>(static_cast<std::size_t>(size.width) * size.height)};
  decode_png(bytes, 8, std::as_writable_bytes(std::span(raster.pixels)));
  return raster;
}

}  // namespace

std::optional<Size> declared_size(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) {
    // libpng would look further on for the header.
    if (bytes.size() >= 16 && bytes.substr(12, 4) != "IHDR") return std::nullopt;
    return Size{number_at(bytes, {16, 17, 18, 19}), number_at(bytes, {20, 21, 22, 23})};
  }
  if (bytes.starts_with("\xFF\xD8")) return jpeg_size(bytes);
  if (!bytes.starts_with("BM")) return std::nullopt;
  const bool is_os2 = number_at(bytes, {17, 16, 15, 14}) == 12;
  if (is_os2) return Size{number_at(bytes, {19, 18}), number_at(bytes, {21, 20})};
  const int height = number_at(bytes, {25, 24, 23, 22});  // negative when the rows run downwards
  return Size{number_at(bytes, {21, 20, 19, 18}),
              height < 0 ? ~height + (height != std::numeric_limits<int>::min() ? 1 : 0) : height};
}

// A TGA has no signature.
std::optional<Size> declared_tga_size(std::string_view bytes) {
  const int coding = number_at(bytes, {2});
  const int depth = number_at(bytes, {16});
  const bool is_tga = bytes.size() > 18 && number_at(bytes, {1}) <= 1 && coding < 12 && coding % 8 >= 1 &&
                      coding % 8 <= 3 && (depth == 8 || depth == 15 || depth == 16 || depth == 24 || depth == 32);
  if (!is_tga) return std::nullopt;
  return Size{number_at(bytes, {13, 12}), number_at(bytes, {15, 14})};
}

Raster decode_raster(std::string_view bytes, std::string_view file) try {
  if (bytes.starts_with("\x89PNG")) return png_raster(bytes);
  if (bytes.starts_with("\xFF\xD8")) return decode_jpeg(bytes);
  return bytes.starts_with("BM") ? decode_bmp(bytes) : decode_tga(bytes);
} catch (const InputError& error) {
  throw InputError(fmt::format("{}: damaged image: {}", file, error.what()));
}

Size checked_size(Size size) {
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > Bitmap::max_side) {
    throw Error(fmt::format("a picture cannot be {} by {} pixels; each side is 1 to {}", size.width, size.height,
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
  const auto size = declared_size(bytes);
  if (!size)
    throw InputError(fmt::format("{}: {}", file, bytes.empty() ? "the file is empty" : "not a PNG, JPEG or BMP image"));
  if (std::max(size->width, size->height) > max_side) {
    throw InputError(fmt::format("{}: the image is {} by {} pixels; the limit is {} a side", file, size->width,
                                 size->height, max_side));
  }
  Raster raster = decode_raster(bytes, file);
  Bitmap bitmap({1, 1});
  bitmap.size_ = checked_size(raster.size);
  bitmap.pixels_ = std::move(raster.pixels);
  return bitmap;
}

std::string Bitmap::png() const { return encode_png(size_, 8, std::as_bytes(std::span(pixels_))); }

}  // namespace coinop
