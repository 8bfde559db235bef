// Canvas::text and measure. Text is broken into lines as it is drawn and no layout is stored, so it allocates nothing.
#include "coinop/canvas.hpp"
#include "core/strings.hpp"
#include "draw/internals.hpp"
#include "text/typeface.hpp"

namespace coinop {
namespace {

class TextLayout {
 public:
  explicit TextLayout(const TextStyle& style)
      : face(Internals::face(style.font)), size(style.size > 0 ? style.size : face.default_size), style_(style) {}

  // The pen's position within a line, and the character before it, for kerning.
  struct Cursor {
    float x = 0;
    char32_t previous = 0;
  };

  // Moves the cursor past a character, and returns the x at which the character starts.
  float step(Cursor& cursor, char32_t code_point) const {
    if (code_point == '\r') return cursor.x;
    if (cursor.previous != 0) cursor.x += face.kerning(cursor.previous, code_point) * size + style_.spacing;
    const float start = cursor.x;
    cursor.x += (code_point == '\t' ? 4 * face.advance(' ') : face.advance(code_point)) * size;
    cursor.previous = code_point;
    return start;
  }

  // Calls `visit` with each line and its width.
  void for_each_line(std::string_view text, Callback<void(std::string_view, float)> visit) const {
    for (bool more = true; more;) {
      const Break end = next_break(text);
      visit(text.substr(0, end.length), end.width);
      more = end.resume != std::string_view::npos;
      if (more) text.remove_prefix(end.resume);
    }
  }

  float line_step() const { return face.line_height * size * style_.line_height; }

  Vec2 extent(std::string_view text) const {
    Vec2 extent{0, face.line_height * size - line_step()};
    for_each_line(text, [&](std::string_view /*line*/, float width) {
      extent = {std::max(extent.x, width), extent.y + line_step()};
    });
    return extent;
  }

  Typeface& face;
  float size;

 private:
  struct Break {
    std::size_t length = 0;
    float width = 0;
    std::size_t resume = std::string_view::npos;
  };

  // A line ends at a newline, or at the last space that fits, or else inside a word that is too long for any line.
  Break next_break(std::string_view text) const {
    Cursor cursor;
    Break at_space;
    for (std::string_view rest = text; !rest.empty();) {
      const Break here{text.size() - rest.size(), cursor.x, text.size() - rest.size()};
      const char32_t code_point = take_code_point(rest);
      if (code_point == '\n') return {here.length, here.width, here.length + 1};
      if (code_point == ' ' && cursor.previous != ' ') at_space = here;
      if (code_point == ' ') at_space.resume = here.length + 1;
      step(cursor, code_point);
      const bool overflows = style_.wrap > 0 && cursor.x > style_.wrap && code_point != ' ' && code_point != '\r';
      if (overflows && here.length > 0) return at_space.length > 0 ? at_space : here;
    }
    return {text.size(), cursor.x};
  }

  const TextStyle& style_;
};

}  // namespace

Vec2 measure(std::string_view text, const TextStyle& style) { return TextLayout(style).extent(text); }

void Canvas::text(std::string_view text, Vec2 position, const TextStyle& style) const {
  const TextLayout layout(style);
  Typeface& face = layout.face;
  const float pixels = layout.size * pixel_scale(transform_);
  const float raster_size = face.raster_size(pixels);
  const bool upright = is_upright(transform_);
  // Glyphs are sharpest with one texel to each pixel, which is worth an error in size of up to half a pixel.
  const bool exact = upright && std::abs(raster_size - pixels) <= 0.5F;
  const float texel = layout.size / raster_size;
  // The frame's hash leaves out these glyphs, which depend on FreeType's version, and takes the text instead.
  if (face.is_scalable) {
    list_->text_hash.add(text, face.content_hash)
        .add_floats(transform_, style.color * tint_, layer_,
                    std::array{position.x, position.y, layout.size, style.origin.x, style.origin.y, style.wrap,
                               style.spacing, style.line_height});
    list_->open(layer_, state_);
  }

  float baseline = position.y + face.ascent * layout.size;
  if (style.origin.y != 0) baseline -= layout.extent(text).y * style.origin.y;
  layout.for_each_line(text, [&](std::string_view line, float width) {
    Canvas row = at({position.x - width * style.origin.x, baseline});
    if (upright) row = row.snapped();
    for (TextLayout::Cursor cursor; !line.empty();) {
      const char32_t code_point = take_code_point(line);
      const Vec2 pen{layout.step(cursor, code_point), 0};
      if (code_point < ' ') continue;
      const Glyph& glyph = face.glyph(code_point, raster_size);
      if (!glyph.texture) continue;
      const Vec2 size = glyph.source.size();
      Internals::add(*this,
                     {.points = exact ? corners({}, Rect::at(nearest_pixel(row.transform_ * pen) + glyph.offset, size))
                                      : corners(row.transform_, Rect::at(pen + glyph.offset * texel, size * texel)),
                      .source = edges(glyph.source),
                      .color = style.color,
                      .texture = list_->textures.index_of(glyph.texture),
                      .form = Form::textured});
    }
    baseline += layout.line_step();
  });
}

}  // namespace coinop
