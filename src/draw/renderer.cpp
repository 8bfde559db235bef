#include "draw/renderer.hpp"

#include <epoxy/gl.h>

#include <bit>
#include <optional>

#include "coinop/error.hpp"
#include "draw/internals.hpp"
#include "gpu/gl_objects.hpp"
#include "gpu/gl_pipeline.hpp"
#include "gpu/gl_program.hpp"
#include "gpu/gl_records.hpp"
#include "image/bitmap.hpp"

namespace coinop {
namespace {

thread_local Renderer* current_renderer = nullptr;
thread_local void (*renderer_starter)() = nullptr;

// Colours arrive premultiplied.
void apply_blend(Blend blend) {
  glBlendEquationSeparate(blend == Blend::subtract ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD, GL_FUNC_ADD);
  switch (blend) {
    case Blend::alpha: glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    case Blend::add:
    case Blend::subtract: glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE); break;
    case Blend::multiply: glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE); break;
    case Blend::screen: glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    case Blend::replace: glBlendFunc(GL_ONE, GL_ZERO); break;
  }
}

void apply_stencil(const DrawState& state) {
  if (state.mask_depth == 0) {
    glDisable(GL_STENCIL_TEST);
    return;
  }
  glEnable(GL_STENCIL_TEST);
  glStencilFunc(GL_EQUAL, state.stencil_wanted | state.stencil_write, state.stencil_tested);
  glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  glStencilMask(state.stencil_write);
}

void clear_to(Color color) { clear_all_colors(Uniform("", premultiplied(color)).values()); }

DeviceInfo describe_device() {
  const auto text = [](GLenum name) { return std::string(reinterpret_cast<const char*>(glGetString(name))); };
  DeviceInfo info{text(GL_VERSION), text(GL_VENDOR), text(GL_RENDERER)};
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &info.texture_side);
  glGetIntegerv(GL_MAX_CUBE_MAP_TEXTURE_SIZE, &info.cube_side);
  glGetIntegerv(GL_MAX_3D_TEXTURE_SIZE, &info.volume_side);
  glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &info.layers);
  glGetIntegerv(GL_MAX_SAMPLES, &info.samples);
  if (epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic"))
    glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &info.anisotropy);
  std::array<float, 2> point_sizes{};
  glGetFloatv(GL_POINT_SIZE_RANGE, point_sizes.data());
  info.point_size = point_sizes.back();
  return info;
}

struct Destination {
  GLuint framebuffer = 0;
  Size size;
  bool is_cleared = true;

  // A window's rows run upwards. A target's run downwards, like any image's.
  bool is_window() const { return framebuffer == 0; }
  Transform projection() const {
    const float down = is_window() ? -1 : 1;
    return {{2 / size.vec().x, 0}, {0, 2 * down / size.vec().y}, {-1, -down}};
  }
  void bind(const Rect& clip) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.width, size.height);
    glEnable(GL_SCISSOR_TEST);
    glScissor(static_cast<GLint>(clip.x), static_cast<GLint>(is_window() ? size.vec().y - clip.bottom() : clip.y),
              static_cast<GLsizei>(clip.width), static_cast<GLsizei>(clip.height));
  }
};

}  // namespace

class Renderer::Device {
 public:
  void render(const DrawList& list, const std::optional<Destination>& screen) {
    try {
      render_batches(list, screen);
    } catch (const Error&) {
      pipelines_.finish();
      throw;
    }
    pipelines_.finish();
  }

  const GlStorage& storage(const std::shared_ptr<Texture>& texture) {
    // A game may make many textures, and let go of them, without drawing.
    if (++storage_uses_ % 16 == 0) textures_.sweep();
    return textures_[texture].stored();
  }

  void compile(const std::shared_ptr<ShaderSource>& source) {
    pipelines_.sweep();
    source->interface = pipelines_.programs[source].interface;
  }

  const DeviceInfo info = describe_device();
  int draw_calls = 0;

 private:
  void render_batches(const DrawList& list, const std::optional<Destination>& screen) {
    pipelines_.sweep();
    textures_.sweep();
    meshes_.sweep();
    shaders_.sweep();
    // Making a target disturbs GL's state, so all are made first.
    bound_.clear();
    for (std::size_t i = 0; i < list.textures.size(); ++i) bound_.push_back(&textures_[list.textures[i]]);

    glEnable(GL_BLEND);
    if (screen && screen->is_cleared) {
      screen->bind(Rect::at({}, screen->size.vec()));
      glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
      clear_to(colors::black);
    }
    draw_calls = 0;
    for (const Batch& batch : records_.upload(list)) {
      const DrawState& state = list.state(batch.run->state);
      if (state.pipeline != no_pipeline) {
        pipelines_.submit(list, batch, bound_);
        if (batch.run->kind != Run::Kind::clear_part) ++draw_calls;
        continue;
      }
      pipelines_.finish();
      const bool to_screen = state.target == no_resource;
      submit(list, batch,
             to_screen ? screen.value_or(Destination{})
                       : Destination{bound_[state.target]->framebuffer(), list.textures[state.target]->size});
    }
  }

