// Gpu keeps three things between calls: a GL object for each resource, a framebuffer for each recent set of
// attachments, and the pipeline, program and textures that GL currently has, so that it can skip state changes that
// would do nothing. In a browser each of those is a call into JavaScript.
#include "gpu/gpu.hpp"

#include <SDL_video.h>
#include <fmt/format.h>

#include <list>
#include <optional>
#include <utility>

#include "coinop/error.hpp"
#include "gpu/gl_buffers.hpp"
#include "gpu/gl_cache.hpp"
#include "gpu/gl_program.hpp"
#include "gpu/gl_texture.hpp"

namespace coinop {
namespace {

constexpr std::size_t max_cached_framebuffers = 256;

GpuInfo query_info() {
  GpuInfo info{reinterpret_cast<const char*>(glGetString(GL_VERSION)), gl_device_text(GL_VENDOR),
               gl_device_text(GL_RENDERER), is_desktop_gl(), gl_extensions()};
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &info.max_texture_size);
  glGetIntegerv(GL_MAX_CUBE_MAP_TEXTURE_SIZE, &info.max_cube_size);
  glGetIntegerv(GL_MAX_3D_TEXTURE_SIZE, &info.max_volume_size);
  glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &info.max_array_layers);
  glGetIntegerv(GL_MAX_SAMPLES, &info.max_samples);
  glGetIntegerv(GL_MAX_DRAW_BUFFERS, &info.max_color_outputs);
  info.max_color_outputs = std::min(info.max_color_outputs, max_color_attachments);
  if (info.has_extension("GL_EXT_texture_filter_anisotropic"))
    glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &info.max_anisotropy);
  std::array<float, 2> point_sizes{};
  glGetFloatv(info.is_desktop ? GL_POINT_SIZE_RANGE : GL_ALIASED_POINT_SIZE_RANGE, point_sizes.data());
  info.max_point_size = point_sizes.back();
  return info;
}

// Looks an enum up in a list of GL's constants that has the enum's order.
template <class Enum>
GLenum gl_enum(Enum value, std::initializer_list<GLenum> constants) {
  return std::data(constants)[static_cast<std::size_t>(value)];
}

void set_enabled(GLenum feature, bool is_enabled) { is_enabled ? glEnable(feature) : glDisable(feature); }

void apply_blend(const BlendState& blend) {
  const auto factor = [](BlendFactor value) {
    return gl_enum(value,
                   {GL_ZERO, GL_ONE, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE_MINUS_SRC_COLOR, GL_DST_COLOR});
  };
  glBlendEquation(gl_enum(blend.op, {GL_FUNC_ADD, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX}));
  glBlendFuncSeparate(factor(blend.src_color), factor(blend.dst_color), factor(blend.src_alpha),
                      factor(blend.dst_alpha));
}

void apply_stencil(const StencilState& stencil) {
  set_enabled(GL_STENCIL_TEST, stencil.test != Comparison::always || stencil.pass_op != StencilOp::keep);
  glStencilMask(stencil.write_mask);
  glStencilFunc(gl_comparison(stencil.test), stencil.reference, stencil.read_mask);
  glStencilOp(GL_KEEP, GL_KEEP,
              gl_enum(stencil.pass_op, {GL_REPLACE, GL_INCR, GL_DECR, GL_INCR_WRAP, GL_DECR_WRAP, GL_INVERT, GL_KEEP}));
}

