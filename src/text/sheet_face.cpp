// The Typeface for a bitmap font whose glyphs are equal cells of one image.
#include <fmt/format.h>

#include <unordered_map>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "text/typeface.hpp"

namespace coinop {
namespace {

// Returns the cell without the transparent columns at its left and right.
Rect trimmed_cell(const Bitmap& bitmap, const Rect& cell) {
  const auto is_blank = [&](float x) {
    for (auto y = static_cast<int>(cell.y); y < static_cast<int>(cell.bottom()); ++y) {
      if (bitmap.at(static_cast<int>(x), y).a > 0) return false;
    }
    return true;
  };
  Rect part = cell;
  while (part.width > 0 && is_blank(part.right() - 1)) --part.width;
  while (part.width > 0 && is_blank(part.x)) part = {part.x + 1, part.y, part.width - 1, part.height};
  return part;
}

class SheetFace : public Typeface {
 public:
  SheetFace(const std::shared_ptr<Texture>& texture, std::span<const Rect> cells, const FontSheet& layout) {
    const std::optional<Bitmap>& bitmap = texture->bitmap;
    const Vec2 cell = layout.cell.vec();
    default_size = cell.y;
    blank_.advance = layout.proportional ? std::ceil(cell.x / 2) : cell.x;

    std::size_t index = 0;
    for (std::string_view rest = layout.letters; !rest.empty(); ++index) {
      if (index == cells.size())
        throw InputError(fmt::format("the font has more letters than its sheet's {} cells", cells.size()));
      Character& character = characters_[take_code_point(rest)] = blank_;

      const Rect& area = cells[index];
      const Rect source = layout.proportional && bitmap ? trimmed_cell(*bitmap, area) : area;
      if (!source.empty())
        character = {{texture, source, {0, -cell.y}}, source.width + (layout.proportional ? 1.0F : 0.0F)};
    }
  }

  float advance(char32_t code_point) override { return find(code_point).advance / default_size; }
  float raster_size(float /*pixels*/) const override { return default_size; }
  const Glyph& glyph(char32_t code_point, float /*raster_size*/) override { return find(code_point).glyph; }

 private:
  struct Character {
    Glyph glyph;
    float advance = 0;
  };

  // Falls back on the capital, as many sheets have no lower case, and then on a question mark.
  const Character& find(char32_t code_point) const {
    for (const char32_t candidate : {code_point, to_upper(code_point), code_point == ' ' ? code_point : U'?'}) {
      if (const auto found = characters_.find(candidate); found != characters_.end()) return found->second;
    }
    return blank_;
  }

  std::unordered_map<char32_t, Character> characters_;
  Character blank_;
};

}  // namespace

std::shared_ptr<Typeface> make_sheet_face(const std::shared_ptr<Texture>& sheet, std::span<const Rect> cells,
                                          const FontSheet& layout) {
  return std::make_shared<SheetFace>(sheet, cells, layout);
}

}  // namespace coinop