  void submit(const DrawList& list, const Batch& batch, const Destination& destination) {
    const Run& run = *batch.run;
    const DrawState& state = list.state(run.state);
    destination.bind(state.clip);
    const GLboolean paints = state.stencil_write == 0 ? GL_TRUE : GL_FALSE;
    // The screen stays opaque whatever is drawn, so that no desktop shows through.
    glColorMask(paints, paints, paints, state.target == no_resource ? GL_FALSE : paints);
    apply_stencil(state);
    if (run.kind == Run::Kind::clear_color) {
      clear_to(list.records(run).front().color);
    } else if (run.kind == Run::Kind::clear_stencil) {
      glClear(GL_STENCIL_BUFFER_BIT);
    } else if (run.kind == Run::Kind::copy) {
      copy(list, list.records(run).front(), destination);
    } else {
      apply_blend(state.blend);
      use_program(list, batch, destination);
      run.kind == Run::Kind::mesh ? records_.draw_meshes(batch, meshes_[list.meshes[run.mesh]])
                                  : records_.draw_quads(batch);
      ++draw_calls;
    }
  }

  void copy(const DrawList& list, const Record& record, const Destination& destination) const {
    if (list.textures[record.texture]->is_window()) return;
    const GlFramebuffer source(GL_READ_FRAMEBUFFER);
    bound_[record.texture]->stored().attach_texture(GL_READ_FRAMEBUFFER, 0, 0, 0);
    const Size from = list.textures[record.texture]->size;
    const auto pixel = [&](Vec2 point) {
      const Vec2 near = nearest_pixel(point);
      return Size{static_cast<int>(near.x),
                  static_cast<int>(destination.is_window() ? destination.size.vec().y - near.y : near.y)};
    };
    const Size top_left = pixel(record.points[0]);
    const Size bottom_right = pixel(record.points[1]);
    glBlitFramebuffer(0, 0, from.width, from.height, top_left.width, bottom_right.height, bottom_right.width,
                      top_left.height, GL_COLOR_BUFFER_BIT,
                      bottom_right.width - top_left.width == from.width ? GL_NEAREST : GL_LINEAR);
  }

  void use_program(const DrawList& list, const Batch& batch, const Destination& destination) {
    const DrawState& state = list.state(batch.run->state);
    const auto bind = [&](int unit, std::uint16_t texture) {
      if (texture == no_resource) {
        blank_copy_.bind(unit, blank_);
      } else if (texture == state.target) {
        throw Error("a target cannot be drawn into itself");
      } else {
        bound_[texture]->bind(unit, *list.textures[texture]);
      }
    };
    const ProgramKind kind{.slots = static_cast<int>(std::bit_ceil(static_cast<unsigned>(batch.texture_count))),
                           .cutout = state.stencil_write != 0};
    std::array<Vec2, Batch::max_textures> texel_sizes{};
    for (int slot = 0; slot < kind.slots; ++slot) {
      const std::uint16_t texture = slot < batch.texture_count ? batch.textures.at(slot) : no_resource;
      const Vec2 size = texture == no_resource ? Vec2{1, 1} : list.textures[texture]->size.vec();
      texel_sizes.at(slot) = {1 / size.x, 1 / size.y};
      bind(slot, texture);
    }
    const GlProgram& program = (state.shader == no_resource ? built_in_ : shaders_[list.shaders[state.shader]])[kind];
    program.use(destination.projection(), std::span(texel_sizes).first(kind.slots));
    program.set_uniforms(list, state, bind);
  }

  GlRecords records_{info.is_software()};
  GlPrograms built_in_;
  GlPipelines pipelines_{records_};
  unsigned storage_uses_ = 0;
  Texture blank_{Bitmap({1, 1}), {}};
  GlTexture blank_copy_{blank_};
  GlCache<Texture, GlTexture> textures_;
  GlCache<MeshData, GlVertexArray> meshes_;
  GlCache<ShaderSource, GlPrograms> shaders_;
  std::vector<GlTexture*> bound_;  // by the list's index
};

Renderer::Renderer() : device_(std::make_unique<Device>()) { current_renderer = this; }

Renderer::~Renderer() { current_renderer = nullptr; }

void Renderer::render_over(const DrawList& list, Size window) { device_->render(list, Destination{0, window, false}); }

Renderer* Renderer::current() {
  if (current_renderer == nullptr && renderer_starter != nullptr) renderer_starter();
  return current_renderer;
}

void Renderer::start_on_demand(void (*start)()) { renderer_starter = start; }

void Renderer::render(const DrawList& list, Size window) {
  device_->render(list, Destination{0, window, list.backdrop == DrawList::Backdrop::nothing});
}

void Renderer::render_targets(const DrawList& list) { device_->render(list, std::nullopt); }

Bitmap Renderer::capture(const DrawList& list, Size size) {
  const GlTexture picture(Texture(size, Sampling{}));
  device_->render(list, Destination{picture.framebuffer(), size});
  Bitmap bitmap(size);
  glBindFramebuffer(GL_FRAMEBUFFER, picture.framebuffer());
  glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, bitmap.begin());
  // A copy brings its own alpha.
  for (Color& pixel : bitmap) pixel.a = 255;
  return bitmap;
}

void Renderer::clear(const std::shared_ptr<Texture>& texture) { device_->storage(texture).clear(); }

void Renderer::write(const std::shared_ptr<Texture>& texture, const TexturePart& part, const void* texels) {
  device_->storage(texture).write(part, texels);
}

void Renderer::read(const std::shared_ptr<Texture>& texture, const TexturePart& part, void* texels) {
  device_->storage(texture).read(part, texels);
}

void Renderer::make_mipmaps(const std::shared_ptr<Texture>& texture) { device_->storage(texture).make_mipmaps(); }

void Renderer::compile(const std::shared_ptr<ShaderSource>& source) { device_->compile(source); }

const DeviceInfo& Renderer::info() const { return device_->info; }

int Renderer::draw_calls() const { return device_->draw_calls; }

}  // namespace coinop