// Sets the parts that differ from `old`, or all of them if there is none.
void apply_pipeline(const Pipeline& pipeline, const std::optional<Pipeline>& old, const GpuInfo& info) {
  const auto differs = [&](auto... parts) { return !old || ((pipeline.*parts != (*old).*parts) || ...); };
  if (differs(&Pipeline::blend)) apply_blend(pipeline.blend);
  const auto writes = [&](int channel) { return static_cast<GLboolean>(pipeline.color_mask.at(channel)); };
  if (differs(&Pipeline::color_mask)) glColorMask(writes(0), writes(1), writes(2), writes(3));
  if (differs(&Pipeline::stencil)) apply_stencil(pipeline.stencil);
  if (differs(&Pipeline::depth_test, &Pipeline::writes_depth)) {
    set_enabled(GL_DEPTH_TEST, pipeline.depth_test != Comparison::always || pipeline.writes_depth);
    glDepthFunc(gl_comparison(pipeline.depth_test));
    glDepthMask(static_cast<GLboolean>(pipeline.writes_depth));
  }
  if (differs(&Pipeline::cull)) {
    set_enabled(GL_CULL_FACE, pipeline.cull != CullMode::none);
    glCullFace(pipeline.cull == CullMode::front ? GL_FRONT : GL_BACK);
  }
  if (differs(&Pipeline::front_face)) glFrontFace(pipeline.front_face == Winding::counterclockwise ? GL_CCW : GL_CW);
  if (!info.is_desktop || !differs(&Pipeline::is_wireframe, &Pipeline::point_size)) return;
  glPolygonMode(GL_FRONT_AND_BACK, pipeline.is_wireframe ? GL_LINE : GL_FILL);
  glPointSize(pipeline.point_size > 0 ? pipeline.point_size : 1);
}

// Does two things that a blit cannot. It enlarges sharply, by blending only across the edge between two texels. And it
// encodes an sRGB texture again, which OpenGL ES decodes even in a blit.
std::shared_ptr<ShaderSource> copy_shader(bool is_srgb) {
  auto shader = std::make_shared<ShaderSource>();
  shader->vertex_code = R"(
    uniform mat4 coinop_projection, coinop_transform;
    out vec2 uv;
    void main() {
      uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
      gl_Position = coinop_projection * coinop_transform * vec4(uv, 0, 1);
    })";
  shader->fragment_code = fmt::format("const bool is_srgb = {};", is_srgb) + R"(
    uniform sampler2D source;
    in vec2 uv;
    out vec4 result;
    void main() {
      vec2 size = textureSize(source, 0), texel = uv * size, edge = round(texel);
      result = textureLod(source, (edge + clamp((texel - edge) / min(fwidth(texel), 1), -0.5, 0.5)) / size, 0);
      if (!is_srgb) return;
      vec3 curve = 1.055 * pow(result.rgb, vec3(1 / 2.4)) - 0.055;
      result.rgb = mix(curve, 12.92 * result.rgb, lessThan(result.rgb, vec3(0.0031308)));
    })";
  shader->main_sampler = "source";
  return shader;
}

}  // namespace

struct CachedFramebuffer {
  RenderPass pass{};
  std::vector<std::weak_ptr<const Resource>> textures{};
  Size size{};
  TextureLayout layout{};  // of one of the attachments
  // These have a bit for each colour attachment.
  std::uint32_t attached = 1;
  std::uint32_t drawn_to = 1;
  GlFramebuffer object = GlFramebuffer();

  bool has(const Texture& texture) const {
    return pass.depth_stencil.texture == &texture ||
           std::ranges::find(pass.colors, &texture, &Attachment::texture) != pass.colors.end();
  }
};

struct Gpu::State {
  GlTexture& storage(const Texture& texture) {
    const bool starts_cleared = texture.layout.has_stencil || !texture.patches.empty();
    if (!starts_cleared || textures.contains(texture)) return textures.get(texture, texture, info);
    GlTexture& created = textures.get(texture, texture, info);
    clear(created);
    return created;
  }

  // This binds another framebuffer and changes the write masks, perhaps in the middle of a pass.
  void clear(const GlTexture& texture) {
    is_pass_bound = false;
    applied.reset();
    texture.clear();
  }

  // A new texture may get the address of one that is gone.
  void free_unused_textures() {
    if (textures.free_unused()) bound_textures = {};
  }

  GlProgram& program(const ShaderSource& shader) {
    // A program that is compiled is also put in use.
    if (!programs.contains(shader)) program_in_use = nullptr;
    return programs.get(shader, shader, info);
  }

