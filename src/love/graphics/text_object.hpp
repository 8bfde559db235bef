#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "love/graphics/drawable.hpp"
#include "love/graphics/typesetting.hpp"

namespace coinop::love {

// LÖVE's Text: passages that are set once and drawn many times.
class TextObject final : public Drawable {
 public:
  static const Type kind;

  struct Passage {
    ColouredText text{};
    std::optional<Column> column{};
    Transform place{};
    Typeset typeset{};
  };

  explicit TextObject(std::shared_ptr<FontObject> font) : font_(std::move(font)) {}
  const Type& type() const override { return kind; }
  void draw(Graphics& graphics, const Transform& place) override;

  // Gives its number, from 1.
  std::size_t add(Passage passage);
  void replace(Passage passage);
  void clear() { passages_.clear(); }
  // Of the passage with that number, or of the last.
  Vec2 size(std::optional<int> number) const;
  const std::shared_ptr<FontObject>& font() const { return font_; }
  void set_font(std::shared_ptr<FontObject> font);

 private:
  void draw_as_mesh(Graphics& graphics, const Transform& place) const;

  std::shared_ptr<FontObject> font_;
  std::vector<Passage> passages_;
};

std::shared_ptr<TextObject> new_text(Call& call, std::shared_ptr<FontObject> font);

}  // namespace coinop::love
