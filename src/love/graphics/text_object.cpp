#include "love/graphics/text_object.hpp"

#include "love/graphics/graphics.hpp"

namespace coinop::love {
namespace {

constexpr FloatColor no_tint{1, 1, 1, 1};

// The text is argument 2. A wrap limit and an alignment may follow, and then a transform.
TextObject::Entry read_entry(const Call& call, bool is_wrapped, bool has_transform) {
  TextObject::Entry entry;
  entry.text.read(call, 2);
  if (is_wrapped) entry.wrapping = {call.float32(3), call.choice<Alignment>(4)};
  if (has_transform) entry.local = read_transform(call, is_wrapped ? 5 : 3);
  return entry;
}

Functions text_methods() {
  using Held = std::shared_ptr<TextObject>;
  return {
      {"set", [](Call& call, const Held& text) { text->replace(read_entry(call, false, false)); }},
      {"setf", [](Call& call, const Held& text) { text->replace(read_entry(call, true, false)); }},
      {"add", [](Call& call, const Held& text) { return text->add(read_entry(call, false, true)); }},
      {"addf", [](Call& call, const Held& text) { return text->add(read_entry(call, true, true)); }},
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

void TextObject::draw_as_mesh(Graphics& graphics, const Transform& local) const {
  std::vector<MeshSprite> glyphs;
  std::vector<const TextureObject*> pages;
  for (const Entry& entry : entries_) {
    entry.layout.hash(graphics, graphics.transform() * local * entry.local, graphics.style.tint);
    entry.layout.add_glyphs(entry.local, glyphs, pages);
  }
  if (glyphs.empty()) return;
  const auto mesh = mesh_of_sprites(graphics, glyphs.size(), [&](std::size_t at) { return glyphs[at]; });
  for (int first = 0, end = 0; first < std::ssize(pages); first = end) {
    while (end < std::ssize(pages) && pages[end] == pages[first]) ++end;
    draw_sprites(graphics, *mesh, *pages[first], first, end, local);
  }
}

void TextObject::draw(Graphics& graphics, const Transform& local) {
  if (font_reloads_ != font_->reloads()) set_font(font_);
  if (graphics.uses_vertex_id()) return draw_as_mesh(graphics, local);
  const Transform to_pixels = graphics.transform() * local;
  for (const Entry& entry : entries_) entry.layout.draw(graphics, to_pixels * entry.local, graphics.style.tint);
}

std::size_t TextObject::add(Entry entry) {
  entry.layout.lay_out(*font_, entry.text, entry.wrapping, no_tint);
  entries_.push_back(std::move(entry));
  return entries_.size();
}

void TextObject::replace(Entry entry) {
  clear();
  if (!entry.text.code_points.empty()) add(std::move(entry));
}

Vec2 TextObject::size(std::optional<int> number) const {
  const std::size_t index = (number.value_or(0) > 0 ? number.value_or(0) : entries_.size()) - 1;
  return index < entries_.size() ? entries_[index].layout.size : Vec2{};
}

void TextObject::set_font(std::shared_ptr<FontObject> font) {
  // Laying out can throw, so it works on a copy. Otherwise some entries could be left pointing into the wrong font.
  std::vector<Entry> entries = entries_;
  for (Entry& entry : entries) entry.layout.lay_out(*font, entry.text, entry.wrapping, no_tint);
  entries_ = std::move(entries);
  font_ = std::move(font);
  font_reloads_ = font_->reloads();
}

std::shared_ptr<TextObject> new_text(Call& call, std::shared_ptr<FontObject> font) {
  auto text = std::make_shared<TextObject>(std::move(font));
  if (call.has(2)) text->replace(read_entry(call, false, false));
  return text;
}

}  // namespace coinop::love
