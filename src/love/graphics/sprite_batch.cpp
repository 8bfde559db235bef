#include "love/graphics/sprite_batch.hpp"

#include <algorithm>
#include <utility>

#include "love/graphics/graphics.hpp"

namespace coinop::love {
namespace {

// Below this many sprites, copying them as records costs less than the separate draw call that a mesh needs.
constexpr int min_sprites_for_mesh = 256;
constexpr int max_sprites_for_mesh = 1 << 20;

}  // namespace

SpriteBatch::SpriteBatch(std::shared_ptr<TextureObject> texture, int size, bool can_grow)
    : texture(std::move(texture)), can_grow_(can_grow) {
  resize(size);
}

void SpriteBatch::resize(int size) {
  if (size < 1) throw Error("Invalid SpriteBatch size.");
  if (size > max_sprites) fail("A SpriteBatch holds at most {} sprites.", max_sprites);
  capacity = size;
  count = std::min(count, size);
}

void SpriteBatch::draw(Graphics& graphics, const Transform& local) {
  if (count == 0) return;
  const int first = range ? std::min(range->first - 1, count - 1) : 0;
  const int end = range ? first + std::min(range->second, count - first) : count;
  // A large batch that stays the same, such as a tile map's, is left on the GPU.
  const std::pair now(count, color.has_value());
  const bool is_unchanged = std::exchange(last_drawn_, now) == now;
  if (!is_unchanged) mesh_.reset();
  const bool suits_mesh =
      count >= min_sprites_for_mesh && count <= max_sprites_for_mesh && graphics.render_state().cull == CullMode::none;
  if (!attached_.empty() || graphics.uses_vertex_id() || (is_unchanged && suits_mesh)) {
    if (!mesh_) mesh_ = to_mesh(graphics);
    return draw_sprites(graphics, *mesh_, *texture, first, end, local);
  }
  const Transform to_pixels = graphics.transform() * local;
  const Color tint = graphics.style.tint;
  const bool is_tinted = tint != colors::white;
  for (int at = first; at < end; ++at) {
    const MeshSprite& sprite = sprites_[at];
    graphics.add_quad(*texture, to_pixels * sprite.local, Rect::at({}, sprite.size), sprite.coordinates,
                      is_tinted ? color_of(sprite) * tint : color_of(sprite), sprite.layer);
  }
}

int SpriteBatch::add(const MeshSprite& sprite) {
  if (count == capacity) {
    if (!can_grow_) return 0;
    // A batch that is at the limit asks for one more, which is refused.
    resize(std::max(std::min(capacity * 2, max_sprites), count + 1));
  }
  set(count + 1, sprite);
  return ++count;
}

void SpriteBatch::set(int number, const MeshSprite& sprite) {
  if (number < 1 || number > capacity) fail("Invalid sprite index: {}", number);
  if (static_cast<std::size_t>(number) > sprites_.size()) sprites_.resize(number);
  sprites_[number - 1] = sprite;
  last_drawn_.reset();
}

void SpriteBatch::attach(std::string_view name, const MeshObject& mesh) {
  if (mesh.count() < count * 4)
    fail("Mesh has too few vertices to be attached to this SpriteBatch (at least {} vertices are required)", count * 4);
  const VertexAttribute& attribute = mesh.checked_attribute(name);
  std::erase_if(attached_, [name](const MeshObject::AttributeBinding& binding) { return binding.name == name; });
  attached_.push_back({attribute.name, attribute, mesh.vertices, mesh.stride});
  last_drawn_.reset();
}

std::shared_ptr<MeshObject> SpriteBatch::to_mesh(Graphics& graphics) const {
  auto mesh = mesh_of_sprites(graphics, count, [this](std::size_t at) {
    MeshSprite sprite = sprites_[at];
    sprite.color = color_of(sprite);
    return sprite;
  });
  for (const MeshObject::AttributeBinding& binding : attached_) {
    std::erase_if(mesh->bindings, [&](const MeshObject::AttributeBinding& own) { return own.name == binding.name; });
    mesh->bindings.push_back(binding);
  }
  return mesh;
}

}  // namespace coinop::love
