// LÖVE's Text: pieces of text that are laid out once and drawn many times.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "love/graphics/drawable.hpp"
#include "love/graphics/text_layout.hpp"

namespace coinop::love {

class TextObject final : public Drawable {
 public:
  static const Type kind;

  struct Entry {
    ColoredText text{};
    std::optional<Wrapping> wrapping{};
    Transform local{};
    TextLayout layout{};
  };

  explicit TextObject(std::shared_ptr<FontObject> font) : font_(std::move(font)) {}
  const Type& type() const override { return kind; }
  void draw(Graphics& graphics, const Transform& local) override;

  // Returns the entry's number, counted from 1.
  std::size_t add(Entry entry);
  void replace(Entry entry);
  void clear() { entries_.clear(); }
  // Returns the size of the entry with that number, or by default of the last.
  Vec2 size(std::optional<int> number) const;
  const std::shared_ptr<FontObject>& font() const { return font_; }
  void set_font(std::shared_ptr<FontObject> font);

 private:
  void draw_as_mesh(Graphics& graphics, const Transform& local) const;

  std::shared_ptr<FontObject> font_;
  std::vector<Entry> entries_;
  int font_reloads_ = font_->reloads();
};

std::shared_ptr<TextObject> new_text(Call& call, std::shared_ptr<FontObject> font);

}  // namespace coinop::love
