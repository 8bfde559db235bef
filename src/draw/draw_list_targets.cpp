// DrawList: what its pipelines do to their targets.
#include <ranges>

#include "draw/draw_list.hpp"

namespace coinop {
namespace {

// The parts of a texture. A colour is both.
constexpr std::uint8_t depth_bit = 1;
constexpr std::uint8_t stencil_bit = 2;
constexpr std::uint8_t both_bits = depth_bit | stencil_bit;

std::uint16_t cleared_texture(const Attachments& attachments, std::uint32_t part) {
  return (part < max_color_targets ? attachments.colors.at(part) : attachments.depth_stencil).texture;
}

struct HashLink {
  std::uint64_t before;
  std::uint64_t pipeline;
  std::uint64_t texture;
  Record record;
};

}  // namespace

std::uint64_t DrawList::pipeline_hash(const Run& run) const {
  const auto& [attachments, modes] = pipeline(states_[run.state]);
  DrawState state = states_[run.state];
  Hash hash;
  hash_state(hash, state);
  hash.add(modes, run.kind, attachments.colors.front().slice, attachments.colors.front().level);
  if (run.kind == Run::Kind::clear_part) hash.add(run.detail);
  if (run.kind != Run::Kind::geometry) return hash.value();
  const Geometry& drawn = geometry(run);
  hash.add(drawn.transform, drawn.color, drawn.first, drawn.count, drawn.instances, drawn.primitive);
  const auto add_buffer = [&](std::uint16_t index) {
    BufferData& buffer = *buffers[index];
    if (buffer.content_hash == 0) buffer.content_hash = Hash().add(buffer.bytes).value();
    hash.add(buffer.content_hash);
  };
  if (drawn.indices != no_resource) add_buffer(drawn.indices);
  for (const AttributeSource& source : attributes(drawn)) {
    add_buffer(source.buffer);
    hash.add(source.offset);
  }
  return hash.value();
}

// Of a clear: whether it leaves nothing of what that part of its texture held.
bool DrawList::covers_target(const Run& run) const {
  const DrawState& state = states_[run.state];
  const auto& [attachments, modes] = pipeline(state);
  const std::uint16_t cleared = cleared_texture(attachments, run.detail);
  if (cleared == no_resource) return false;
  const Texture& texture = *textures[cleared];
  const bool is_masked = run.detail < max_color_targets && modes.color_mask != Pipeline::Modes().color_mask;
  return texture.layout && texture.layout->slices == 1 && texture.layout->levels == 1 && !is_masked &&
         state.clip == Rect::at({}, texture.size.vec());
}

void DrawList::hash_new_records(const Run& run) {
  const auto fresh = records(run).subspan(hashed_records_ - run.first);
  const std::uint64_t shared = pipeline_hash(run);
  const auto fold_into = [&](std::uint16_t target) {
    if (target == no_resource) return;
    std::uint64_t& hash = textures[target]->content_hash;
    if (run.kind == Run::Kind::clear_part && !fresh.empty() && run.detail != stencil_part && covers_target(run))
      hash = 0;
    for (Record record : fresh) {
      if (record.texture != no_resource && textures[record.texture]->holds_glyphs) continue;
      const std::uint64_t texture = texture_hash(std::exchange(record.texture, 0));
      hash = Hash().add(HashLink{hash, shared, texture, record}).value();
    }
  };
  const Attachments& attachments = pipeline(states_[run.state]).attachments;
  if (run.kind == Run::Kind::clear_part) {
    fold_into(cleared_texture(attachments, run.detail));
  } else {
    for (const Attachment& color : attachments.colors) fold_into(color.texture);
    if (pipeline(states_[run.state]).modes.writes_depth) fold_into(attachments.depth_stencil.texture);
  }
}

void DrawList::hash_into_targets() {
  for (; hashed_runs_ < runs_.size(); ++hashed_runs_) {
    const Run& run = runs_[hashed_runs_];
    hash_new_records(run);
    hashed_records_ = run.first + run.count;
    // The last run may yet grow.
    if (hashed_runs_ + 1 == runs_.size()) return;
  }
}

// If it is, this notes what it needs in its turn.
bool DrawList::is_needed(const Run& run) {
  const DrawState& state = states_[run.state];
  const auto& [attachments, modes] = pipeline(state);
  // So that no_resource has a place too.
  const auto needs = [this](std::uint16_t texture) -> std::uint8_t& {
    return needs_[std::min<std::size_t>(texture, needs_.size() - 1)];
  };
  needs(no_resource) = 0;
  if (run.kind == Run::Kind::clear_part) {
    std::uint8_t& wanted = needs(cleared_texture(attachments, run.detail));
    const int cleared = run.detail == depth_part ? depth_bit : both_bits;
    const int bits = run.detail == stencil_part ? stencil_bit : cleared;
    if ((wanted & bits) == 0) return false;
    if (covers_target(run)) wanted &= ~bits;
    return true;
  }
  const int writes =
      (modes.writes_depth ? depth_bit : 0) | (modes.stencil_action != StencilAction::keep ? stencil_bit : 0);
  const auto is_wanted = [&](const Attachment& color) { return needs(color.texture) != 0; };
  if ((needs(attachments.depth_stencil.texture) & writes) == 0 && std::ranges::none_of(attachments.colors, is_wanted))
    return false;
  if (modes.depth_test != Comparison::always) needs(attachments.depth_stencil.texture) |= depth_bit;
  if (modes.stencil_test != Comparison::always) needs(attachments.depth_stencil.texture) |= stencil_bit;
  for (const Record& record : records(run)) needs(record.texture) = both_bits;
  for (const UniformValue& uniform : uniforms(state)) needs(uniform.texture) = both_bits;
  return true;
}

void DrawList::drop_overdrawn() {
  needs_.assign(textures.size() + 1, both_bits);
  for (Run& run : std::views::reverse(runs_)) {
    if (!is_needed(run)) run.count = 0;
  }
}

}  // namespace coinop
