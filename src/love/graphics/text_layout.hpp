// Breaks text into lines and positions each glyph, by LÖVE's rules. The C++ API has its own layout, because a game's
// wrapping must match LÖVE's to the pixel. These types keep their memory when reused, so printing allocates nothing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "love/graphics/font.hpp"
#include "love/graphics/sprite_mesh.hpp"
#include "love/graphics/style.hpp"

namespace coinop::love {

enum class Alignment : std::uint8_t { left, center, right, justify };
constexpr EnumNames names_of(Alignment /*value*/) { return {"alignment", "left center right justify"}; }

struct ColoredText {
  struct Change {
    std::size_t start = 0;
    FloatColor color{};
  };

  // Reads a string, or a list of colours and strings.
  void read(const Call& call, int index);
  void assign(std::string_view plain);

  std::u32string code_points;
  std::vector<Change> changes;  // in order of `start`; the text before the first is white
};

struct Wrapping {
  float width = 0;
  Alignment alignment = Alignment::left;
};

struct TextLine {
  std::size_t start = 0;
  std::size_t end = 0;
  float width = 0;  // without the spaces at its end
};

// Returns the width of the widest line.
float text_width(FontObject& font, std::u32string_view code_points);
// Returns the wrapped line that begins at `start`, and moves `start` to the next line, or past the text's size after
// the last. A character that is wider than `limit` by itself is dropped, and leaves an empty line.
TextLine next_line(FontObject& font, std::u32string_view code_points, std::size_t& start, float limit);

// Text that is ready to draw. Its font must outlive it.
class TextLayout {
 public:
  // `color` multiplies the text's own colours.
  void lay_out(FontObject& font, const ColoredText& text, const std::optional<Wrapping>& wrapping,
               const FloatColor& color);
  void draw(Graphics& graphics, const Transform& to_pixels, Color tint) const;

  // These two replace `draw` for text that is drawn as a mesh. The first appends each glyph and its atlas page.
  void add_glyphs(const Transform& local, std::vector<MeshSprite>& sprites,
                  std::vector<const TextureObject*>& pages) const;
  void hash(Graphics& graphics, const Transform& to_pixels, Color tint) const;

  Vec2 size;

 private:
  struct PlacedGlyph {
    PlacedGlyph(const FontGlyph* glyph, Vec2 pen, Color color) : glyph(glyph), pen(pen), color(color) {}

    const FontGlyph* glyph;
    Vec2 pen;
    Color color;
  };
  class Builder;

  std::vector<PlacedGlyph> glyphs_;
  std::uint64_t hash_ = 0;  // of the text and its style for a TrueType font, and otherwise 0
};

}  // namespace coinop::love
