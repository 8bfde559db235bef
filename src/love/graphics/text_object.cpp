#include "love/graphics/text_object.hpp"

#include "love/core/binding.hpp"
#include "love/graphics/graphics.hpp"

namespace coinop::love {
namespace {

constexpr Shade own_colours{1, 1, 1, 1};

// The text is argument 2. A column's width and alignment may follow, and then a place.
TextObject::Passage read_passage(const Call& call, bool has_column, bool has_place) {
  TextObject::Passage passage;
  passage.text.read(call, 2);
  if (has_column) passage.column = {call.real(3), call.choice<Alignment>(4)};
  if (has_place) passage.place = read_place(call, has_column ? 5 : 3);
  return passage;
}

Functions text_methods() {
  using Held = std::shared_ptr<TextObject>;
  return {
      {"set", [](Call& call, const Held& text) { text->replace(read_passage(call, false, false)); }},
      {"setf", [](Call& call, const Held& text) { text->replace(read_passage(call, true, false)); }},
      {"add", [](Call& call, const Held& text) { return text->add(read_passage(call, false, true)); }},
      {"addf", [](Call& call, const Held& text) { return text->add(read_passage(call, true, true)); }},
      {"clear", [](TextObject& text) { text.clear(); }},
      {"getWidth", [](const TextObject& text, std::optional<int> number) { return text.size(number).x; }},
      {"getHeight", [](const TextObject& text, std::optional<int> number) { return text.size(number).y; }},
      {"getDimensions", [](const TextObject& text, std::optional<int> number) { return text.size(number); }},
      {"getFont", [](const TextObject& text) { return text.font(); }},
      {"setFont", [](TextObject& text, std::shared_ptr<FontObject> font) { text.set_font(std::move(font)); }},
  };
}

}  // namespace

const Type TextObject::kind{"Text", &Drawable::kind, text_methods};

void TextObject::draw_as_mesh(Graphics& graphics, const Transform& place) const {
  std::vector<MeshSprite> glyphs;
  std::vector<const TextureObject*> pages;
  for (const Passage& passage : passages_) {
    passage.typeset.hash(graphics, graphics.transform() * place * passage.place, graphics.style.tint);
    passage.typeset.add_glyphs(passage.place, glyphs, pages);
  }
  if (glyphs.empty()) return;
  const auto mesh = mesh_of_sprites(graphics, glyphs.size(), [&](std::size_t at) { return glyphs[at]; });
  for (int first = 0, end = 0; first < std::ssize(pages); first = end) {
    while (end < std::ssize(pages) && pages[end] == pages[first]) ++end;
    draw_sprites(graphics, *mesh, *pages[first], first, end, place);
  }
}

void TextObject::draw(Graphics& graphics, const Transform& place) {
  if (graphics.numbers_vertices()) return draw_as_mesh(graphics, place);
  const Transform to_pixels = graphics.transform() * place;
  for (const Passage& passage : passages_)
    passage.typeset.draw(graphics, to_pixels * passage.place, graphics.style.tint);
}

std::size_t TextObject::add(Passage passage) {
  passage.typeset.set(*font_, passage.text, passage.column, own_colours);
  passages_.push_back(std::move(passage));
  return passages_.size();
}

void TextObject::replace(Passage passage) {
  clear();
  if (!passage.text.code_points.empty()) add(std::move(passage));
}

Vec2 TextObject::size(std::optional<int> number) const {
  const std::size_t index = (number.value_or(0) > 0 ? number.value_or(0) : passages_.size()) - 1;
  return index < passages_.size() ? passages_[index].typeset.size : Vec2{};
}

void TextObject::set_font(std::shared_ptr<FontObject> font) {
  // A font can fail to give a glyph, and no passage may be left with another font's.
  std::vector<Passage> passages = passages_;
  for (Passage& passage : passages) passage.typeset.set(*font, passage.text, passage.column, own_colours);
  passages_ = std::move(passages);
  font_ = std::move(font);
}

std::shared_ptr<TextObject> new_text(Call& call, std::shared_ptr<FontObject> font) {
  auto text = std::make_shared<TextObject>(std::move(font));
  if (call.has(2)) text->replace(read_passage(call, false, false));
  return text;
}

}  // namespace coinop::love
