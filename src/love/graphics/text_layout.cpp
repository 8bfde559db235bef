#include "love/graphics/text_layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/hash.hpp"
#include "love/font/code_points.hpp"
#include "love/graphics/graphics.hpp"

namespace coinop::love {
namespace {

constexpr std::size_t max_text_bytes = std::size_t{16} << 20U;
constexpr std::ptrdiff_t max_glyphs_at_once = 256;

void append_text(std::u32string& code_points, std::string_view text) {
  if (code_points.size() + text.size() > max_text_bytes)
    fail("The text is too long: the limit is {} MiB.", max_text_bytes >> 20U);
  append_code_points(code_points, text);
}

}  // namespace

void ColoredText::assign(std::string_view plain) {
  code_points.clear();
  changes.clear();
  append_text(code_points, plain);
}

void ColoredText::read(const Call& call, int index) {
  if (!call.is_table(index)) return assign(call.text(index));
  assign("");
  call.for_each_item(index, [&](int item) {
    if (call.is_table(item)) {
      changes.push_back({code_points.size(), read_color(call, item)});
    } else {
      append_text(code_points, call.text(item));
    }
  });
}

float text_width(FontObject& font, std::u32string_view code_points) {
  float widest = 0;
  float width = 0;
  char32_t previous = 0;
  for (const char32_t code_point : code_points) {
    if (code_point == '\n') {
      widest = std::max(widest, std::exchange(width, 0));
      previous = 0;
    } else if (code_point != '\r') {
      width += font.glyph(code_point).advance + font.kerning(std::exchange(previous, code_point), code_point);
    }
  }
  return std::max(widest, width);
}

TextLine next_line(FontObject& font, std::u32string_view code_points, std::size_t& start, float limit) {
  TextLine line{start, start};
  std::optional<TextLine> up_to_space;
  float pen = 0;
  char32_t previous = 0;
  for (; line.end < code_points.size() && code_points[line.end] != '\n'; ++line.end) {
    const char32_t code_point = code_points[line.end];
    if (code_point == '\r') continue;
    pen += font.glyph(code_point).advance + font.kerning(previous, code_point);
    // A space never causes a break, and trailing spaces do not count towards the line's width.
    if (code_point == ' ') {
      up_to_space = {line.start, line.end + 1, line.width};
    } else if (pen > limit) {
      line = up_to_space.value_or(line);
      // If the line's first character is already too wide, it is skipped, or else the wrapping would never advance.
      start = previous == 0 ? line.end + 1 : line.end;
      return line;
    } else {
      line.width = pen;
    }
    previous = code_point;
  }
  start = line.end + 1;
  return line;
}

class TextLayout::Builder {
 public:
  Builder(FontObject& font, const ColoredText& text, const FloatColor& color, std::vector<PlacedGlyph>& glyphs)
      : font_(font), text_(text), base_color_(color), glyphs_(glyphs), color_(to_bytes(color)) {}

  // This function and the next return the size of the whole text.
  Vec2 lay_out_unwrapped() {
    const float step = std::floor(font_.height() * font_.line_height + 0.5F);
    const std::u32string_view code_points = text_.code_points;
    Vec2 size;
    for (std::size_t start = 0; start <= code_points.size();) {
      const std::size_t end = std::min(code_points.find('\n', start), code_points.size());
      const float width = lay_out_line({start, end}, {0, size.y}, 0);
      // A last line with no width, as after a final newline, adds no height.
      size = {std::max(size.x, width), size.y + (end < code_points.size() || width > 0 ? step : 0)};
      start = end + 1;
    }
    return size;
  }

  Vec2 lay_out_wrapped(const Wrapping& wrapping) {
    const float limit = std::max(wrapping.width, 0.0F);
    Vec2 size;
    for (std::size_t start = 0; start <= text_.code_points.size();) {
      const TextLine line = next_line(font_, text_.code_points, start, limit);
      const float spare = limit - line.width;
      Vec2 pen{0, std::floor(size.y)};
      if (wrapping.alignment == Alignment::center) pen.x = std::floor(spare / 2);
      if (wrapping.alignment == Alignment::right) pen.x = std::floor(spare);
      lay_out_line(line, pen, wrapping.alignment == Alignment::justify && spare > 0 ? spare / spaces_in(line) : 0);
      size = {std::max(size.x, line.width), size.y + font_.height() * font_.line_height};
    }
    return {size.x, std::trunc(size.y)};
  }

