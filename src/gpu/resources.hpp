// What stands behind Image, Mesh and Shader. It is plain memory; the renderer makes its own copies as needed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "coinop/image.hpp"
#include "coinop/mesh.hpp"
#include "gpu/texture_layout.hpp"

namespace coinop {

struct Resource {
  std::uint64_t content_hash = 0;
  std::uint32_t list_index = 0;  // where a draw list last put it: a hint, which the list checks
};

struct Texture : Resource {
  Texture(Size size, Sampling sampling);
  Texture(Bitmap bitmap, Sampling sampling);
  Texture(Size size, const TextureLayout& layout);

  bool is_window() const { return layout && layout->is_window; }

  Size size;
  Sampling sampling;                    // as a game gave it, which `sampler` follows
  std::optional<Bitmap> bitmap;         // none for a target
  std::optional<TextureLayout> layout;  // with one, its texels live on the graphics card alone
  Sampler sampler;
  std::uint64_t revision = 1;
  bool holds_glyphs = false;  // its pixels depend on FreeType's version, so hashes leave it out
};

struct MeshData : Resource {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
};

// Vertices or indices, in any layout.
struct BufferData : Resource {
  std::vector<char> bytes;
  std::uint64_t revision = 1;
};

struct UniformInfo {
  enum class Base : std::uint8_t { real, integer, natural, boolean, sampler, depth_sampler, unknown };

  bool is_sampler() const { return base == Base::sampler || base == Base::depth_sampler; }

  std::string name{};
  Base base = Base::unknown;
  int rows = 1;
  int columns = 1;
  TextureShape shape = TextureShape::flat;  // of a sampler
  int length = 1;                           // of an array
};

// What compiling a whole program shows.
struct ShaderInterface {
  std::vector<UniformInfo> uniforms;
  std::vector<std::pair<std::string, int>> attributes;  // with their locations
  std::optional<TextureShape> main_shape;
  std::string warnings;
};

struct ShaderSource : Resource {
  std::string code;
  std::string file;
  // For a pipeline it is a whole program, of which `code` is the fragment stage. See gl_stages.hpp.
  std::string vertex_code;
  std::string main_sampler;  // the uniform that gets a record's texture
  ShaderInterface interface;
};

}  // namespace coinop
