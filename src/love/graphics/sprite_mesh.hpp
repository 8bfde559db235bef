// Sprites as a mesh with four vertices each, in LÖVE's order: top left, bottom left, top right and bottom right.
#pragma once

#include <memory>

#include "coinop/callback.hpp"
#include "love/graphics/mesh.hpp"
#include "love/graphics/quad.hpp"

namespace coinop::love {

struct MeshSprite {
  Transform place{};
  Vec2 size{};
  Coordinates coordinates = whole_texture;
  Color color = colors::white;
  int layer = 0;
};

// `count` must be at least 1.
std::shared_ptr<MeshObject> mesh_of_sprites(Graphics& graphics, std::size_t count,
                                            Callback<MeshSprite(std::size_t)> sprite_at);
// Draws those from `first`, counted from 0, up to but not including `end`.
void draw_sprites(Graphics& graphics, MeshObject& mesh, const TextureObject& texture, int first, int end,
                  const Transform& place);

}  // namespace coinop::love
