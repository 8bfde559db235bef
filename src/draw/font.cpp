#include "coinop/font.hpp"

#include "core/replacement.hpp"
#include "draw/internals.hpp"
#include "text/font_file.hpp"
#include "text/typeface.hpp"

namespace coinop {

Font::Font(std::string bytes, std::string_view file) : face_(make_outline_face(std::move(bytes), file)) {}

Font::Font(const Image& sheet, const FontSheet& layout) {
  std::vector<Rect> cells;
  for (const Image& cell : sheet.cells(layout.cell)) cells.push_back(Internals::area(cell));
  face_ = make_sheet_face(Internals::texture(sheet), cells, layout);
}

Typeface& Internals::face(const Font& font) {
  if (font.face_) return *latest_version(font.face_);
  static const auto face = make_outline_face(default_font_bytes(), "the default font");
  return *face;
}

}  // namespace coinop
