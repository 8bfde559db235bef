#include "draw/draw_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <tuple>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "draw/internals.hpp"

namespace coinop {
namespace {

// GL drops a uniform that has no effect, so only the source can tell a typing slip from an idle uniform.
std::string_view name_within(const ShaderSource& shader, std::string_view name) {
  const std::string_view code = shader.code;
  const auto is_word = [code](std::size_t at) {
    return at < code.size() && (std::isalnum(static_cast<unsigned char>(code[at])) != 0 || code[at] == '_');
  };
  for (auto at = code.find(name); at != std::string_view::npos; at = code.find(name, at + 1)) {
    if (!is_word(at - 1) && !is_word(at + name.size())) return code.substr(at, name.size());
  }
  throw InputError(fmt::format("{}: there is no uniform {}", shader.file, quote(name)));
}

}  // namespace

template <class T>
void ResourceTable<T>::append(const std::shared_ptr<T>& item) {
  if (items_.size() == no_resource) {
    throw Error(fmt::format("a frame can use at most {} each of images, meshes and shaders", no_resource));
  }
  item->list_index = static_cast<std::uint32_t>(items_.size());
  items_.push_back(item);
}

template class ResourceTable<Texture>;
template class ResourceTable<MeshData>;
template class ResourceTable<ShaderSource>;
template class ResourceTable<BufferData>;

void DrawList::clear() {
  cursor.next = records_.data();
  runs_.clear();
  uniforms_.clear();
  values_.clear();
  textures.clear();
  meshes.clear();
  shaders.clear();
  buffers.clear();
  states_.clear();
  pipelines_.clear();
  geometries_.clear();
  attributes_.clear();
  text_hash = {};
  late_targets_.clear();
  backdrop = Backdrop::nothing;
  hashed_runs_ = hashed_records_ = 0;
  open_state_ = no_state;
}

void DrawList::record(const View& view, Random frame_random, Canvas::Painter paint) {
  clear();
  states_.push_back({.clip = view.viewport});
  random = frame_random;
  is_shown = view.is_shown;
  frozen_random = Random();

  Canvas canvas(*this, view.game.vec(), view.progress);
  // One scale for both axes, although the viewport was rounded to whole pixels.
  const float scale = std::max(view.viewport.width / view.game.vec().x, view.viewport.height / view.game.vec().y);
  canvas.transform_ = {{scale, 0}, {0, scale}, view.viewport.corner()};
  canvas.group(paint);
}

void DrawList::start_run(Run run) {
  run.order = static_cast<std::uint32_t>(runs_.size());
  run.first = static_cast<std::uint32_t>(record_count());
  cursor.run_count = &runs_.emplace_back(run).count;
  open_layer_ = run.layer;
  open_state_ = run.kind == Run::Kind::quads ? run.state : no_state;
}

void DrawList::grow(std::size_t count) {
  const std::size_t used = record_count();
  records_.resize(std::bit_ceil(used + count));
  cursor.next = records_.data() + used;
  cursor.end = records_.data() + records_.size();
}

void DrawList::add(const Run& run, const Record& record) {
  start_run(run);
  if (!has_room(1)) grow(1);
  *append() = record;
}

std::uint32_t DrawList::add(const DrawState& state) {
  if (states_.empty() || states_.back() != state) states_.push_back(state);
  return static_cast<std::uint32_t>(states_.size() - 1);
}

void DrawList::add(DrawState& state, const std::shared_ptr<ShaderSource>& shader, std::span<const Uniform> uniforms) {
  state.shader = shaders.index_of(shader);
  state.first_uniform = uniforms.empty() ? 0 : static_cast<std::uint32_t>(uniforms_.size());
  state.uniform_count = static_cast<std::uint16_t>(uniforms.size());
  for (const Uniform& uniform : uniforms) {
    const auto numbers = uniform.values();
    const Image* image = uniform.image();
    uniforms_.push_back({.name = name_within(*shader, uniform.name()),
                         .first_value = static_cast<std::uint32_t>(values_.size()),
                         .value_count = static_cast<std::uint32_t>(numbers.size()),
                         .texture = image == nullptr ? no_resource : textures.index_of(Internals::texture(*image))});
    values_.insert(values_.end(), numbers.begin(), numbers.end());
  }
}

std::uint32_t DrawList::add(const Pipeline& pipeline) {
  if (pipelines_.empty() || pipelines_.back() != pipeline) pipelines_.push_back(pipeline);
  return static_cast<std::uint32_t>(pipelines_.size() - 1);
}

void DrawList::add(DrawState& state, UniformValue uniform, std::span<const float> values) {
  if (state.uniform_count++ == 0) state.first_uniform = static_cast<std::uint32_t>(uniforms_.size());
  uniform.first_value = static_cast<std::uint32_t>(values_.size());
  uniform.value_count = static_cast<std::uint32_t>(values.size());
  uniforms_.push_back(uniform);
  values_.insert(values_.end(), values.begin(), values.end());
}

void DrawList::add(std::uint32_t state, Geometry geometry, std::span<const AttributeSource> attributes,
                   std::uint16_t texture) {
  geometry.first_attribute = static_cast<std::uint32_t>(attributes_.size());
  geometry.attribute_count = static_cast<std::uint32_t>(attributes.size());
  attributes_.insert(attributes_.end(), attributes.begin(), attributes.end());
  add({.state = state, .detail = static_cast<std::uint32_t>(geometries_.size()), .kind = Run::Kind::geometry},
      {.texture = texture});
  geometries_.push_back(geometry);
}

void DrawList::group(std::int32_t layer, Callback<void()> paint) {
  auto order = static_cast<std::uint32_t>(runs_.size());
  open_state_ = no_state;
  paint();
  open_state_ = no_state;

  const auto added = std::span(runs_).subspan(order);
  // Not stable_sort, which allocates.
  std::ranges::sort(added, {}, [](const Run& run) { return std::tuple(run.layer, run.order); });
  for (Run& run : added) {
    if (run.layer != first_layer) run.layer = layer;
    run.order = order++;
  }
}

void DrawList::draw_to(const std::shared_ptr<Texture>& target, std::int32_t layer, float progress,
                       std::optional<Color> background, Canvas::Painter paint) {
  const bool was_used = textures.contains(*target);
  const std::uint16_t index = textures.index_of(target);
  const std::size_t first_run = runs_.size();
  Canvas canvas(*this, target->size.vec(), progress);
  canvas.state_ = add(DrawState{.clip = canvas.screen(), .target = index});
  group(layer, [&] {
    if (background) add({.state = canvas.state_, .kind = Run::Kind::clear_color}, {.color = *background});
    canvas.group(paint);
  });

  const auto added = std::span(runs_).subspan(first_run);
  if (was_used || std::ranges::any_of(added, [this](const Run& run) { return uses_late_target(run); })) {
    if (std::ranges::count(late_targets_, index) == 0) late_targets_.push_back(index);
  } else {
    for (Run& run : added) run.layer = first_layer;
  }
}

bool DrawList::uses_late_target(const Run& run) const {
  const DrawState& state = states_[run.state];
  return std::ranges::any_of(late_targets_, [&](std::uint16_t late) {
    return state.target == late || std::ranges::count(records(run), late, &Record::texture) > 0 ||
           std::ranges::count(uniforms(state), late, &UniformValue::texture) > 0;
  });
}

std::uint64_t DrawList::texture_hash(std::uint16_t texture) const {
  return texture == no_resource ? 0 : textures[texture]->content_hash;
}

void DrawList::hash_state(Hash& hash, DrawState state) const {
  for (const UniformValue& uniform : uniforms(state))
    hash.add(uniform.name, values(uniform), texture_hash(uniform.texture));
  hash.add(texture_hash(state.target), state.shader == no_resource ? 0 : shaders[state.shader]->content_hash);
  state.first_uniform = state.shader = state.target = 0;
  hash.add(std::as_bytes(std::span(&state, 1)).first(offsetof(DrawState, pipeline)));
}

std::uint64_t DrawList::hash() const {
  Hash hash = text_hash;
  for (const Run& run : runs_) {
    hash_state(hash, states_[run.state]);
    hash.add(run.kind, run.mesh == no_resource ? 0 : meshes[run.mesh]->content_hash);
    for (Record record : records(run)) {
      if (record.texture != no_resource && textures[record.texture]->holds_glyphs) continue;
      hash.add(texture_hash(std::exchange(record.texture, 0)));
      hash.add(record);
    }
  }
  return hash.value();
}

}  // namespace coinop
