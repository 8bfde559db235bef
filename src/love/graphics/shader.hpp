// LÖVE's Shader: a compiled program, and the values sent to its uniforms. Drawing is deferred, so Shader:send only
// stores a value here. Each batch then copies the current values into the draw list.
#pragma once

#include <memory>
#include <vector>

#include "draw/draw_list.hpp"
#include "love/core/common.hpp"

namespace coinop::love {

class Graphics;

class ShaderObject final : public Object {
 public:
  static const Type kind;
  const Type& type() const override { return kind; }

  // The value sent to one uniform. While `numbers` is empty, the uniform keeps the initialiser in its GLSL.
  struct Value {
    std::vector<float> numbers;
    std::vector<std::shared_ptr<Texture>> textures;
  };

  // Compiles the program, and throws if that fails.
  explicit ShaderObject(std::shared_ptr<ShaderSource> program);

  TextureType main_texture_type() const { return source->interface.main_texture_type.value_or(TextureType::two_d); }
  void add_uniforms(Graphics& graphics, DrawState& state) const;
  // Takes over a program that was compiled from newer code. A uniform keeps its value if its name and type are the
  // same.
  void reload(Graphics& graphics, const ShaderObject& newer);

  // Only `reload` changes these two.
  std::shared_ptr<ShaderSource> source;
  bool uses_vertex_id;        // whether the game's code reads love_VertexID
  std::vector<Value> values;  // one for each uniform of the interface
  std::uint64_t revision = 1;
};

// Returns the shader for a game that has set none, where the renderer's built-in one will not do: for meshes, array
// textures and gamma-correct drawing.
std::shared_ptr<ShaderObject> default_shader(const Graphics& graphics, bool is_for_array);

}  // namespace coinop::love
