// Fonts, and how text is set in them.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "coinop/image.hpp"

namespace coinop {

class Typeface;

// A bitmap font's picture: equal cells, row by row.
struct FontSheet {
  Size cell{};
  std::string_view letters{};  // one for each cell
  bool proportional = false;   // each letter is as wide as its pixels, plus one
};

class Font {
 public:
  // Bitstream Vera Sans.
  Font() = default;
  // TrueType or OpenType: sharp at any size and zoom. `file` is the name that messages use.
  Font(std::string bytes, std::string_view file);
  Font(const Image& sheet, const FontSheet& layout);

 private:
  friend struct Internals;
  std::shared_ptr<Typeface> face_;
};

struct TextStyle {
  Font font{};
  float size = 0;  // 0 is the font's own: a bitmap font's cell height, otherwise 12
  Color color = colors::white;
  Vec2 origin = Align::top_left;  // its x also aligns the lines with each other
  float wrap = 0;                 // the width at which lines break, if above 0
  float spacing = 0;              // added between letters
  float line_height = 1;          // times the font's own
};

// The size of the box that Canvas::text fills. It is the same on every machine and at every zoom.
Vec2 measure(std::string_view text, const TextStyle& style = {});

}  // namespace coinop