  void bind(int unit, const Texture& texture) {
    GlTexture& stored = storage(texture);
    stored.update(texture);
    const GlTexture* sampled = &stored;
    // WebGL refuses a draw that could read what it writes, where a desktop driver carries on.
    if (!info.is_desktop && pass->has(texture) && !stored.is_multisampled()) {
      is_pass_bound = false;
      sampled = &stored.snapshot(texture);
    }
    if (std::exchange(bound_textures.at(unit), sampled) != sampled) sampled->bind(unit);
  }

  // For an operation outside a pass. A game may create and drop many textures without ever drawing a frame.
  GlTexture& storage_to_edit(const Texture& texture) {
    if (++edits % 16 == 0) free_unused_textures();
    return storage(texture);
  }

  void attach_all(CachedFramebuffer& framebuffer) {
    const auto attach = [&](const Attachment& attachment, int index) {
      const Texture* texture = attachment.texture;
      if (texture == nullptr) return false;
      framebuffer.textures.push_back(texture->weak_from_this());
      framebuffer.size = {mip_size(texture->size.width, attachment.level),
                          mip_size(texture->size.height, attachment.level)};
      framebuffer.layout = texture->layout;
      if (texture->layout.is_window) return false;
      const GlTexture& stored = storage(*texture);
      glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.object.name());
      stored.attach(index, attachment.slice, attachment.level);
      return true;
    };
    attach(framebuffer.pass.depth_stencil, 0);
    int count = 0;
    while (count < max_color_attachments && attach(framebuffer.pass.colors.at(count), count)) ++count;
    if (framebuffer.layout.is_window) return;
    use_color_attachments(count);
    framebuffer.attached = framebuffer.drawn_to = (1U << count) - 1;
    const bool is_alone = framebuffer.textures.size() == 1 && count == 1;
    if (is_alone && storage(*framebuffer.pass.colors.front().texture).is_always_drawable()) return;
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
      throw Error("the GPU cannot draw to these textures together");
  }

  // OpenGL ES always converts when it writes to an sRGB texture.
  void set_srgb_conversion(bool is_enabled) const {
    if (info.is_desktop) set_enabled(GL_FRAMEBUFFER_SRGB, is_enabled);
  }

  // Converts a y that is measured from the top to the pass's own row order.
  int row(float y) const { return static_cast<int>(pass->layout.is_bottom_up ? pass->size.vec().y - y : y); }

  // Brings GL into line with the current pass, this pipeline and this scissor. `outputs` has a bit for each colour
  // attachment that will be written: WebGL refuses to draw while any other is enabled.
  void apply(Pipeline pipeline, const Rect& scissor, std::uint32_t outputs = ~0U) {
    if (!std::exchange(is_pass_bound, true)) {
      glBindFramebuffer(GL_FRAMEBUFFER, pass->layout.is_window ? 0 : pass->object.name());
      glViewport(0, 0, pass->size.width, pass->size.height);
      glEnable(GL_SCISSOR_TEST);
      set_srgb_conversion(!pass->layout.is_window);
      applied_scissor.reset();
    }
    outputs &= pass->attached;
    if (outputs == 0) pipeline.color_mask = {};
    if (outputs != 0 && std::exchange(pass->drawn_to, outputs) != outputs) draw_to_color_attachments(outputs);
    // The projection flips y for a top-down texture, and that reverses the winding.
    if (!pass->layout.is_bottom_up)
      pipeline.front_face = pipeline.front_face == Winding::clockwise ? Winding::counterclockwise : Winding::clockwise;
    if (applied != pipeline) apply_pipeline(pipeline, std::exchange(applied, pipeline), info);
    if (std::exchange(applied_scissor, scissor) == scissor) return;
    glScissor(static_cast<GLint>(scissor.x), std::min(row(scissor.y), row(scissor.bottom())),
              static_cast<GLsizei>(scissor.width), static_cast<GLsizei>(scissor.height));
  }

  const GpuInfo info = query_info();
  GlCache<GlTexture> textures;
  BoundBuffers bound_buffers;
  GlCache<GlBuffer> buffers;
  GlCache<GlProgram> programs;
  std::list<CachedFramebuffer> framebuffers;  // the most recently used is first
  GlStreamBuffer stream{info, &bound_buffers};
  GlVertexArray vertex_array;
  std::array<std::shared_ptr<ShaderSource>, 2> copy_shaders;  // the second is for sRGB
  unsigned edits = 0;
  unsigned destroyed_when_freed = 0;

  CachedFramebuffer* pass = nullptr;
  bool is_pass_bound = false;
  std::optional<Pipeline> applied;
  std::optional<Rect> applied_scissor;
  const GlProgram* program_in_use = nullptr;
  std::array<const GlTexture*, scratch_unit> bound_textures{};
};

