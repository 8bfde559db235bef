#include <fmt/format.h>

#include <unordered_map>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "text/typeface.hpp"

namespace coinop {
namespace {

// The columns of `cell` that hold something.
Rect inked_part(const Bitmap& bitmap, const Rect& cell) {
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
    own_size = cell.y;
    blank_.advance = layout.proportional ? std::ceil(cell.x / 2) : cell.x;

    std::size_t index = 0;
    for (std::string_view rest = layout.letters; !rest.empty(); ++index) {
      if (index == cells.size())
        throw InputError(fmt::format("the font has more letters than its sheet's {} cells", cells.size()));
      Letter& letter = letters_[take_code_point(rest)] = blank_;

      const Rect& area = cells[index];
      const Rect source = layout.proportional && bitmap ? inked_part(*bitmap, area) : area;
      if (!source.empty())
        letter = {{texture, source, {0, -cell.y}}, source.width + (layout.proportional ? 1.0F : 0.0F)};
    }
  }

  float advance(char32_t letter) override { return find(letter).advance / own_size; }
  float strike(float /*pixels*/) const override { return own_size; }
  const Glyph& glyph(char32_t letter, float /*strike*/) override { return find(letter).glyph; }

 private:
  struct Letter {
    Glyph glyph;
    float advance = 0;
  };

  // Many sheets have capitals only.
  const Letter& find(char32_t letter) const {
    for (const char32_t candidate : {letter, to_upper(letter), letter == ' ' ? letter : U'?'}) {
      if (const auto found = letters_.find(candidate); found != letters_.end()) return found->second;
    }
    return blank_;
  }

  std::unordered_map<char32_t, Letter> letters_;
  Letter blank_;
};

}  // namespace

std::shared_ptr<Typeface> make_sheet_face(const std::shared_ptr<Texture>& sheet, std::span<const Rect> cells,
                                          const FontSheet& layout) {
  return std::make_shared<SheetFace>(sheet, cells, layout);
}

}  // namespace coinop
