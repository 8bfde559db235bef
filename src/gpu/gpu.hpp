// The interface to the GPU. This folder holds all of Coinop's OpenGL calls, and Gpu::submit is the only way to draw.
//
// Drawing happens in passes. A pass names the textures to draw into, and each draw call within it carries all of its
// own state, so a caller never sets anything up beforehand or restores anything afterwards:
//
//   gpu.begin_pass({.colors = {{&texture}}});
//   gpu.submit({.pipeline = ..., .scissor = ..., .shader = ..., .vertices = ..., .count = 3});
//   gpu.end_pass();
//
// The context may be OpenGL 3.3 or OpenGL ES 3.0. GpuInfo says what the second lacks.
//
// A shader receives each of these standard uniforms that it declares:
//
//   mat4  coinop_projection      from the units of `extent` to clip space; z runs from 10, the nearest, to -10
//   vec4  coinop_screen          the pass's size in pixels, then a factor and an offset to make gl_FragCoord.y run down
//   vec2  coinop_texel_sizes[]   1 / size, for each of the call's textures
//   bool  coinop_is_geometry     whether the call has a `model`
//   mat4  coinop_transform       the model's transform, or the identity
//   vec4  coinop_geometry_color  the model's colour, or white
//   float coinop_layer, coinop_point_size, coinop_alpha_cutoff
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <string>

#include "coinop/callback.hpp"
#include "gpu/pipeline.hpp"
#include "gpu/resources.hpp"

namespace coinop {

inline constexpr int max_color_attachments = 8;
// OpenGL 3.3 and OpenGL ES 3.0 guarantee this many texture units to a fragment shader.
inline constexpr int max_main_textures = 16;

// Returns the lines that begin a shader with no #version of its own.
constexpr const char* glsl_header(bool is_desktop) {
  return is_desktop ? "#version 330 core\n" : "#version 300 es\nprecision highp float;\nprecision highp int;\n";
}

// The limits and capabilities of the context.
struct GpuInfo {
  // Ask for at least 4x multisampling: OpenGL 3.3 guarantees it, and few drivers offer 2x.
  int samples_for(int wanted) const { return std::min(std::max(wanted, 4), max_samples); }
  // Whether the driver is one of Mesa's software renderers, for which batches are planned differently.
  bool is_software() const { return name.starts_with("llvmpipe") || name.starts_with("softpipe"); }
  bool supports(TexelFormat format) const;

  std::string version;
  std::string vendor;
  std::string name;
  // False on OpenGL ES. There, wireframes are drawn filled, a sampler's sharpness is ignored, Wrap::clamp_to_zero acts
  // as Wrap::clamp, a shader must set gl_PointSize itself, and 16-bit normalised and compressed formats are missing.
  bool is_desktop = true;
  int max_texture_size = 0;
  int max_cube_size = 0;
  int max_volume_size = 0;
  int max_array_layers = 0;
  int max_samples = 0;
  float max_anisotropy = 1;
  float max_point_size = 1;
};

struct Attachment {
  const Texture* texture = nullptr;
  std::uint16_t slice = 0;
  std::uint16_t level = 0;

  friend bool operator==(const Attachment&, const Attachment&) = default;
};

// The textures that a pass draws into. They must all have one size.
struct RenderPass {
  std::array<Attachment, max_color_attachments> colors{};
  Attachment depth_stencil{};

  friend bool operator==(const RenderPass&, const RenderPass&) = default;
};

// What Gpu::clear can clear, beside the colour attachments, which it knows by their index.
inline constexpr std::uint32_t depth_buffer = max_color_attachments;
inline constexpr std::uint32_t stencil_buffer = max_color_attachments + 1;

enum class Primitive : std::uint8_t { fan, strip, triangles, points };
// A shader reads `int8` as integers, and the others as floats.
enum class VertexFormat : std::uint8_t { unorm8, unorm16, float32, int8 };

// The attribute locations that all shaders share. Without an input, the texture coordinate is 0 and the colour white.
inline constexpr int position_location = 0;
inline constexpr int tex_coord_location = 2;
inline constexpr int color_location = 3;

// Where one vertex attribute finds its values.
struct VertexInput {
  int location = 0;
  const BufferData* buffer = nullptr;  // null for the data of the last Gpu::stream
  std::size_t offset = 0;
  std::uint32_t stride = 0;
  VertexFormat format = VertexFormat::float32;
  std::uint8_t components = 0;
  bool is_per_instance = false;
};

// A value for one of the uniforms in a shader's interface. The shader keeps numbers until they are next set, but
// textures must be given with every draw call.
struct UniformBinding {
  int slot = 0;
  std::span<const float> values{};  // integers and booleans come as the bits of floats
  const Texture* texture = nullptr;
  int element = 0;  // for an array of samplers
};

// The transform and colour of a mesh.
struct Model {
  std::array<float, 16> transform{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};  // column-major
  std::array<float, 4> color{1, 1, 1, 1};
};

struct DrawCall {
  Pipeline pipeline;
  Rect scissor;  // in pixels, from the top left
  const ShaderSource* shader = nullptr;
  Vec2 extent{};  // the size of the pass in the units that positions are in; zero for pixels
  int array_layer = 0;
  const Model* model = nullptr;
  std::span<const Texture* const> textures{};  // for the shader's main sampler
  std::span<const UniformBinding> uniforms{};

  std::span<const VertexInput> vertices{};
  const BufferData* indices = nullptr;  // 32 bits each
  Primitive primitive = Primitive::triangles;
  int first = 0;  // these two count indices if there are any, and otherwise vertices
  int count = 0;
  int instances = 1;
  int max_index = 0;  // if known, it lets a software renderer skip its vertex cache; only for a single instance
};

// Needs the same GL context to be current for its whole life.
class Gpu {
 public:
  Gpu();
  ~Gpu();

  const GpuInfo& info() const;

  // Has `fill` write vertex data that is needed only until the next call of this function.
  void stream(std::size_t bytes, Callback<void(void*)> fill);

  // Ends the pass before it, unless that has the same attachments.
  void begin_pass(const RenderPass& pass);
  // Resolves multisampled attachments. Does nothing outside a pass.
  void end_pass();
  void submit(const DrawCall& call);
  // Respects the scissor, and the pipeline's colour mask and stencil write mask.
  void clear(const Pipeline& pipeline, const Rect& scissor, std::uint32_t buffer, const std::array<float, 4>& value);
  // Copies a whole texture into an area of the pass, scaled to fit and without blending.
  void blit(const Texture& source, const Rect& area, const Rect& scissor);

  // The remaining functions are for use outside a pass. Texels are in the texture's format, row by row.
  // Sets colour to 0, depth to 1 and stencil to 0.
  void clear_texture(const Texture& texture);
  void write(const Texture& texture, const TextureRegion& region, const void* texels);
  void read(const Texture& texture, const TextureRegion& region, void* texels);
  void generate_mipmaps(const Texture& texture);
  // Compiles a shader unless that has been done. Throws a ShaderError. This one may also be called within a pass.
  const ShaderInterface& compile(const ShaderSource& shader);
  // Frees the copies of resources that no longer exist.
  void free_unused();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace coinop
