/// @file
/// Fonts, and the style in which Canvas::text lays out text. See docs/drawing.md.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "coinop/image.hpp"

namespace coinop {

class Typeface;

/// The layout of a bitmap font's image: a grid of equal cells, read row by row.
struct FontSheet {
  Size cell{};                 ///< The size of one cell, in pixels.
  std::string_view letters{};  ///< The character in each cell, in order, as UTF-8.
  bool proportional = false;   ///< If true, a glyph is as wide as its visible pixels plus one, and not a whole cell.
};

/// A TrueType, OpenType or bitmap font. Copies are cheap, and share the glyphs.
class Font {
 public:
  /// Makes the built-in font, Bitstream Vera Sans.
  Font() = default;
  /// Loads the bytes of a TrueType or OpenType file, whose glyphs are rasterised at the size at which they are shown.
  /// Throws an InputError that names `file` if the bytes are not such a font.
  Font(std::string bytes, std::string_view file);
  /// Makes a bitmap font, which draws a missing character as its capital or, failing that, as `?`. Throws an InputError
  /// if the layout lists more characters than the sheet has cells.
  Font(const Image& sheet, const FontSheet& layout);

 private:
  friend struct Internals;
  std::shared_ptr<Typeface> face_;
};

/// How text is laid out and coloured. Lengths are in the canvas's coordinates.
struct TextStyle {
  Font font{};                    ///< The font; by default Bitstream Vera Sans.
  float size = 0;                 ///< The font size. 0 means a bitmap font's cell height, or 12 for other fonts.
  Color color = colors::white;    ///< The colour, which multiplies a bitmap font's own colours.
  Vec2 origin = Align::top_left;  ///< The point to place, as a fraction of the text's box. Its x also aligns the lines.
  float wrap = 0;                 ///< If above 0, the width at which lines break: at a space, where there is one.
  float spacing = 0;              ///< The extra distance between characters.
  float line_height = 1;          ///< The distance between lines, as a multiple of the font's own.
};

/// Returns the size of the box that Canvas::text would fill, which is the same on every machine and at every zoom.
/// Throws if `text` is not UTF-8.
Vec2 measure(std::string_view text, const TextStyle& style = {});

}  // namespace coinop
