// A rasteriser turns a code point into a small image, ready for a GlyphAtlas. There are three kinds: FontFile for
// TrueType and OpenType, and the two bitmap font formats below. None needs a GPU. All lengths are in pixels.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "coinop/callback.hpp"
#include "image/raster.hpp"
#include "os/non_copyable.hpp"

namespace coinop {

struct GlyphImage {
  // Copies a rectangle of an rgba8 image, which must contain it.
  static GlyphImage cropped(const Raster& sheet, Size corner, Size size) {
    GlyphImage image{size};
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) image.pixels.push_back(sheet.color(corner.width + x, corner.height + y));
    }
    return image;
  }

  Size size{};
  int left = 0;  // these two are the bearing, from the pen to the top left corner; `top` counts upwards
  int top = 0;
  int advance = 0;
  bool is_coverage = false;     // every pixel is white, and only its alpha varies
  std::vector<Color> pixels{};  // row by row, with straight alpha
};

struct FaceMetrics {
  int ascent = 0;
  int descent = 0;  // negative
  int height = 0;
  int max_advance = 0;
};

class Rasterizer : NonCopyable {
 public:
  virtual ~Rasterizer() = default;

  virtual bool contains(char32_t code_point) const = 0;
  // For a code point that it lacks, a FontFile returns its "missing" glyph, and a bitmap font an empty image.
  virtual GlyphImage render(char32_t code_point) = 0;
  virtual int kerning(char32_t /*left*/, char32_t /*right*/) const { return 0; }

  FaceMetrics metrics;
  int glyph_count = 0;
  bool has_kerning = false;
  // A TrueType font's pen is on the baseline, and a bitmap font's is at the top of the line.
  bool is_true_type = false;
};

// An rgba8 image holds the glyphs in one row, separated by columns in the colour of its first pixel. A glyph advances
// by its width plus `extra_spacing` or, without that, plus the width of the separator after it.
std::unique_ptr<Rasterizer> strip_rasterizer(std::shared_ptr<const Raster> strip, std::u32string_view code_points,
                                             std::optional<int> extra_spacing);

// Reads AngelCode BMFont's text format. `load_page` gets the file name of each page that is not among `pages`.
std::unique_ptr<Rasterizer> bmfont_rasterizer(std::string_view description,
                                              std::span<const std::shared_ptr<const Raster>> pages,
                                              Callback<std::shared_ptr<const Raster>(std::string_view)> load_page);

}  // namespace coinop
