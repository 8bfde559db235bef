// What text layout needs from either kind of font.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "coinop/font.hpp"
#include "gpu/resources.hpp"

namespace coinop {

struct Glyph {
  std::shared_ptr<Texture> texture;  // none for a blank
  Rect source{};
  Vec2 offset{};  // of its corner from the pen on the baseline, in texels
};

// Lengths are fractions of the text's size.
class Typeface {
 public:
  Typeface() = default;
  virtual ~Typeface() = default;
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;

  virtual float advance(char32_t letter) = 0;
  virtual float kerning(char32_t /*left*/, char32_t /*right*/) { return 0; }
  // The size, in texels, of the glyphs that best serve text this many pixels large.
  virtual float strike(float pixels) const = 0;
  // Valid until the next call.
  virtual const Glyph& glyph(char32_t letter, float strike) = 0;

  float own_size = 12;
  float ascent = 1;
  float line_height = 1;
  bool is_scalable = false;
  std::uint64_t content_hash = 0;
};

std::shared_ptr<Typeface> make_outline_face(std::string bytes, std::string_view file);
std::shared_ptr<Typeface> make_sheet_face(const std::shared_ptr<Texture>& sheet, std::span<const Rect> cells,
                                          const FontSheet& layout);

}  // namespace coinop
