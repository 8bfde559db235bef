// What a public Font points to: the measurements and glyphs that Canvas::text needs from either kind of font. An
// outline face rasterises its glyphs into a GlyphAtlas at each size that is drawn. A sheet face needs no atlas, because
// its glyphs are already cells of one of the game's textures.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "coinop/font.hpp"
#include "gpu/resources.hpp"
#include "os/non_copyable.hpp"

namespace coinop {

struct Glyph {
  std::shared_ptr<Texture> texture;  // null for a glyph with nothing to draw, such as a space
  Rect source{};
  Vec2 offset{};  // from the pen on the baseline to the top left corner, in texels
};

// Lengths are in ems: multiply them by the text's size.
class Typeface : NonCopyable {
 public:
  virtual ~Typeface() = default;

  virtual float advance(char32_t code_point) = 0;
  virtual float kerning(char32_t /*left*/, char32_t /*right*/) { return 0; }
  // Returns the size, in texels to the em, of the glyphs to use for text that is `pixels` large on the screen.
  virtual float raster_size(float pixels) const = 0;
  // The result is valid until the next call.
  virtual const Glyph& glyph(char32_t code_point, float raster_size) = 0;

  float default_size = 12;
  float ascent = 1;
  float line_height = 1;
  bool is_scalable = false;
  std::uint64_t content_hash = 0;         // only for a scalable face
  std::shared_ptr<Typeface> replacement;  // see core/replacement.hpp
};

std::shared_ptr<Typeface> make_outline_face(std::string bytes, std::string_view file);
std::shared_ptr<Typeface> make_sheet_face(const std::shared_ptr<Texture>& sheet, std::span<const Rect> cells,
                                          const FontSheet& layout);

}  // namespace coinop
