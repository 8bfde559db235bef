// LÖVE's SpriteBatch. The draw list batches all sprites anyway, so a SpriteBatch normally just copies its own into the
// list when drawn. A large one that has not changed since its last draw becomes a mesh, and stays on the GPU.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "love/graphics/mesh.hpp"
#include "love/graphics/sprite_mesh.hpp"
#include "love/graphics/texture.hpp"

namespace coinop::love {

class SpriteBatch final : public Drawable {
 public:
  static const Type kind;
  static constexpr int max_sprites = 1 << 22;

  SpriteBatch(std::shared_ptr<TextureObject> texture, int size, bool can_grow);
  const Type& type() const override { return kind; }
  void draw(Graphics& graphics, const Transform& local) override;

  // Sets the capacity, and drops any sprites beyond it.
  void resize(int size);
  // Sprites are numbered from 1. A full batch that cannot grow ignores the sprite, and returns 0.
  int add(const MeshSprite& sprite);
  void set(int number, const MeshSprite& sprite);
  // Attaches an attribute of a mesh, which must have four vertices for each sprite.
  void attach(std::string_view name, const MeshObject& mesh);

  std::shared_ptr<TextureObject> texture;
  int capacity = 0;
  int count = 0;
  std::optional<Color> color;  // as in LÖVE, the sprites' own colours are ignored while this is unset
  std::optional<DrawRange> range;

 private:
  Color color_of(const MeshSprite& sprite) const { return color ? sprite.color : colors::white; }
  std::shared_ptr<MeshObject> to_mesh(Graphics& graphics) const;

  bool can_grow_;
  std::vector<MeshSprite> sprites_;
  std::vector<MeshObject::AttributeBinding> attached_;
  // The count at the last draw, and whether `color` was set. It is empty if a sprite has changed since.
  std::optional<std::pair<int, bool>> last_drawn_;
  std::shared_ptr<MeshObject> mesh_;  // caches what was last drawn
};

}  // namespace coinop::love
