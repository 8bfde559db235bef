// A frame's drawing as plain data. Canvas writes it, Renderer reads it, and neither knows the other.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "coinop/canvas.hpp"
#include "core/hash.hpp"
#include "core/simd.hpp"
#include "gpu/pipeline.hpp"
#include "gpu/resources.hpp"

namespace coinop {

// How the vertex shader reads a record. Corners run top left, top right, bottom left, bottom right.
enum class Form : std::uint8_t {
  textured,  // points: corners; source: left, top, right and bottom in texels
  turned,    // points: position, size, pivot, (angle, 0); source: as textured
  mesh,      // points: x axis, y axis, origin; source: as textured
  flat,      // points: corners
  rounded,   // points: corners; source: half width, half height, corner radius, half stroke (0 fills)
  band,      // points: corners of a stretch of line; source: half width
  fading,    // points: corners, of which the right two are transparent; only in a pipeline
  point,     // as flat, but a shader that numbers vertices counts it as one; only in a pipeline
};

// One sprite, glyph or piece of a shape, in pixels. All forms share one pipeline, so they batch together.
struct Record {
  // In place: a whole record that is put together and then copied stalls the processor.
  [[gnu::always_inline]] void set(Corners new_points, Lanes new_source, const Color& new_color,
                                  std::uint16_t new_texture, Form new_form) {
    std::memcpy(static_cast<void*>(points.data()), &new_points.first, sizeof(Lanes));
    std::memcpy(static_cast<void*>(&points[2]), &new_points.last, sizeof(Lanes));
    std::memcpy(source.data(), &new_source, sizeof(Lanes));
    static_assert(std::endian::native == std::endian::little);
    const std::uint64_t rest = std::bit_cast<std::uint32_t>(new_color) | std::uint64_t{new_texture} << 32U |
                               static_cast<std::uint64_t>(new_form) << 48U;
    std::memcpy(reinterpret_cast<char*>(this) + offsetof(Record, color), &rest, sizeof rest);
  }

  std::array<Vec2, 4> points{};
  std::array<float, 4> source{};
  Color color{};
  std::uint16_t texture = no_resource;
  Form form = Form::flat;
  std::uint8_t slot = 0;  // the texture's place in its batch, set by the renderer
};
static_assert(sizeof(Record) == 56);

// A smooth edge fades over one pixel, so its quad reaches this much further than its shape.
inline constexpr float edge_margin = 0.5F;

inline constexpr std::uint32_t no_pipeline = 0xFFFFFFFF;

// All that ends a batch when it changes.
struct DrawState {
  Rect clip{};  // in whole pixels
  std::uint32_t first_uniform = 0;
  std::uint16_t uniform_count = 0;
  std::uint16_t shader = no_resource;
  std::uint16_t target = no_resource;  // none: the screen
  std::uint16_t mask_depth = 0;
  Blend blend = Blend::alpha;
  std::uint8_t stencil_write = 0;  // a bit to set instead of drawing
  std::uint8_t stencil_tested = 0;
  std::uint8_t stencil_wanted = 0;
  std::uint32_t pipeline = no_pipeline;  // takes the place of all from `target` on

  friend bool operator==(const DrawState&, const DrawState&) = default;
};
static_assert(sizeof(DrawState) == 36, "hashed as bytes, so it must have no padding");

// Consecutive records that are drawn the same way.
struct Run {
  // A copy puts its record's whole texture, whose rows run up, between its first two points.
  enum class Kind : std::uint8_t { quads, mesh, clear_color, clear_stencil, geometry, clear_part, copy };

  std::int32_t layer = 0;
  std::uint32_t order = 0;
  std::uint32_t state = 0;
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  std::uint32_t detail = 0;  // which geometry, or which part to clear to its record's `source`
  std::uint16_t mesh = no_resource;
  Kind kind = Kind::quads;
};

struct UniformValue {
  std::string_view name;  // within its shader's code
  std::uint32_t first_value = 0;
  std::uint32_t value_count = 0;
  std::uint16_t texture = no_resource;
  // In a whole program: its place in the interface and, for a texture, in its array.
  std::uint16_t slot = 0;
  std::uint16_t element = 0;
};

// The resources that a frame uses, kept alive until it has been rendered.
template <class T>
class ResourceTable {
 public:
  bool contains(const T& item) const {
    return item.list_index < items_.size() && items_[item.list_index].get() == &item;
  }
  std::uint16_t index_of(const std::shared_ptr<T>& item) {
    if (!contains(*item)) append(item);
    return static_cast<std::uint16_t>(item->list_index);
  }
  const std::shared_ptr<T>& operator[](std::size_t index) const { return items_[index]; }
  // The frame keeps a copy, so that the item may change.
  void let_go(const T& item) { items_[item.list_index] = std::make_shared<T>(item); }
  // How many are alive only for this frame's sake.
  std::ptrdiff_t orphans() const { return std::ranges::count(items_, 1, &std::shared_ptr<T>::use_count); }
  std::size_t size() const { return items_.size(); }
  void clear() { items_.clear(); }

 private:
  void append(const std::shared_ptr<T>& item);

  std::vector<std::shared_ptr<T>> items_;
};

struct View {
  Size game{};
  Rect viewport = Rect::at({}, game.vec());  // where the game goes on the screen, in whole pixels
  float progress = 1;
  bool is_shown = true;  // false if it is only to be hashed
};

// It keeps its memory from frame to frame, so a steady frame allocates nothing.
class DrawList {
 public:
  // Below every layer that a game can name.
  static constexpr std::int32_t first_layer = std::numeric_limits<std::int32_t>::min();