 private:
  float spaces_in(const TextLine& line) const {
    const auto code_points = std::u32string_view(text_.code_points).substr(line.start, line.end - line.start);
    return static_cast<float>(std::max<std::ptrdiff_t>(std::ranges::count(code_points, ' '), 1));
  }

  // Returns the pen's x at the end of the line. `extra_space` widens each space, for justified text.
  float lay_out_line(const TextLine& line, Vec2 pen, float extra_space) {
    char32_t previous = 0;
    for (std::size_t at = line.start; at < line.end; ++at) {
      while (changes_ < text_.changes.size() && text_.changes[changes_].start <= at) change_color();
      const char32_t code_point = text_.code_points[at];
      if (code_point == '\r') continue;
      const FontGlyph& glyph = font_.glyph(code_point);
      pen.x += font_.kerning(std::exchange(previous, code_point), code_point);
      if (glyph.page != nullptr) glyphs_.emplace_back(&glyph, pen, color_);
      pen.x += glyph.advance;
      if (code_point == ' ' && extra_space != 0) pen.x = std::floor(pen.x + extra_space);
    }
    return pen.x;
  }

  void change_color() {
    FloatColor color = text_.changes[changes_++].color;
    for (std::size_t channel = 0; channel < 4; ++channel)
      color[channel] = std::clamp(color[channel], 0.0F, 1.0F) * std::clamp(base_color_[channel], 0.0F, 1.0F);
    color_ = to_bytes(color);
  }

  FontObject& font_;
  const ColoredText& text_;
  const FloatColor& base_color_;
  std::vector<PlacedGlyph>& glyphs_;
  Color color_;
  std::size_t changes_ = 0;  // how many colour changes have been applied
};

void TextLayout::lay_out(FontObject& font, const ColoredText& text, const std::optional<Wrapping>& wrapping,
                         const FloatColor& color) {
  glyphs_.clear();
  size = {};
  hash_ = 0;
  // As in LÖVE, empty text is one line high if it is wrapped.
  if (text.code_points.empty() && !wrapping) return;
  Builder builder(font, text, color, glyphs_);
  size = wrapping ? builder.lay_out_wrapped(*wrapping) : builder.lay_out_unwrapped();
  if (!font.is_hashed_as_text || text.code_points.empty()) return;
  const auto [limit, alignment] = wrapping.value_or(Wrapping{.width = -1});
  const std::array style{
      color[0], color[1], color[2], color[3], font.line_height, limit, static_cast<float>(alignment)};
  hash_ = Hash().add(font.source().content_hash, text.code_points, text.changes).add_floats(style).value();
}

void TextLayout::add_glyphs(const Transform& local, std::vector<MeshSprite>& sprites,
                            std::vector<const TextureObject*>& pages) const {
  for (const auto& [glyph, pen, color] : glyphs_) {
    const Rect area = glyph->area.moved(pen);
    sprites.push_back(
        {local * Transform{{1, 0}, {0, 1}, area.corner()}, {area.width, area.height}, glyph->coordinates, color});
    pages.push_back(glyph->page);
  }
}

void TextLayout::hash(Graphics& graphics, const Transform& to_pixels, Color tint) const {
  if (hash_ != 0) graphics.hash_text(Hash().add(hash_).add_floats(to_pixels, tint).value());
}

// Each run of glyphs that are on the same atlas page is added to the batch at once.
void TextLayout::draw(Graphics& graphics, const Transform& to_pixels, Color tint) const {
  hash(graphics, to_pixels, tint);
  const bool is_tinted = tint != colors::white;
  const SimdTransform pairs(to_pixels);
  for (auto first = glyphs_.begin(); first != glyphs_.end();) {
    const TextureObject* page = first->glyph->page;
    const auto end = std::find_if(first, first + std::min(glyphs_.end() - first, max_glyphs_at_once),
                                  [page](const PlacedGlyph& each) { return each.glyph->page != page; });
    auto [record, texture] = graphics.add_records(end - first, page);
    for (; first != end; ++first) {
      const auto& [glyph, pen, color] = *first;
      record++->set(simd_corners(pairs, glyph->area.moved(pen)), std::bit_cast<Float4>(glyph->coordinates),
                    is_tinted ? color * tint : color, texture, Form::textured);
    }
  }
}

}  // namespace coinop::love
