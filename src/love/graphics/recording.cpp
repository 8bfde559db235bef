// Graphics: what appends to its list.
#include <algorithm>
#include <utility>

#include "love/graphics/graphics.hpp"
#include "love/graphics/shader.hpp"
#include "love/window/game_window.hpp"

namespace coinop::love {
namespace {

// A list is rendered before it grows beyond these.
constexpr std::size_t most_records = 1U << 18U;
constexpr std::size_t most_live_records = 1U << 12U;  // these stay in the processor's cache
constexpr std::size_t most_resources = 4096;
constexpr std::size_t most_values = 1U << 22U;

BlendRule blend_rule(BlendMode mode, AlphaMode alpha_mode) {
  using enum BlendFactor;
  using enum BlendOperation;
  const BlendFactor own = alpha_mode == AlphaMode::multiply ? alpha : one;
  switch (mode) {
    case BlendMode::alpha: return {add, own, one, rest_of_alpha, rest_of_alpha};
    case BlendMode::add: return {add, own, zero, one, one};
    case BlendMode::subtract: return {take_away, own, zero, one, one};
    case BlendMode::multiply: return {add, target_color, target_color, zero, zero};
    case BlendMode::lighten: return {most};
    case BlendMode::darken: return {least};
    case BlendMode::screen: return {add, own, one, rest_of_color, rest_of_color};
    case BlendMode::replace: return {add, own, one, zero, zero};
    case BlendMode::none: break;
  }
  return {};
}

}  // namespace

bool Graphics::numbers_vertices() const { return modes_.shader && modes_.shader->numbers_vertices; }

void Graphics::make_room(std::size_t records) {
  // Each part of a frame with several samples a pixel would be resolved, and each part's vertices count from 0.
  const bool is_eager = is_live_ && !has_samples_ && !numbers_vertices();
  if (list.record_count() + records > (is_eager ? most_live_records : most_records) ||
      list.textures.size() >= most_resources || list.buffers.size() >= most_resources ||
      list.shaders.size() >= most_resources || list.value_count() >= most_values)
    flush();
}

void Graphics::make_ready(std::size_t count, const TextureObject* texture, int layer) {
  make_room(count);
  const bool is_array = texture != nullptr && texture->layout.shape == TextureShape::array;
  if (is_array && (layer < 0 || layer >= texture->layout.slices)) {
    throw Error("Invalid layer: " + std::to_string(std::int64_t{layer} + 1) + " (Texture has " +
                std::to_string(texture->layout.slices) + " layers)");
  }
  const ShaderObject* program = program_for(texture, false);
  use(program, is_array ? layer : 0);
  list.open(0, state_, count);
  if (!std::exchange(is_batch_counted_, true)) ++counts.draw_calls;
  if (texture == nullptr) {
    shapes_ready_ = {batch_, program == nullptr ? no_resource : list.textures.index_of(blank(program->main_shape()))};
  } else {
    // Each layer needs a batch of its own.
    texture->ready = {is_array ? 0 : batch_, list.textures.index_of(texture->texture)};
  }
}

void Graphics::use(const ShaderObject* program, int layer) {
  if (program != program_ || layer != layer_) end_batch();
  if (state_ != stale) return;
  const bool is_tested = modes_.stencil_test != Comparison::always || modes_.depth_test != Comparison::always;
  if (targets_.is_screen() && (is_tested || modes_.writes_depth || stencil_action_ != StencilAction::keep))
    need_screen_buffer();
  begin_batch(program, layer);
}

void Graphics::need_screen_buffer() {
  if (!std::exchange(has_screen_buffer_, true)) clear_depth_and_stencil();
}

const ShaderObject& Graphics::begin_geometry(const TextureObject* texture) {
  make_room();
  use(program_for(texture, true), 0);
  return *program_;
}

void Graphics::add_geometry(const Geometry& geometry, std::span<const AttributeSource> attributes,
                            const TextureObject* texture) {
  list.add(state_, geometry, attributes,
           list.textures.index_of(texture != nullptr ? texture->texture : blank(program_->main_shape())));
  ++batch_;
  ++counts.draw_calls;
  is_batch_counted_ = false;
}

void Graphics::clear_part(std::uint32_t part, const std::array<float, 4>& value) {
  if (targets_.is_screen() && part >= depth_part) {
    if (value.front() != (part == depth_part ? 1.0F : 0.0F)) need_screen_buffer();
    if (!has_screen_buffer_) return;
  }
  make_room();
  if (Inspection* seen = Inspection::current; seen != nullptr && targets_.is_screen() && !seen->drawing_began) {
    seen->drawing_began = std::chrono::steady_clock::now();
    camera_.begin_frame(list);
  }
  // The window may have a new size.
  end_batch();
  begin_batch(nullptr, 0);
  list.add({.state = state_, .detail = part, .kind = Run::Kind::clear_part}, {.source = value});
  --counts.quads;
}

const ShaderObject* Graphics::program_for(const TextureObject* texture, bool is_geometry) {
  const ShaderObject* program = modes_.shader.get();
  const TextureShape shape = texture != nullptr ? texture->layout.shape : TextureShape::flat;
  if (program == nullptr && (is_geometry || shape != TextureShape::flat || is_gamma_correct)) {
    const bool is_array = shape == TextureShape::array;
    std::shared_ptr<ShaderObject>& made = default_programs_.at(is_array ? 1 : 0);
    if (!made) made = default_shader(*this, is_array);
    program = made.get();
  }
  if (texture == nullptr) return program;
  if (texture->is_target) throw Error("Cannot render a Canvas to itself!");
  if (!texture->layout.is_readable) throw Error("Textures with non-readable formats cannot be drawn.");
  if (program != nullptr && program->source->interface.main_shape.value_or(shape) != shape) {
    throw Error("Texture's type (" + name_of(shape) + ") must match the type of the shader's main texture type (" +
                name_of(program->main_shape()) + ").");
  }
  return program;
}

Pipeline::Modes Graphics::pipeline_modes() const {
  Pipeline::Modes modes{.point_size = modes_.point_size,
                        .stencil_value = modes_.stencil_value,
                        .color_mask = modes_.color_mask,
                        .blend = blend_rule(modes_.blend, modes_.alpha),
                        .stencil_test = turned_round(modes_.stencil_test),
                        .stencil_action = stencil_action_,
                        .depth_test = modes_.depth_test,
                        .writes_depth = modes_.writes_depth,
                        .cull = modes_.cull,
                        .front = modes_.front,
                        .is_wireframe = modes_.is_wireframe};
  if (stencil_action_ == StencilAction::keep) return modes;
  modes.color_mask = {};
  modes.stencil_test = Comparison::always;
  modes.stencil_value = stencil_written_;
  return modes;
}

Attachment Graphics::attach(const std::shared_ptr<Texture>& texture, int slice, int level) {
  return {list.textures.index_of(texture), static_cast<std::uint16_t>(slice), static_cast<std::uint16_t>(level)};
}

// Gives their size in pixels.
Size Graphics::attach_targets(Pipeline& pipeline) {
  auto& [colors, depth_stencil] = pipeline.attachments;
  if (targets_.is_screen()) {
    colors.front() = attach(screen());
    const int samples = screen_->layout.value_or(TextureLayout{}).samples;
    if (has_screen_buffer_ && !screen_->is_window())
      depth_stencil.texture = list.textures.index_of(lent_buffer(window.size, samples, true));
    has_samples_ = samples > 1;
    pipeline.modes.extent = window.size.vec();
    return window.size;
  }
  const auto attach_slice = [this](const CanvasSlice& part) {
    return attach(part.canvas->texture, part.slice, part.level);
  };
  std::ranges::transform(targets_.colors, colors.begin(), attach_slice);
  const auto& [canvas, slice, level] = targets_.colors.empty() ? targets_.depth_stencil : targets_.colors.front();
  const auto shrunk = [down = level](int width, int height) {
    return Size{level_side(width, down), level_side(height, down)};
  };
  const Size pixels = shrunk(canvas->texture->size.width, canvas->texture->size.height);
  if (targets_.depth_stencil.canvas) {
    depth_stencil = attach_slice(targets_.depth_stencil);
  } else if (targets_.wants_depth || targets_.wants_stencil) {
    depth_stencil.texture = list.textures.index_of(lent_buffer(pixels, canvas->layout.samples, false));
  }
  has_samples_ = canvas->layout.samples > 1;
  pipeline.modes.extent = shrunk(static_cast<int>(canvas->size.x), static_cast<int>(canvas->size.y)).vec();
  return pixels;
}

void Graphics::begin_batch(const ShaderObject* program, int layer) {
  Pipeline pipeline{.modes = pipeline_modes()};
  pipeline.modes.layer = layer;
  DrawState state{.clip = Rect::at({}, attach_targets(pipeline).vec())};
  if (modes_.scissor) {
    const auto scaled = [scale = dpi_scale(), &scissor = *modes_.scissor](int index) {
      return std::trunc(static_cast<float>(scissor.at(index)) * scale);
    };
    state.clip = intersection(state.clip, {scaled(0), scaled(1), scaled(2), scaled(3)});
  }
  state.pipeline = list.add(pipeline);
  if (program != nullptr) {
    state.shader = list.shaders.index_of(program->source);
    if (uniforms_.shader != state.shader || uniforms_revision_ != program->revision) {
      DrawState fresh{.shader = state.shader};
      program->add_uniforms(*this, fresh);
      uniforms_ = fresh;
      uniforms_revision_ = program->revision;
    }
    state.first_uniform = uniforms_.first_uniform;
    state.uniform_count = uniforms_.uniform_count;
  }
  state_ = list.add(state);
  program_ = program;
  layer_ = layer;
}

float Graphics::dpi_scale() const {
  if (targets_.is_screen()) return 1;
  return (targets_.colors.empty() ? targets_.depth_stencil : targets_.colors.front()).canvas->dpi_scale;
}

}  // namespace coinop::love