Gpu::Gpu() {
  load_gl_functions(SDL_GL_GetProcAddress);
  state_ = std::make_unique<State>();
  glEnable(GL_BLEND);
  // OpenGL ES always filters across the faces of a cube map.
  if (info().is_desktop) glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

Gpu::~Gpu() = default;

const GpuInfo& Gpu::info() const { return state_->info; }

void Gpu::stream(std::size_t bytes, Callback<void(void*)> fill) { state_->stream.upload(bytes, fill); }

void Gpu::begin_pass(const RenderPass& pass) {
  if (state_->pass != nullptr && state_->pass->pass == pass) return;
  end_pass();
  auto& cache = state_->framebuffers;
  if (const auto found = std::ranges::find(cache, pass, &CachedFramebuffer::pass); found != cache.end()) {
    cache.splice(cache.begin(), cache, found);
  } else {
    // Built in a list of its own, so that an incomplete framebuffer never enters the cache.
    std::list<CachedFramebuffer> created(1);
    created.front().pass = pass;
    state_->attach_all(created.front());
    cache.splice(cache.begin(), created);
    if (cache.size() > max_cached_framebuffers) cache.pop_back();
  }
  state_->pass = &cache.front();
  state_->is_pass_bound = false;
}

void Gpu::end_pass() {
  const CachedFramebuffer* ended = std::exchange(state_->pass, nullptr);
  if (ended == nullptr) return;
  const auto resolve = [this](const Attachment& attachment) {
    if (attachment.texture == nullptr) return;
    GlTexture& stored = state_->storage(*attachment.texture);
    stored.resolve();
    stored.note_drawing();
  };
  resolve(ended->pass.depth_stencil);
  std::ranges::for_each(ended->pass.colors, resolve);
  state_->set_srgb_conversion(false);
}

void Gpu::submit(const DrawCall& call) {
  State& state = *state_;
  GlProgram& program = state.program(*call.shader);
  if (std::exchange(state.program_in_use, &program) != &program) program.use();
  program.set_standard_uniforms(call, state.pass->size, state.pass->layout.is_bottom_up);
  int unit = 0;
  for (const Texture* texture : call.textures) state.bind(unit++, *texture);
  for (const UniformBinding& uniform : call.uniforms)
    uniform.texture != nullptr ? state.bind(program.texture_unit(uniform), *uniform.texture)
                               : program.set_numbers(uniform);
  state.apply(call.pipeline, call.scissor, program.outputs);
  state.vertex_array.set_inputs(call.vertices, program.integer_attributes,
                                [&](const BufferData* buffer) -> std::size_t {
                                  if (buffer == nullptr) return state.stream.bind();
                                  state.buffers.get(*buffer, &state.bound_buffers).bind(GL_ARRAY_BUFFER, *buffer);
                                  return 0;
                                });

  const GLenum mode = gl_enum(call.primitive, {GL_TRIANGLE_FAN, GL_TRIANGLE_STRIP, GL_TRIANGLES, GL_POINTS});
  if (call.indices == nullptr) return glDrawArraysInstanced(mode, call.first, call.count, call.instances);
  state.buffers.get(*call.indices, &state.bound_buffers).bind(GL_ELEMENT_ARRAY_BUFFER, *call.indices);
  const void* first = buffer_offset(call.first * sizeof(std::uint32_t));
  call.max_index > 0 ? glDrawRangeElements(mode, 0, call.max_index, call.count, GL_UNSIGNED_INT, first)
                     : glDrawElementsInstanced(mode, call.count, GL_UNSIGNED_INT, first, call.instances);
}

void Gpu::clear(const Pipeline& pipeline, const Rect& scissor, std::uint32_t buffer,
                const std::array<float, 4>& value) {
  state_->apply(buffer == depth_buffer ? Pipeline{.writes_depth = true} : pipeline, scissor);
  if (buffer == depth_buffer) {
    glClearBufferfv(GL_DEPTH, 0, value.data());
  } else if (buffer == stencil_buffer) {
    const auto integer = static_cast<GLint>(value.front());
    glClearBufferiv(GL_STENCIL, 0, &integer);
  } else if (state_->pass->pass.colors[1].texture != nullptr) {
    glClearBufferfv(GL_COLOR, static_cast<GLint>(buffer), value.data());
  } else {
    // Mesa's glClearBuffer misses the colour of a window that is a pbuffer.
    glClearColor(value[0], value[1], value[2], value[3]);
    glClear(GL_COLOR_BUFFER_BIT);
  }
}

void Gpu::blit(const Texture& source, const Rect& area, const Rect& scissor) {
  const bool flips = source.layout.is_bottom_up;
  const bool is_srgb = source.layout.is_srgb || source.layout.format == TexelFormat::srgba8;
  // A page enlarges most games, and on a high-DPI display all of them.
  if (!info().is_desktop && (is_srgb || area.width > source.size.vec().x)) {
    std::shared_ptr<ShaderSource>& shader = state_->copy_shaders.at(is_srgb ? 1 : 0);
    if (!shader) shader = copy_shader(is_srgb);
    const Model place{{area.width, 0, 0, 0, 0, flips ? -area.height : area.height, 0, 0, 0, 0, 1, 0, area.x,
                       flips ? area.bottom() : area.y, 0, 1}};
    const std::array textures{&source};
    return submit({.pipeline = {},
                   .scissor = scissor,
                   .shader = shader.get(),
                   .model = &place,
                   .textures = textures,
                   .primitive = Primitive::strip,
                   .count = 4});
  }
  const GlTexture& stored = state_->storage(source);
  state_->apply({}, scissor);
  // The bytes of an sRGB texture are already what a display wants.
  state_->set_srgb_conversion(false);
  state_->is_pass_bound = false;
  const GlFramebuffer framebuffer(GL_READ_FRAMEBUFFER);
  stored.attach_texture(GL_READ_FRAMEBUFFER, 0, 0, 0);
  glBlitFramebuffer(0, 0, source.size.width, source.size.height, static_cast<GLint>(area.x),
                    state_->row(flips ? area.bottom() : area.y), static_cast<GLint>(area.right()),
                    state_->row(flips ? area.y : area.bottom()), GL_COLOR_BUFFER_BIT,
                    area.width == source.size.vec().x ? GL_NEAREST : GL_LINEAR);
}

void Gpu::clear_texture(const Texture& texture) { state_->clear(state_->storage_to_edit(texture)); }

void Gpu::write(const Texture& texture, const TextureRegion& region, const void* texels) {
  state_->storage_to_edit(texture).write(region, texels);
}

void Gpu::read(const Texture& texture, const TextureRegion& region, void* texels) {
  state_->storage_to_edit(texture).read(region, texels);
}

void Gpu::generate_mipmaps(const Texture& texture) { state_->storage_to_edit(texture).generate_mipmaps(); }

const ShaderInterface& Gpu::compile(const ShaderSource& shader) {
  if (!state_->programs.contains(shader)) state_->programs.free_unused();
  return state_->program(shader).interface;
}

void Gpu::free_unused() {
  // A LÖVE game renders several times in a frame, and may have thousands of textures.
  const unsigned destroyed = ResourceTally::destroyed();
  if (std::exchange(state_->destroyed_when_freed, destroyed) == destroyed) return;
  state_->framebuffers.remove_if([](const CachedFramebuffer& each) {
    return std::ranges::any_of(each.textures, &std::weak_ptr<const Resource>::expired);
  });
  state_->free_unused_textures();
  state_->buffers.free_unused();
  state_->programs.free_unused();
}

}  // namespace coinop
