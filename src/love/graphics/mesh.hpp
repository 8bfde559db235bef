#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gpu/gpu.hpp"
#include "love/graphics/texture.hpp"
#include "love/math/transform.hpp"

namespace coinop::love {

struct VertexAttribute {
  std::size_t bytes() const { return std::size_t{components} << static_cast<unsigned>(type); }

  std::string name;
  VertexFormat type = VertexFormat::float32;
  std::uint8_t components = 0;
  std::uint32_t offset = 0;
};

// LÖVE's Mesh.
class MeshObject final : public Drawable {
 public:
  static const Type kind;
  static constexpr std::size_t max_bytes = 256U << 20U;
  static constexpr std::int64_t max_drawn = 1 << 28;  // vertices, over all instances

  // An attribute of this mesh or another, under the name that a shader knows it by.
  struct Feed {
    std::string name;
    VertexAttribute attribute;
    std::shared_ptr<BufferData> buffer;
    std::uint32_t stride = 0;
    bool is_per_instance = false;
    bool is_enabled = true;
  };

  // Every byte is zero. Throws for a format or a count that will not do.
  MeshObject(std::vector<VertexAttribute> attributes, std::size_t count);

  const Type& type() const override { return kind; }
  void draw(Graphics& graphics, const Transform& place) override { draw_instances(graphics, Matrix4::of(place), 1); }
  void draw_instances(Graphics& graphics, const Matrix4& place, int instances) const {
    draw_with(graphics, texture.get(), place, instances);
  }
  // With `image`, which may be null, in place of its own texture.
  void draw_with(Graphics& graphics, const TextureObject* image, const Matrix4& place, int instances) const;

  int count() const { return static_cast<int>(vertices->bytes.size() / stride); }
  // Its bytes, which are about to change.
  std::span<char> change(Graphics& graphics) const;
  // Keeps the first vertices. Any new ones are zero.
  void resize(Graphics& graphics, int count);
  // Counted from 0. It must have `indices`.
  std::vector<std::uint32_t> vertex_map() const;
  // Null if it has none of that name.
  const VertexAttribute* attribute(std::string_view name) const;
  Feed* feed(std::string_view name);

  std::vector<VertexAttribute> format;
  std::uint32_t stride = 0;
  const std::shared_ptr<BufferData> vertices = std::make_shared<BufferData>();
  std::shared_ptr<BufferData> indices;  // replaced, never changed
  std::vector<Feed> feeds;
  std::shared_ptr<TextureObject> texture;
  Primitive primitive = Primitive::fan;
  std::optional<std::pair<int, int>> range;  // the first, from 1, and how many
};

}  // namespace coinop::love
