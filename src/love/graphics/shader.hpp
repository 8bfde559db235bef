#pragma once

#include <memory>
#include <vector>

#include "draw/draw_list.hpp"
#include "love/core/call.hpp"

namespace coinop::love {

class Graphics;

// LÖVE's Shader.
class ShaderObject final : public Object {
 public:
  static const Type kind;
  const Type& type() const override { return kind; }

  // What has been sent to a uniform. One that has been sent nothing keeps its initialiser.
  struct Value {
    std::vector<float> numbers;
    std::vector<std::shared_ptr<Texture>> textures;
  };

  // Compiles it, or throws.
  explicit ShaderObject(std::shared_ptr<ShaderSource> program);

  TextureType main_texture_type() const { return source->interface.main_texture_type.value_or(TextureType::two_d); }
  void add_uniforms(Graphics& graphics, DrawState& state) const;

  const std::shared_ptr<ShaderSource> source;
  const bool numbers_vertices;  // it reads love_VertexID
  std::vector<Value> values;    // as the interface's uniforms
  std::uint64_t revision = 1;
};

// What draws a mesh, or an array texture, when the game has set no shader.
std::shared_ptr<ShaderObject> default_shader(const Graphics& graphics, bool is_for_array);

}  // namespace coinop::love
