#include "pack/icon.hpp"

#include <algorithm>
#include <cstdint>

#include "coinop/error.hpp"
#include "image/codecs/codecs.hpp"

namespace coinop::pack {
namespace {

// One pixel of the result covers the interval from `start` to `end` of the image. A pixel of the image is `unit` long,
// which makes every length here a whole number.
struct Coverage {
  int first() const { return start / unit; }
  int last() const { return (end - 1) / unit; }
  int of(int pixel) const { return std::min(end, (pixel + 1) * unit) - std::max(start, pixel * unit); }

  int start;
  int end;
  int unit;
};

// Colours are weighted by their alpha, so that the hidden colour of transparent pixels leaves no fringe.
Color average_colour(const Bitmap& image, Coverage across, Coverage down) {
  std::int64_t red = 0;
  std::int64_t green = 0;
  std::int64_t blue = 0;
  std::int64_t alpha = 0;
  for (int y = down.first(); y <= down.last(); ++y) {
    for (int x = across.first(); x <= across.last(); ++x) {
      const Color colour = image.at(x, y);
      const std::int64_t weight = std::int64_t{across.of(x)} * down.of(y) * colour.a;
      red += weight * colour.r;
      green += weight * colour.g;
      blue += weight * colour.b;
      alpha += weight;
    }
  }
  if (alpha == 0) return colors::transparent;
  const auto mean = [](std::int64_t sum, std::int64_t weight) {
    return static_cast<std::uint8_t>((sum + weight / 2) / weight);
  };
  const std::int64_t area = std::int64_t{across.end - across.start} * (down.end - down.start);
  return {mean(red, alpha), mean(green, alpha), mean(blue, alpha), mean(alpha, area)};
}

}  // namespace

Bitmap decode_icon(std::string_view bytes, const std::string& file) {
  const auto check = [&file](Size size, TexelFormat /*format*/) {
    if (std::max(size.width, size.height) > Bitmap::max_side) throw InputError(file + ": too large for an icon");
  };
  const auto decoded = decode_image(bytes, file, Formats::extended, check);
  if (!decoded) throw InputError(file + ": an icon must be a PNG, JPEG, BMP or TGA image");
  Raster raster(decoded->size);
  raster.paste(*decoded, {}, {}, decoded->size);
  Bitmap bitmap(raster.size);
  for (int y = 0; y < raster.size.height; ++y) {
    for (int x = 0; x < raster.size.width; ++x) bitmap.at(x, y) = raster.color(x, y);
  }
  return bitmap;
}

// Each pixel is the average of the area that it covers. That loses no thin line when it reduces an image, and keeps
// pixel art sharp when it enlarges one.
Bitmap scaled_icon(const Bitmap& image, int side) {
  const Size from = image.size();
  const int longest = std::max(from.width, from.height);
  const auto fitted = [&](int length) { return std::max(1, (length * side + longest / 2) / longest); };
  const Size to{fitted(from.width), fitted(from.height)};
  Bitmap icon({side, side});
  for (int y = 0; y < to.height; ++y) {
    for (int x = 0; x < to.width; ++x) {
      icon.at(x + (side - to.width) / 2, y + (side - to.height) / 2) = average_colour(
          image, {x * from.width, (x + 1) * from.width, to.width}, {y * from.height, (y + 1) * from.height, to.height});
    }
  }
  return icon;
}

}  // namespace coinop::pack
