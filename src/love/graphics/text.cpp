// love.graphics.print and printf, the functions that make and choose fonts, and the methods of Font.
#include "core/strings.hpp"
#include "love/font/code_points.hpp"
#include "love/graphics/bindings.hpp"
#include "love/graphics/graphics.hpp"
#include "love/graphics/text_object.hpp"

namespace coinop::love {
namespace {

// Owns the default font, and the scratch space that lets printing allocate nothing.
class TextPrinter final : public Module {
 public:
  explicit TextPrinter(Game& game) : graphics_(game.module<Graphics>()) {}

  FontObject& font() {
    std::shared_ptr<Object>& chosen = graphics_.style.font;
    if (chosen) return static_cast<FontObject&>(*chosen);
    if (!default_font_) default_font_ = std::make_shared<FontObject>(graphics_, default_rasterizer());
    return *default_font_;
  }

  // Reads the text, which is argument 1, and an optional font. Returns the index of the next argument.
  int read(const Call& call) {
    text.read(call, 1);
    given_font_ = lua_isuserdata(call.state, 2) != 0 ? call.test<FontObject>(2) : nullptr;
    return given_font_ != nullptr ? 3 : 2;
  }

  void assign(std::string_view plain, FontObject* font) {
    text.assign(plain);
    given_font_ = font;
  }

  void print(const Transform& local, const std::optional<Wrapping>& wrapping) {
    layout_.lay_out(given_font_ != nullptr ? *given_font_ : font(), text, wrapping, graphics_.style.color);
    layout_.draw(graphics_, graphics_.transform() * local, colors::white);
  }

  ColoredText text;

 private:
  Graphics& graphics_;
  std::shared_ptr<FontObject> default_font_;
  FontObject* given_font_ = nullptr;
  TextLayout layout_;
};

void print_text(Call& call, TextPrinter& printer) {
  const int next = printer.read(call);
  printer.print(read_transform(call, next), std::nullopt);
}

// The wrap limit and the alignment come after a Transform, or else between x and y and the angle.
void print_wrapped(Call& call, TextPrinter& printer) {
  const int next = printer.read(call);
  const bool has_transform = lua_isuserdata(call.state, next) != 0;
  const int at = next + (has_transform ? 1 : 2);
  for (int index = next; !has_transform && index < at; ++index) call.number(index);
  const Wrapping wrapping{call.float32(at), call.choice(at + 1, Alignment::left)};
  if (has_transform) return printer.print(read_transform(call, next), wrapping);
  // x and y are copied over the limit and the alignment, so that the transform's arguments are consecutive, and the
  // later ones keep their numbers in error messages.
  lua_settop(call.state, std::max(call.count(), at + 1));
  for (int index = next; index < at; ++index) {
    lua_pushvalue(call.state, index);
    lua_replace(call.state, index + 2);
  }
  printer.print(read_transform(call, at), wrapping);
}

// `MakeRasterizer` reads the arguments, unless the first is a Rasterizer already.
template <auto MakeRasterizer = new_rasterizer>
std::shared_ptr<FontObject> new_font(Call& call, Graphics& graphics) {
  const bool is_given = call.test<RasterizerObject>(1) != nullptr;
  return std::make_shared<FontObject>(graphics, is_given ? call.shared<RasterizerObject>(1) : MakeRasterizer(call));
}

Results font_wrap(Call& call, TextPrinter& printer, const std::shared_ptr<FontObject>& font) {
  printer.text.read(call, 2);
  const std::u32string_view code_points = printer.text.code_points;
  const float limit = call.float32(3);
  float widest = 0;
  std::vector<std::string> lines;
  for (std::size_t start = 0; start <= code_points.size();) {
    const TextLine line = next_line(*font, code_points, start, limit);
    widest = std::max(widest, line.width);
    std::string& written = lines.emplace_back();
    for (const char32_t code_point : code_points.substr(line.start, line.end - line.start)) {
      if (code_point != '\r') written += to_utf8(code_point);
    }
  }
  return call.push(widest, lines);
}

void set_font_fallbacks(Call& call, FontObject& font) {
  std::vector<std::shared_ptr<FontObject>> fonts;
  for (int index = 2; index <= call.count(); ++index) fonts.push_back(call.shared<FontObject>(index));
  font.set_fallbacks(fonts);
}

Functions font_methods() {
  return {
      fast("getWidth",
           [](TextPrinter& printer, FontObject& font, std::string_view text) {
             printer.text.assign(text);
             return text_width(font, printer.text.code_points);
           }),
      {"getWrap", font_wrap},
      fast("getHeight", [](const FontObject& font) { return font.height(); }),
      fast("getAscent", [](const FontObject& font) { return font.in_units(font.metrics().ascent); }),
      fast("getBaseline", [](const FontObject& font) { return font.in_units(font.metrics().ascent); }),
      fast("getDescent", [](const FontObject& font) { return font.in_units(font.metrics().descent); }),
      {"getDPIScale", [](const FontObject& font) { return font.source().dpi_scale; }},
      fast("getLineHeight", [](const FontObject& font) { return font.line_height; }),
      {"setLineHeight", [](FontObject& font, float height) { font.line_height = height; }},
      {"getKerning",
       [](Call& call, FontObject& font) {
         const char32_t left = read_code_point(call, 2);
         return font.kerning(left, read_code_point(call, 3));
       }},
      {"hasGlyphs",
       [](Call& call, const FontObject& font) {
         return all_code_points(call, 2, [&](char32_t code_point) { return font.contains(code_point); });
       }},
      {"setFallbacks", set_font_fallbacks},
      {"getFilter", [](const FontObject& font) { return filter_of(font.sampler()); }},
      {"setFilter", [](Call& call, FontObject& font) { font.set_sampler(read_filter(call, 2, font.sampler())); }},
  };
}

}  // namespace

const Type FontObject::kind{"Font", &Object::kind, font_methods};

Library text_bindings() {
  return {
      "graphics",
      {
          {"print", print_text},
          fast_overload("print",
                        [](TextPrinter& printer, std::string_view text, TransformArgs args) {
                          printer.assign(text, nullptr);
                          printer.print(args.transform(), std::nullopt);
                        }),
          fast_overload("print",
                        [](TextPrinter& printer, std::string_view text, FontObject& font, TransformArgs args) {
                          printer.assign(text, &font);
                          printer.print(args.transform(), std::nullopt);
                        }),
          {"printf", print_wrapped},
          fast_overload("printf",
                        [](TextPrinter& printer, std::string_view text, Vec2 position, float width,
                           std::optional<Alignment> alignment, TransformOptions options) {
                          printer.assign(text, nullptr);
                          printer.print(TransformArgs{position.x, position.y, options}.transform(),
                                        Wrapping{width, alignment.value_or(Alignment::left)});
                        }),
          {"newFont", new_font<new_rasterizer>},
          {"newImageFont", new_font<new_image_rasterizer>},
          {"setNewFont", [](Call& call, Graphics& graphics) { return graphics.style.font = new_font(call, graphics); }},
          fast("setFont",
               [](Graphics& graphics, FontObject& font) {
                 if (graphics.style.font.get() != &font) graphics.style.font = font.shared_from_this();
               }),
          {"getFont", [](TextPrinter& printer) { return printer.font().shared_from_this(); }},
          fast_overload("getFont", [](TextPrinter& printer) { return &printer.font(); }),
          {"newText", new_text},
      },
      {&FontObject::kind, &TextObject::kind}};
}

}  // namespace coinop::love
