#include "graphics/bitmap.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

#include <cstdlib>
#include <optional>
#include <utility>

#include "coinop/error.hpp"
#include "coinop/image.hpp"
#include "core/bytes.hpp"
#include "core/log.hpp"
#include "core/owned.hpp"

namespace coinop {
namespace {

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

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

// libjpeg paints the rest of a file that was cut short grey, and calls that success.
bool is_cut_jpeg(std::string_view bytes) {
  if (!bytes.starts_with("\xFF\xD8")) return false;
  const std::size_t last_scan = bytes.rfind("\xFF\xDA");
  return bytes.find("\xFF\xD9", last_scan) == std::string_view::npos;
}

std::size_t after_png_chunk(std::string_view bytes, std::size_t at) {
  return at + 12 + static_cast<std::uint32_t>(number_at(bytes, {at, at + 1, at + 2, at + 3}));
}

// SDL_image does not tell libpng that the file has ended, so it could read on for ever. It stops after the pixels.
bool is_cut_png(std::string_view bytes) {
  if (!bytes.starts_with("\x89PNG")) return false;
  bool follows_pixels = false;
  for (std::size_t at = 8; at + 8 <= bytes.size(); at = after_png_chunk(bytes, at)) {
    const bool is_pixels = bytes.substr(at + 4, 4) == "IDAT";
    if (follows_pixels && !is_pixels) return false;
    follows_pixels = is_pixels;
  }
  return true;
}

Raster raster_of(SDL_Surface* loaded, std::string_view file) {
  const Surface decoded(loaded);
  const Surface rgba(decoded ? SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_RGBA32, 0) : nullptr);
  if (!rgba) throw InputError(fmt::format("{}: damaged image: {}", file, SDL_GetError()));
  Raster raster{{rgba->w, rgba->h}, std::vector<Color>(static_cast<std::size_t>(rgba->w) * rgba->h)};
  SDL_ConvertPixels(rgba->w, rgba->h, SDL_PIXELFORMAT_RGBA32, rgba->pixels, rgba->pitch, SDL_PIXELFORMAT_RGBA32,
                    raster.pixels.data(), rgba->w * 4);
  return raster;
}

// Where a grey PNG names the one grey that is clear; 0 if it does not.
std::size_t clear_grey_chunk(std::string_view bytes) {
  if (!bytes.starts_with("\x89PNG") || number_at(bytes, {25}) != 0) return 0;
  for (std::size_t at = 8; at + 14 <= bytes.size(); at = after_png_chunk(bytes, at)) {
    if (after_png_chunk(bytes, at) == at + 14 && bytes.substr(at + 4, 4) == "tRNS") return at;
  }
  return 0;
}

Raster load_raster(std::string_view bytes, std::string_view file) {
  if (is_cut_jpeg(bytes) || is_cut_png(bytes))
    throw InputError(fmt::format("{}: damaged image: the file is cut short", file));
  const Owned<SDL_RWops, SDL_FreeRW> source(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
  // Left to guess, SDL_image might choose a format whose size has not been checked.
  if (bytes.starts_with("\x89PNG")) return raster_of(IMG_LoadPNG_RW(source.get()), file);
  if (bytes.starts_with("\xFF\xD8")) return raster_of(IMG_LoadJPG_RW(source.get()), file);
  return raster_of((bytes.starts_with("BM") ? IMG_LoadBMP_RW : IMG_LoadTGA_RW)(source.get()), file);
}

// SDL_image garbles such a file, so it is given one without that chunk.
Raster load_keyed_grey(std::string_view bytes, std::size_t chunk, std::string_view file) {
  Raster raster = load_raster(std::string(bytes).erase(chunk, 14), file);
  const int depth = std::clamp(number_at(bytes, {24}), 1, 16);
  const int clear =
      depth == 16 ? number_at(bytes, {chunk + 8}) : number_at(bytes, {chunk + 9}) * 255 / ((1 << depth) - 1);
  for (Color& pixel : raster.pixels) pixel.a = pixel.r == clear ? 0 : 255;
  return raster;
}

}  // namespace

// SDL_image allocates whatever a header asks for, and has no call that reads only the header.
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
  return Size{number_at(bytes, {21, 20, 19, 18}), height < 0 ? ~height + (height != SDL_MIN_SINT32 ? 1 : 0) : height};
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

Raster decode_raster(std::string_view bytes, std::string_view file) {
  const QuietLibraries quiet;
  const std::size_t chunk = clear_grey_chunk(bytes);
  return chunk != 0 ? load_keyed_grey(bytes, chunk, file) : load_raster(bytes, file);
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

std::string Bitmap::png() const { return png_bytes({size_, pixels_}); }

std::string png_bytes(Raster raster) {
  const auto [width, height] = raster.size;
  const Surface surface(
      SDL_CreateRGBSurfaceWithFormatFrom(raster.pixels.data(), width, height, 32, width * 4, SDL_PIXELFORMAT_RGBA32));
  std::string bytes;
  const Owned<SDL_RWops, SDL_FreeRW> sink(SDL_AllocRW());
  sink->hidden.unknown.data1 = &bytes;
  sink->write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
    static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
    return count;
  };
  if (!surface || IMG_SavePNG_RW(surface.get(), sink.get(), 0) != 0) {
    throw Error(fmt::format("cannot make a PNG: {}", SDL_GetError()));
  }
  return bytes;
}

}  // namespace coinop
