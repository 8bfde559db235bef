// Textures, buffers and shaders as plain memory. A game can create them, and draw with them into a draw list, without
// a GL context, which is why a headless run needs none. The Gpu makes its own copy of a resource on first use, and
// frees that copy after the last shared_ptr to the resource has gone. Always create them with std::make_shared.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "coinop/image.hpp"
#include "gpu/texture_layout.hpp"

namespace coinop {

// Counts the resources that have been destroyed, so that the Gpu looks for copies to free only when there may be some.
struct ResourceTally {
  ~ResourceTally();
  static unsigned destroyed();
};

struct Resource : std::enable_shared_from_this<Resource> {
  std::uint64_t content_hash = 0;  // stands for the resource in a frame's hash
  std::uint32_t list_index = 0;    // where a draw list last stored it; only a hint, which the list checks
  ResourceTally tally{};
};

struct Texture : Resource {
  struct Patch {
    TextureRegion region;
    std::vector<Color> texels;
  };

  // An image whose pixels stay in memory. The Gpu premultiplies them by their alpha as it uploads them.
  Texture(Bitmap bitmap, Sampling sampling);
  // A render target for a Canvas. The Gpu limits `samples` to what it has.
  Texture(Size size, Sampling sampling, int samples = 0);
  // A texture whose texels exist only on the GPU, exactly as they were written.
  Texture(Size size, const TextureLayout& layout);

  // Takes new pixels of the same size.
  void replace(Bitmap pixels);
  // Writes a part of an rgba8 texture that has no bitmap, without needing the Gpu. Unwritten texels are zero.
  void patch(const TextureRegion& region, std::vector<Color> texels);

  Size size;
  TextureLayout layout;
  Sampler sampler;
  std::optional<Bitmap> bitmap;
  std::vector<Patch> patches;            // the Gpu uploads the new ones when the texture is next drawn
  std::uint64_t revision = 1;            // raise it to have `bitmap` uploaded again
  bool holds_glyphs = false;             // its pixels depend on FreeType's version, so hashes leave it out
  std::shared_ptr<Texture> replacement;  // see core/replacement.hpp
};

// Vertices or indices, in any layout.
struct BufferData : Resource {
  std::vector<char> bytes;
  std::uint64_t revision = 1;  // raise it to have `bytes` uploaded again
};

template <class Item>
std::shared_ptr<BufferData> make_buffer(const std::vector<Item>& items) {
  auto buffer = std::make_shared<BufferData>();
  const auto* bytes = reinterpret_cast<const char*>(items.data());
  buffer->bytes.assign(bytes, bytes + items.size() * sizeof(Item));
  return buffer;
}

// The type of one of a shader's uniforms.
struct UniformInfo {
  enum class Base : std::uint8_t { float32, int32, uint32, boolean, sampler, shadow_sampler, unknown };

  bool is_sampler() const { return base == Base::sampler || base == Base::shadow_sampler; }

  std::string name{};
  Base base = Base::unknown;
  int rows = 1;
  int columns = 1;
  TextureType texture_type = TextureType::two_d;  // for a sampler
  int length = 1;                                 // for an array
};

// What a compiled shader takes. It lists only what the code really uses.
struct ShaderInterface {
  std::vector<UniformInfo> uniforms;                    // a uniform's index here is its slot
  std::vector<std::pair<std::string, int>> attributes;  // names and locations
  // Uniforms that a translated shader mentions to no effect. Some desktop driver may list one, so sending it a value is
  // no mistake.
  std::vector<std::string> idle_uniforms;
  std::optional<TextureType> main_texture_type;
  std::string vertex_warnings;
  std::string fragment_warnings;
};

// A vertex stage and a fragment stage in GLSL. A stage that does not begin with #version is GLSL 3.30. The Gpu
// translates desktop GLSL for a context that needs GLSL ES. gpu.hpp lists the uniforms that every shader is given.
struct ShaderSource : Resource {
  std::string vertex_code;
  std::string fragment_code;
  std::string main_sampler;                   // the sampler, or array of samplers, that receives a draw call's textures
  std::string file;                           // for error messages
  ShaderInterface interface;                  // for an owner that compiles early, to keep what Gpu::compile returned
  std::shared_ptr<ShaderSource> replacement;  // see core/replacement.hpp
  // The rest are for a C++ game's shader.
  std::size_t own_code_start = 0;  // where the game's part of `fragment_code` begins
  bool has_vertex_function = false;
  std::shared_ptr<ShaderSource> mipmap_variant;  // made when it is first needed
};

}  // namespace coinop