  DrawList() = default;
  DrawList(const DrawList&) = delete;
  DrawList& operator=(const DrawList&) = delete;

  // Replaces the last frame with what `paint` draws.
  void record(const View& view, Random random, Canvas::Painter paint);

  void clear();

  // Makes sure of a run, which then counts in the hash even if no record follows, and of room for records.
  void open(std::int32_t layer, std::uint32_t state, std::size_t count = 1) {
    if (layer != open_layer_ || state != open_state_) start_run({.layer = layer, .state = state});
    if (!has_room(count)) grow(count);
  }
  bool is_open(std::int32_t layer, std::uint32_t state) const {
    return layer == open_layer_ && state == open_state_ && has_room(1);
  }
  bool has_room(std::size_t count) const {
    return reinterpret_cast<char*>(cursor.end) - reinterpret_cast<char*>(cursor.next) >=
           static_cast<std::ptrdiff_t>(count * sizeof(Record));
  }
  // To the open run, which must have room. It gives the first, and the caller must set all of each.
  [[gnu::always_inline]] Record* append(std::size_t count = 1) {
    *cursor.run_count += static_cast<std::uint32_t>(count);
    return std::exchange(cursor.next, cursor.next + count);
  }
  // A mesh or a clear.
  void add(const Run& run, const Record& record);
  std::uint32_t add(const DrawState& state);
  void add(DrawState& state, const std::shared_ptr<ShaderSource>& shader, std::span<const Uniform> uniforms);
  std::uint32_t add(const Pipeline& pipeline);
  // To the end of those of `state`, which must be the newest.
  void add(DrawState& state, UniformValue uniform, std::span<const float> values);
  void add(std::uint32_t state, Geometry geometry, std::span<const AttributeSource> attributes, std::uint16_t texture);

  // Sorts what `paint` adds by its own layers, then moves it to `layer` as one piece.
  void group(std::int32_t layer, Callback<void()> paint);
  // It goes before all else, so that any layer can show the result. If the frame has already used the target, or
  // `paint` uses one of which that was true, it must keep its place in `layer` instead.
  void draw_to(const std::shared_ptr<Texture>& target, std::int32_t layer, float progress,
               std::optional<Color> background, Canvas::Painter paint);

  // In drawing order.
  std::span<const Run> runs() const { return runs_; }
  std::span<const Record> records(const Run& run) const { return std::span(records_).subspan(run.first, run.count); }
  std::size_t record_count() const { return cursor.next - records_.data(); }
  const DrawState& state(std::uint32_t index) const { return states_[index]; }
  std::span<const UniformValue> uniforms(const DrawState& state) const {
    return std::span(uniforms_).subspan(state.first_uniform, state.uniform_count);
  }
  std::span<const float> values(const UniformValue& uniform) const {
    return std::span(values_).subspan(uniform.first_value, uniform.value_count);
  }
  const Pipeline& pipeline(const DrawState& state) const { return pipelines_[state.pipeline]; }
  const Geometry& geometry(const Run& run) const { return geometries_[run.detail]; }
  std::span<const AttributeSource> attributes(const Geometry& geometry) const {
    return std::span(attributes_).subspan(geometry.first_attribute, geometry.attribute_count);
  }
  std::size_t value_count() const { return values_.size(); }
  // The same on every machine for the same drawing.
  std::uint64_t hash() const;

  // These are for a list of pipelines, which draws only into targets.
  // Folds the records that are new since the last call into their targets' content hashes. The result does not depend
  // on how often it is called, or on where one list ends and the next begins.
  void hash_into_targets();
  // Empties the runs that leave no trace, because what they draw is cleared before anything reads it.
  void drop_overdrawn();

  // All that `append` uses, for Lua to do the same.
  struct Cursor {
    Record* next = nullptr;
    Record* end = nullptr;
    std::uint32_t* run_count = nullptr;
  } cursor;
  ResourceTable<Texture> textures;
  ResourceTable<MeshData> meshes;
  ResourceTable<ShaderSource> shaders;
  ResourceTable<BufferData> buffers;
  Hash text_hash;  // stands in for the glyphs of TrueType text
  Random random;
  bool is_shown = true;
  Random frozen_random;
  // What the window's back buffer holds already, from a game that draws straight into it.
  enum class Backdrop : std::uint8_t { nothing, new_frame, no_new_frame } backdrop = Backdrop::nothing;
  // Working space for shapes.
  std::vector<Vec2> outline;
  std::vector<std::uint32_t> triangles;

 private:
  static constexpr std::uint32_t no_state = 0xFFFFFFFF;

  void start_run(Run run);
  void grow(std::size_t count);
  bool uses_late_target(const Run& run) const;
  std::uint64_t texture_hash(std::uint16_t texture) const;
  void hash_state(Hash& hash, DrawState state) const;
  std::uint64_t pipeline_hash(const Run& run) const;
  bool covers_target(const Run& run) const;
  void hash_new_records(const Run& run);
  bool is_needed(const Run& run);

  // Its size is the room, so that a record is written once, in its place.
  std::vector<Record> records_;
  std::vector<Run> runs_;
  std::vector<DrawState> states_;
  std::vector<UniformValue> uniforms_;
  std::vector<float> values_;
  std::vector<Pipeline> pipelines_;
  std::vector<Geometry> geometries_;
  std::vector<AttributeSource> attributes_;
  std::int32_t open_layer_ = 0;
  std::uint32_t open_state_ = no_state;
  std::vector<std::uint16_t> late_targets_;  // those drawn to in their place
  std::size_t hashed_runs_ = 0;
  std::size_t hashed_records_ = 0;
  std::vector<std::uint8_t> needs_;  // by texture: which of its parts a later run will use
};

}  // namespace coinop
