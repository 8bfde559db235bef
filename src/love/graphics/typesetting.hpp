// Breaks text into lines and gives each glyph its place.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "love/graphics/font.hpp"
#include "love/graphics/sprite_mesh.hpp"
#include "love/graphics/style.hpp"

namespace coinop::love {

enum class Alignment : std::uint8_t { left, centre, right, justify };
Names names_of(Alignment alignment);

struct ColouredText {
  struct Change {
    std::size_t start = 0;
    Shade shade{};
  };

  // From a string, or a list of colours and strings. It keeps its memory.
  void read(const Call& call, int index);
  void assign(std::string_view plain);

  std::u32string code_points;
  std::vector<Change> changes;  // in order; it starts white
};

struct Column {
  float width = 0;
  Alignment alignment = Alignment::left;
};

struct TextLine {
  std::size_t start = 0;
  std::size_t end = 0;
  float width = 0;  // without the spaces at its end
};

// Of the widest line.
float text_width(FontObject& font, std::u32string_view code_points);
// The line from `start`, which it moves to the next one: beyond the text's size when there is none. A code_point that
// is too wide by itself is dropped, and leaves an empty line.
TextLine take_line(FontObject& font, std::u32string_view code_points, std::size_t& start, float limit);

// Text that is ready to draw. Its font must outlive it.
class Typeset {
 public:
  // It keeps its memory. `shade` multiplies the text's own colours.
  void set(FontObject& font, const ColouredText& text, const std::optional<Column>& column, const Shade& shade);
  void draw(Graphics& graphics, const Transform& to_pixels, Color tint) const;

  // For drawing it as a mesh instead: adds each glyph and its texture. Then call `hash` for what `draw` would hash.
  void add_glyphs(const Transform& place, std::vector<MeshSprite>& sprites,
                  std::vector<const TextureObject*>& pages) const;
  void hash(Graphics& graphics, const Transform& to_pixels, Color tint) const;

  Vec2 size;

 private:
  struct Placed {
    Placed(const FontGlyph* glyph, Vec2 pen, Color color) : glyph(glyph), pen(pen), color(color) {}

    const FontGlyph* glyph;
    Vec2 pen;
    Color color;
  };
  class Setter;

  std::vector<Placed> glyphs_;
  std::uint64_t hash_ = 0;  // stands for TrueType glyphs; 0 for any other
};

}  // namespace coinop::love
