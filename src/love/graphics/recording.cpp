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

BlendState blend_state(BlendMode mode, AlphaMode alpha_mode) {
  using enum BlendFactor;
  using enum BlendOp;
  const BlendFactor own = alpha_mode == AlphaMode::multiply ? src_alpha : one;
  switch (mode) {
    case BlendMode::alpha: return {add, own, one, one_minus_src_alpha, one_minus_src_alpha};
    case BlendMode::add: return {add, own, zero, one, one};
    case BlendMode::subtract: return {reverse_subtract, own, zero, one, one};
    case BlendMode::multiply: return {add, dst_color, dst_color, zero, zero};
    case BlendMode::lighten: return {max};
    case BlendMode::darken: return {min};
    case BlendMode::screen: return {add, own, one, one_minus_src_color, one_minus_src_color};
    case BlendMode::replace: return {add, own, one, zero, zero};
    case BlendMode::none: break;
  }
  return {};
}

}  // namespace

bool Graphics::numbers_vertices() const { return modes_.shader && modes_.shader->numbers_vertices; }

void Graphics::make_room(std::size_t records) {
  // Each part of a frame with several samples a pixel would be resolved, and each part's vertices count from 0.
  const bool is_eager = presents_every_frame_ && !has_samples_ && !numbers_vertices();
  if (list.record_count() + records > (is_eager ? most_live_records : most_records) ||
      list.textures.size() >= most_resources || list.buffers.size() >= most_resources ||
      list.shaders.size() >= most_resources || list.value_count() >= most_values)
    flush();
}

void Graphics::make_ready(std::size_t count, const TextureObject* texture, int layer) {
  make_room(count);
  const bool is_array = texture != nullptr && texture->layout.type == TextureType::array;
  if (is_array && (layer < 0 || layer >= texture->layout.slices)) {
    throw Error("Invalid layer: " + std::to_string(std::int64_t{layer} + 1) + " (Texture has " +
                std::to_string(texture->layout.slices) + " layers)");
  }
  const ShaderObject* program = program_for(texture, false);
  use(program, is_array ? layer : 0);
  list.open(0, state_, count);
  if (!std::exchange(is_batch_counted_, true)) ++counts.draw_calls;
  if (texture == nullptr) {
    shapes_ready_ = {batch_,
                     program == nullptr ? no_resource : list.textures.index_of(blank(program->main_texture_type()))};
  } else {
    // Each layer needs a batch of its own.
    texture->ready = {is_array ? 0 : batch_, list.textures.index_of(texture->texture)};
  }
}

