// Turns sprites into a mesh, for when records will not do: a shader reads love_VertexID, a SpriteBatch has attached
// attributes, or a large batch is worth keeping on the GPU. Each sprite becomes four vertices in LÖVE's order: top
// left, bottom left, top right and bottom right.
#pragma once

#include <memory>

#include "coinop/callback.hpp"
#include "love/graphics/mesh.hpp"
#include "love/graphics/quad.hpp"

namespace coinop::love {

struct MeshSprite {
  Transform local{};
  Vec2 size{};
  TexCoords coordinates = whole_texture;
  Color color = colors::white;
  int layer = 0;
};

// `count` must be at least 1.
std::shared_ptr<MeshObject> mesh_of_sprites(Graphics& graphics, std::size_t count,
                                            Callback<MeshSprite(std::size_t)> sprite_at);
// Draws the sprites from `first`, counted from 0, up to but not including `end`.
void draw_sprites(Graphics& graphics, MeshObject& mesh, const TextureObject& texture, int first, int end,
                  const Transform& local);

}  // namespace coinop::love
