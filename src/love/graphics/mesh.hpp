// LÖVE's Mesh: vertices in a format that the game defines. Unlike a sprite, a mesh is not cut into records. It is drawn
// from its own buffers, with one draw call. mesh_methods.cpp has its Lua methods.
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

// The first vertex or sprite to draw, counted from 1, and how many.
using DrawRange = std::pair<int, int>;

class MeshObject final : public Drawable {
 public:
  static const Type kind;
  static constexpr std::size_t max_bytes = 256U << 20U;
  static constexpr std::int64_t max_drawn = 1 << 28;  // vertices, over all instances

  // An attribute of this mesh or another, under the name that a shader knows it by.
  struct AttributeBinding {
    std::string name;
    VertexAttribute attribute;
    std::shared_ptr<BufferData> buffer;
    std::uint32_t stride = 0;
    bool is_per_instance = false;
    bool is_enabled = true;
  };

  // Sets every byte to zero. Throws for an invalid format or count.
  MeshObject(std::vector<VertexAttribute> attributes, std::size_t count);

  const Type& type() const override { return kind; }
  void draw(Graphics& graphics, const Transform& local) override {
    draw_with(graphics, texture.get(), Matrix4::of(local), 1);
  }
  // Draws with `image`, which may be null, and need not be the mesh's own texture.
  void draw_with(Graphics& graphics, const TextureObject* image, const Matrix4& local, int instances) const;

  int count() const { return static_cast<int>(vertices->bytes.size() / stride); }
  // Returns the vertices for writing, after making sure that earlier draws keep the old ones.
  std::span<char> change(Graphics& graphics) const;
  // Keeps the first vertices. Any new ones are zero.
  void resize(Graphics& graphics, int count);
  // Returns a copy of `indices`, which must not be null. They count from 0.
  std::vector<std::uint32_t> vertex_map() const;
  // These two return null for an unknown name.
  const VertexAttribute* attribute(std::string_view name) const;
  AttributeBinding* binding(std::string_view name);
  // Throws if the mesh has no attribute of that name.
  const VertexAttribute& checked_attribute(std::string_view name) const;

  std::vector<VertexAttribute> format;
  std::uint32_t stride = 0;
  const std::shared_ptr<BufferData> vertices = std::make_shared<BufferData>();
  std::shared_ptr<BufferData> indices;  // replaced, never changed
  std::vector<AttributeBinding> bindings;
  std::shared_ptr<TextureObject> texture;
  Primitive primitive = Primitive::fan;
  std::optional<DrawRange> range;
};

// A SpriteBatch shares these two with a Mesh. The first reads the arguments of setDrawRange.
std::optional<DrawRange> read_draw_range(const Call& call);
// The hint is only checked, because the GPU's copy of a buffer follows its revision however often that changes.
void check_usage_hint(const Call& call, int index);

}  // namespace coinop::love