void Graphics::use(const ShaderObject* program, int layer) {
  if (program != program_ || layer != layer_) end_batch();
  if (state_ != stale) return;
  const bool is_tested = modes_.stencil_test != Comparison::always || modes_.depth_test != Comparison::always;
  if (targets_.is_screen() && (is_tested || modes_.writes_depth || stencil_action_ != StencilOp::keep))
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

void Graphics::add_geometry(const Geometry& geometry, std::span<const GeometryInput> inputs,
                            const TextureObject* texture) {
  list.add_geometry(
      state_, geometry, inputs,
      list.textures.index_of(texture != nullptr ? texture->texture : blank(program_->main_texture_type())));
  ++batch_;
  ++counts.draw_calls;
  is_batch_counted_ = false;
}

void Graphics::clear_buffer(std::uint32_t part, const std::array<float, 4>& value) {
  if (targets_.is_screen() && part >= depth_buffer) {
    if (value.front() != (part == depth_buffer ? 1.0F : 0.0F)) need_screen_buffer();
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
  list.add_run({.state = state_, .detail = part, .kind = Run::Kind::clear_buffer}, {.source = value});
  --counts.quads;
}

const ShaderObject* Graphics::program_for(const TextureObject* texture, bool is_geometry) {
  const ShaderObject* program = modes_.shader.get();
  const TextureType shape = texture != nullptr ? texture->layout.type : TextureType::two_d;
  if (program == nullptr && (is_geometry || shape != TextureType::two_d || is_gamma_correct)) {
    const bool is_array = shape == TextureType::array;
    std::shared_ptr<ShaderObject>& made = default_programs_.at(is_array ? 1 : 0);
    if (!made) made = default_shader(*this, is_array);
    program = made.get();
  }
  if (texture == nullptr) return program;
  if (texture->is_target) throw Error("Cannot render a Canvas to itself!");
  if (!texture->layout.is_readable) throw Error("Textures with non-readable formats cannot be drawn.");
  if (program != nullptr && program->source->interface.main_texture_type.value_or(shape) != shape) {
    throw Error("Texture's type (" + name_of(shape) + ") must match the type of the shader's main texture type (" +
                name_of(program->main_texture_type()) + ").");
  }
  return program;
}

Pipeline Graphics::pipeline() const {
  Pipeline pipeline{.blend = blend_state(modes_.blend, modes_.alpha),
                    .color_mask = modes_.color_mask,
                    .stencil = {.test = mirrored(modes_.stencil_test), .reference = modes_.stencil_value},
                    .depth_test = modes_.depth_test,
                    .writes_depth = modes_.writes_depth,
                    .cull = modes_.cull,
                    .front_face = modes_.front,
                    .is_wireframe = modes_.is_wireframe,
                    .point_size = modes_.point_size};
  if (stencil_action_ == StencilOp::keep) return pipeline;
  pipeline.color_mask = {};
  pipeline.stencil = {.pass_op = stencil_action_, .reference = stencil_written_};
  return pipeline;
}

TargetSlice Graphics::attach(const std::shared_ptr<Texture>& texture, int slice, int level) {
  return {list.textures.index_of(texture), static_cast<std::uint16_t>(slice), static_cast<std::uint16_t>(level)};
}

// Gives their size in pixels.
Size Graphics::attach_targets(DrawState& state) {
  auto& [colors, depth_stencil] = state.targets;
  if (targets_.is_screen()) {
    colors.front() = attach(screen());
    const int samples = screen_->layout.samples;
    if (has_screen_buffer_ && !screen_->layout.is_window)
      depth_stencil.texture = list.textures.index_of(lent_buffer(window.size, samples, true));
    has_samples_ = samples > 1;
    state.extent = window.size.vec();
    return window.size;
  }
  const auto attach_slice = [this](const CanvasSlice& part) {
    return attach(part.canvas->texture, part.slice, part.level);
  };
  std::ranges::transform(targets_.colors, colors.begin(), attach_slice);
  const auto& [canvas, slice, level] = targets_.colors.empty() ? targets_.depth_stencil : targets_.colors.front();
  const auto shrunk = [down = level](int width, int height) {
    return Size{mip_size(width, down), mip_size(height, down)};
  };
  const Size pixels = shrunk(canvas->texture->size.width, canvas->texture->size.height);
  if (targets_.depth_stencil.canvas) {
    depth_stencil = attach_slice(targets_.depth_stencil);
  } else if (targets_.wants_depth || targets_.wants_stencil) {
    depth_stencil.texture = list.textures.index_of(lent_buffer(pixels, canvas->layout.samples, false));
  }
  has_samples_ = canvas->layout.samples > 1;
  state.extent = shrunk(static_cast<int>(canvas->size.x), static_cast<int>(canvas->size.y)).vec();
  return pixels;
}

void Graphics::begin_batch(const ShaderObject* program, int layer) {
  DrawState state{.pipeline = pipeline(), .array_layer = layer};
  state.clip = Rect::at({}, attach_targets(state).vec());
  if (modes_.scissor) {
    const auto scaled = [scale = dpi_scale(), &scissor = *modes_.scissor](int index) {
      return std::trunc(static_cast<float>(scissor.at(index)) * scale);
    };
    state.clip = intersection(state.clip, {scaled(0), scaled(1), scaled(2), scaled(3)});
  }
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
  state_ = list.add_state(state);
  program_ = program;
  layer_ = layer;
}

float Graphics::dpi_scale() const {
  if (targets_.is_screen()) return 1;
  return (targets_.colors.empty() ? targets_.depth_stencil : targets_.colors.front()).canvas->dpi_scale;
}

}  // namespace coinop::love
