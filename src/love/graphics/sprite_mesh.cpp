#include "love/graphics/sprite_mesh.hpp"

#include <cstring>

#include "love/graphics/graphics.hpp"

namespace coinop::love {

std::shared_ptr<MeshObject> mesh_of_sprites(Graphics& graphics, std::size_t count,
                                            Callback<MeshSprite(std::size_t)> sprite_at) {
  struct Vertex {
    Vec2 position;
    std::array<float, 3> coordinates{};
    Color color;
  };
  auto mesh = std::make_shared<MeshObject>(std::vector<VertexAttribute>{{"VertexPosition", VertexFormat::float32, 2},
                                                                        {"VertexTexCoord", VertexFormat::float32, 3},
                                                                        {"VertexColor", VertexFormat::unorm8, 4}},
                                           count * 4);
  const std::span<char> bytes = mesh->change(graphics);
  std::vector<std::uint32_t> indices;
  for (std::size_t at = 0; at < count; ++at) {
    const MeshSprite sprite = sprite_at(at);
    for (std::size_t corner = 0; corner < 4; ++corner) {
      const Vertex vertex{sprite.local * Vec2{corner < 2 ? 0 : sprite.size.x, corner % 2 == 0 ? 0 : sprite.size.y},
                          {sprite.coordinates[corner / 2 * 2], sprite.coordinates[corner % 2 * 2 + 1],
                           static_cast<float>(sprite.layer)},
                          sprite.color};
      std::memcpy(&bytes[(at * 4 + corner) * sizeof vertex], &vertex, sizeof vertex);
    }
    for (const std::uint32_t corner : {0, 1, 2, 2, 1, 3}) indices.push_back(at * 4 + corner);
  }
  mesh->indices = make_buffer(indices);
  mesh->primitive = Primitive::triangles;
  return mesh;
}

void draw_sprites(Graphics& graphics, MeshObject& mesh, const TextureObject& texture, int first, int end,
                  const Transform& local) {
  mesh.range = {6 * first + 1, 6 * (end - first)};
  // LÖVE culls only the game's own meshes.
  const CullMode cull = graphics.render_state().cull;
  const auto set_cull = [&](CullMode mode) {
    if (cull != CullMode::none) graphics.change_render_state().cull = mode;
  };
  set_cull(CullMode::none);
  try {
    mesh.draw_with(graphics, &texture, Matrix4::of(local), 1);
  } catch (const Error&) {
    set_cull(cull);
    throw;
  }
  set_cull(cull);
}

}  // namespace coinop::love
