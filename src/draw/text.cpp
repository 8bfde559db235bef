// Laying out and drawing text.
#include "coinop/canvas.hpp"
#include "core/strings.hpp"
#include "draw/internals.hpp"
#include "text/typeface.hpp"

namespace coinop {
namespace {

class TextLayout {
 public:
  explicit TextLayout(const TextStyle& style)
      : face(Internals::face(style.font)), size(style.size > 0 ? style.size : face.own_size), style_(style) {}

  // The pen's way along one line.
  struct Cursor {
    float x = 0;
    char32_t previous = 0;
  };

  // Moves the pen over `letter`, and returns where that starts.
  float step(Cursor& cursor, char32_t letter) const {
    if (letter == '\r') return cursor.x;
    if (cursor.previous != 0) cursor.x += face.kerning(cursor.previous, letter) * size + style_.spacing;
    const float start = cursor.x;
    cursor.x += (letter == '\t' ? 4 * face.advance(' ') : face.advance(letter)) * size;
    cursor.previous = letter;
    return start;
  }

  // Calls `visit` with each line and its width.
  void each_line(std::string_view text, Callback<void(std::string_view, float)> visit) const {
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
    each_line(text, [&](std::string_view /*line*/, float width) {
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

  // At a new line; else at the last space that fits; else within a word too long for a line.
  Break next_break(std::string_view text) const {
    Cursor cursor;
    Break at_space;
    for (std::string_view rest = text; !rest.empty();) {
      const Break here{text.size() - rest.size(), cursor.x, text.size() - rest.size()};
      const char32_t letter = take_code_point(rest);
      if (letter == '\n') return {here.length, here.width, here.length + 1};
      if (letter == ' ' && cursor.previous != ' ') at_space = here;
      if (letter == ' ') at_space.resume = here.length + 1;
      step(cursor, letter);
      const bool overflows = style_.wrap > 0 && cursor.x > style_.wrap && letter != ' ' && letter != '\r';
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
  const float strike = face.strike(pixels);
  const bool upright = is_upright(transform_);
  // Texel for pixel is the sharpest, and worth being up to half a pixel off the size asked for.
  const bool exact = upright && std::abs(strike - pixels) <= 0.5F;
  const float texel = layout.size / strike;
  if (face.is_scalable) {
    list_->text_hash.add(text, face.content_hash, transform_, style.color * tint_, layer_,
                         std::array{position.x, position.y, layout.size, style.origin.x, style.origin.y, style.wrap,
                                    style.spacing, style.line_height});
    list_->open(layer_, state_);
  }

  float baseline = position.y + face.ascent * layout.size;
  if (style.origin.y != 0) baseline -= layout.extent(text).y * style.origin.y;
  layout.each_line(text, [&](std::string_view line, float width) {
    Canvas row = at({position.x - width * style.origin.x, baseline});
    if (upright) row = row.snapped();
    for (TextLayout::Cursor cursor; !line.empty();) {
      const char32_t letter = take_code_point(line);
      const Vec2 pen{layout.step(cursor, letter), 0};
      if (letter < ' ') continue;
      const Glyph& glyph = face.glyph(letter, strike);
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
