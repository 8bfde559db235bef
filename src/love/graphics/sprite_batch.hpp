#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "love/graphics/mesh.hpp"
#include "love/graphics/quad.hpp"
#include "love/graphics/sprite_mesh.hpp"
#include "love/graphics/texture.hpp"

namespace coinop::love {

class SpriteBatch final : public Drawable {
 public:
  static const Type kind;
  static constexpr int max_sprites = 1 << 22;

  using Sprite = MeshSprite;

  SpriteBatch(std::shared_ptr<TextureObject> texture, int size, bool can_grow);
  const Type& type() const override { return kind; }
  void draw(Graphics& graphics, const Transform& place) override;

  // Sets the capacity, and drops any sprites beyond it.
  void resize(int size);
  // Sprites are numbered from 1. A full batch that cannot grow ignores the sprite, and gives 0.
  int add(const Sprite& sprite);
  void set(int number, const Sprite& sprite);
  // Each sprite takes four of its vertices: top left, bottom left, top right and bottom right.
  void attach(std::string_view name, const MeshObject& mesh);

  std::shared_ptr<TextureObject> texture;
  int capacity = 0;
  int count = 0;
  std::optional<Color> color;                // with none, as in LÖVE, the sprites' own colours are ignored too
  std::optional<std::pair<int, int>> range;  // the first sprite's number, and how many

 private:
  Color color_of(const Sprite& sprite) const { return color ? sprite.color : colors::white; }
  std::shared_ptr<MeshObject> to_mesh(Graphics& graphics) const;

  bool can_grow_;
  std::vector<Sprite> sprites_;
  std::vector<MeshObject::Feed> attached_;
  // What the last draw showed: how many sprites, and whether with their colours. None if a sprite has changed since.
  std::optional<std::pair<int, bool>> shown_;
  std::shared_ptr<MeshObject> mesh_;  // of that
};

}  // namespace coinop::love
