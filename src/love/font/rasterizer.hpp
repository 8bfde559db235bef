// Sources of glyphs. All lengths are in pixels.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "love/image/image_data.hpp"
#include "text/font_file.hpp"

namespace coinop::love {

class GlyphData final : public Blob {
 public:
  static const Type kind;

  GlyphData(char32_t letter, bool is_coloured) : letter(letter), is_coloured(is_coloured) {}

  const Type& type() const override { return kind; }
  std::span<char> bytes() override { return pixels; }
  std::shared_ptr<Blob> clone() const override { return std::make_shared<GlyphData>(*this); }

  // Takes its size and pixels from that part of an rgba8 image, which must contain it.
  void cut_from(ImageData& sheet, Size corner, Size extent);

  char32_t letter;
  bool is_coloured;  // a pixel is rgba8; otherwise it is lightness and alpha
  Size size{};
  int left = 0;
  int top = 0;  // upwards
  int advance = 0;
  std::vector<char> pixels;
};

class Rasterizer : public Object {
 public:
  static const Type kind;
  const Type& type() const override { return kind; }

  virtual bool contains(char32_t letter) const = 0;
  virtual std::shared_ptr<GlyphData> glyph(char32_t letter) = 0;
  virtual int kerning(char32_t /*left*/, char32_t /*right*/) const { return 0; }

  FaceMetrics metrics;
  int line_height = 0;
  int glyph_count = 0;
  float dpi_scale = 1;
  bool has_kerning = false;
  // Glyphs then hang from the baseline, not from the top of the line.
  bool is_true_type = false;
  std::uint64_t content_hash = 0;  // of a TrueType font, with its size and hinting
};

inline constexpr int default_font_size = 12;
inline constexpr int max_font_size = 2048;

std::shared_ptr<Rasterizer> true_type_rasterizer(std::string bytes, std::string_view file, int size, Hinting hinting,
                                                 float dpi_scale);
// The glyphs stand in a row, parted by the colour of the first pixel. With no `extra_spacing`, each glyph is
// followed by as much space as in the picture.
std::shared_ptr<Rasterizer> strip_rasterizer(std::shared_ptr<ImageData> strip, std::u32string_view letters,
                                             std::optional<int> extra_spacing);
// From BMFont's text format. `load` is asked for the pages that `pages` lacks, by their names in the description.
std::shared_ptr<Rasterizer> bmfont_rasterizer(std::string_view description,
                                              const std::vector<std::shared_ptr<ImageData>>& pages,
                                              const std::function<std::shared_ptr<ImageData>(std::string_view)>& load);

// From the arguments of love.font.newRasterizer and of love.font.newImageRasterizer.
std::shared_ptr<Rasterizer> new_rasterizer(Call& call);
std::shared_ptr<Rasterizer> new_image_rasterizer(Call& call);

}  // namespace coinop::love
