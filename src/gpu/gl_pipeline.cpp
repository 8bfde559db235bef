#include "gpu/gl_pipeline.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "coinop/error.hpp"

namespace coinop {
namespace {

constexpr std::size_t most_framebuffers = 256;

template <class Enum>
GLenum gl_choice(Enum value, std::initializer_list<GLenum> choices) {
  return std::data(choices)[static_cast<std::size_t>(value)];
}

GLenum gl_factor(BlendFactor factor) {
  return gl_choice(factor,
                   {GL_ZERO, GL_ONE, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE_MINUS_SRC_COLOR, GL_DST_COLOR});
}

void gl_switch(GLenum feature, bool is_on) { is_on ? glEnable(feature) : glDisable(feature); }

void apply_modes(const Pipeline::Modes& modes, bool rows_run_up) {
  const BlendRule& blend = modes.blend;
  glBlendEquation(gl_choice(blend.operation, {GL_FUNC_ADD, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX}));
  glBlendFuncSeparate(gl_factor(blend.source_color), gl_factor(blend.target_color), gl_factor(blend.source_alpha),
                      gl_factor(blend.target_alpha));
  const auto paints = [&](int channel) { return static_cast<GLboolean>(modes.color_mask.at(channel)); };
  glColorMask(paints(0), paints(1), paints(2), paints(3));
  gl_switch(GL_STENCIL_TEST, modes.stencil_test != Comparison::always || modes.stencil_action != StencilAction::keep);
  glStencilMask(0xFF);
  glStencilFunc(gl_comparison(modes.stencil_test), modes.stencil_value, 0xFF);
  glStencilOp(
      GL_KEEP, GL_KEEP,
      gl_choice(modes.stencil_action, {GL_REPLACE, GL_INCR, GL_DECR, GL_INCR_WRAP, GL_DECR_WRAP, GL_INVERT, GL_KEEP}));
  gl_switch(GL_DEPTH_TEST, modes.depth_test != Comparison::always || modes.writes_depth);
  glDepthFunc(gl_comparison(modes.depth_test));
  glDepthMask(static_cast<GLboolean>(modes.writes_depth));
  glCullFace(modes.cull == Cull::front ? GL_FRONT : GL_BACK);
  glFrontFace((modes.front == Winding::anticlockwise) == rows_run_up ? GL_CCW : GL_CW);
  glPolygonMode(GL_FRONT_AND_BACK, modes.is_wireframe ? GL_LINE : GL_FILL);
  glPointSize(modes.point_size > 0 ? modes.point_size : 1);
}

void clear_part(std::uint32_t part, const std::array<float, 4>& value, const Pipeline& pipeline) {
  if (part == depth_part) {
    glDepthMask(GL_TRUE);
    glClearBufferfv(GL_DEPTH, 0, value.data());
    glDepthMask(static_cast<GLboolean>(pipeline.modes.writes_depth));
  } else if (part == stencil_part) {
    const auto whole = static_cast<GLint>(value.front());
    glClearBufferiv(GL_STENCIL, 0, &whole);
  } else if (pipeline.attachments.colors[1].texture == no_resource) {
    clear_all_colors(value);
  } else {
    glClearBufferfv(GL_COLOR, static_cast<GLint>(part), value.data());
  }
}

}  // namespace

GlPipelines::GlPipelines(GlRecords& records) : records_(records) {
  glGenVertexArrays(1, &vertices_);
  glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

void GlPipelines::sweep() {
  programs.sweep();
  buffers_.sweep();
  framebuffers_.remove_if(
      [](const Framebuffer& each) { return std::ranges::any_of(each.textures, &std::weak_ptr<Texture>::expired); });
}

void GlPipelines::submit(const DrawList& list, const Batch& batch, std::span<GlTexture* const> textures) {
  const Run& run = *batch.run;
  const DrawState& state = list.state(run.state);
  const auto& [attachments, modes] = list.pipeline(state);
  list_ = &list;
  textures_ = textures;
  if (framebuffer_ == nullptr || attachments != attached_) attach(attachments);
  if (applied_ != &modes) apply_modes(modes, framebuffer_->rows_run_up);
  applied_ = &modes;
  const Rect& clip = state.clip;
  glScissor(static_cast<GLint>(clip.x),
            static_cast<GLint>(framebuffer_->rows_run_up ? framebuffer_->pixels.vec().y - clip.bottom() : clip.y),
            static_cast<GLsizei>(clip.width), static_cast<GLsizei>(clip.height));
  if (run.kind == Run::Kind::clear_part)
    return clear_part(run.detail, list.records(run).front().source, list.pipeline(state));

  const float down = framebuffer_->rows_run_up ? -1 : 1;
  const Geometry* geometry = run.kind == Run::Kind::geometry ? &list.geometry(run) : nullptr;
  use_program(batch, {{2 / modes.extent.x, 0}, {0, 2 * down / modes.extent.y}, {-1, -down}}, geometry);
  gl_switch(GL_CULL_FACE, geometry != nullptr && modes.cull != Cull::none);
  geometry != nullptr ? draw(*geometry) : records_.draw_quads(batch);
}

void GlPipelines::attach(const Attachments& attachments) {
  finish();
  attached_ = attachments;
  const auto seat_of = [this](const Attachment& given) {
    return given.texture == no_resource ? Seat{} : Seat{list_->textures[given.texture].get(), given.slice, given.level};
  };
  Seats seats;
  std::ranges::transform(attachments.colors, seats.begin(), seat_of);
  seats.back() = seat_of(attachments.depth_stencil);
  if (const auto found = std::ranges::find(framebuffers_, seats, &Framebuffer::seats); found != framebuffers_.end()) {
    framebuffers_.splice(framebuffers_.begin(), framebuffers_, found);
  } else {
    std::list<Framebuffer> made(1);
    made.front().seats = seats;
    assemble(made.front());
    framebuffers_.splice(framebuffers_.begin(), made);
    if (framebuffers_.size() > most_framebuffers) framebuffers_.pop_back();
  }
  framebuffer_ = &framebuffers_.front();
  const bool is_window = seats.front().texture != nullptr && seats.front().texture->is_window();
  glBindFramebuffer(GL_FRAMEBUFFER, is_window ? 0 : framebuffer_->object.name());
  glViewport(0, 0, framebuffer_->pixels.width, framebuffer_->pixels.height);
  glEnable(GL_SCISSOR_TEST);
  if (!is_window) glEnable(GL_FRAMEBUFFER_SRGB);
}

void GlPipelines::assemble(Framebuffer& framebuffer) const {
  const auto attach_one = [&](const Attachment& attachment, int color) {
    if (attachment.texture == no_resource) return false;
    const std::shared_ptr<Texture>& texture = list_->textures[attachment.texture];
    framebuffer.textures.emplace_back(texture);
    framebuffer.pixels = {level_side(texture->size.width, attachment.level),
                          level_side(texture->size.height, attachment.level)};
    framebuffer.rows_run_up = texture->layout && texture->layout->rows_run_up;
    if (texture->is_window()) return false;
    textures_[attachment.texture]->stored().attach(color, attachment.slice, attachment.level);
    return true;
  };
  attach_one(attached_.depth_stencil, 0);
  int count = 0;
  while (count < max_color_targets && attach_one(attached_.colors.at(count), count)) ++count;
  if (count == 0 && attached_.depth_stencil.texture == no_resource) return;
  use_color_attachments(count);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
    throw Error("the graphics card cannot draw to these textures together");
}

void GlPipelines::finish() {
  if (std::exchange(framebuffer_, nullptr) == nullptr) return;
  applied_ = nullptr;
  uniforms_set_ = nullptr;
  for (const GLenum feature : {GL_DEPTH_TEST, GL_CULL_FACE, GL_STENCIL_TEST}) glDisable(feature);
  glDepthMask(GL_TRUE);
  glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
  const auto resolve = [this](const Attachment& attachment) {
    if (attachment.texture != no_resource) textures_[attachment.texture]->stored().resolve();
  };
  resolve(attached_.depth_stencil);
  for (const Attachment& color : attached_.colors) resolve(color);
  glDisable(GL_FRAMEBUFFER_SRGB);
}

void GlPipelines::bind_texture(int unit, std::uint16_t texture) const {
  textures_[texture]->bind(unit, *list_->textures[texture]);
}

void GlPipelines::use_program(const Batch& batch, const Transform& projection, const Geometry* geometry) {
  const DrawState& state = list_->state(batch.run->state);
  for (int slot = 0; slot < batch.texture_count; ++slot) bind_texture(slot, batch.textures.at(slot));
  if (state.shader == no_resource) {
    const auto slots = static_cast<int>(std::bit_ceil(static_cast<unsigned>(batch.texture_count)));
    const ProgramKind kind{.slots = slots,
                           .plain = true,
                           .has_textures = batch.texture_count > 0,
                           .has_shapes = batch.has_shapes,
                           .has_turned = batch.has_turned};
    return built_in_[kind].use(projection, std::array<Vec2, 1>{});
  }
  const GlStages& program = programs[list_->shaders[state.shader]];
  program.use(projection, framebuffer_->pixels, list_->pipeline(state).modes, geometry);
  const auto uniforms = list_->uniforms(state);
  for (const UniformValue& uniform : uniforms) {
    if (uniform.texture != no_resource) {
      bind_texture(program.unit_of(uniform), uniform.texture);
    } else if (uniforms_set_ != uniforms.data()) {
      program.set(uniform, list_->values(uniform));
    }
  }
  uniforms_set_ = uniforms.empty() ? nullptr : uniforms.data();
}

void GlPipelines::draw(const Geometry& geometry) {
  const auto bind = [this](GLenum role, std::uint16_t index) {
    buffers_[list_->buffers[index]].bind(role, *list_->buffers[index]);
  };
  glBindVertexArray(vertices_);
  glVertexAttrib4f(coordinates_location, 0, 0, 0, 1);
  glVertexAttrib4f(color_location, 1, 1, 1, 1);
  for (const AttributeSource& source : list_->attributes(geometry)) {
    bind(GL_ARRAY_BUFFER, source.buffer);
    glEnableVertexAttribArray(source.location);
    glVertexAttribDivisor(source.location, source.is_per_instance ? 1 : 0);
    glVertexAttribPointer(source.location, source.components,
                          gl_choice(source.type, {GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_FLOAT}), GL_TRUE,
                          static_cast<GLsizei>(source.stride), buffer_offset(source.offset));
  }
  const GLenum mode = gl_choice(geometry.primitive, {GL_TRIANGLE_FAN, GL_TRIANGLE_STRIP, GL_TRIANGLES, GL_POINTS});
  if (geometry.indices == no_resource) {
    glDrawArraysInstanced(mode, geometry.first, geometry.count, geometry.instances);
  } else {
    bind(GL_ELEMENT_ARRAY_BUFFER, geometry.indices);
    glDrawElementsInstanced(mode, geometry.count, GL_UNSIGNED_INT,
                            buffer_offset(geometry.first * sizeof(std::uint32_t)), geometry.instances);
  }
  for (const AttributeSource& source : list_->attributes(geometry)) glDisableVertexAttribArray(source.location);
}

}  // namespace coinop
