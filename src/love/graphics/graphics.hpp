// The state behind love.graphics. LÖVE's API draws at once, but here each drawing function only appends records to a
// DrawList. The list is flushed, which renders and empties it, when the screen is shown, when pixels are read back, or
// when a resource in it is about to change. A headless run shows few frames, so its list gathers many, and drawing that
// is cleared before anything reads it never reaches the GPU.
//
// A batch is a series of records with one DrawState. Any change of state ends the batch by raising a counter. Each
// texture remembers the batch for which it was last checked, so a sprite usually costs one comparison and one write.
// graphics.cpp has the state, the screen and frames, and batching.cpp starts batches.
#pragma once

#include <memory>
#include <vector>

#include "draw/camera_guess.hpp"
#include "draw/depth_stencil_pool.hpp"
#include "draw/draw_list.hpp"
#include "draw/internals.hpp"
#include "draw/renderer.hpp"
#include "love/graphics/quad.hpp"
#include "love/graphics/stroke.hpp"
#include "love/graphics/style.hpp"
#include "love/graphics/texture.hpp"
#include "love/math/transform.hpp"

namespace coinop::love {

class GameWindow;

// Throws on any thread but the main one.
Renderer& renderer();
inline Gpu& gpu() { return renderer().gpu; }

class Graphics final : public Module {
 public:
  static constexpr std::size_t max_depth = 128;

  explicit Graphics(Game& game);

  void begin_frame(Tick& tick) override;
  void draw(Canvas& canvas) const override;

  // Returns the 2D part of the current transform.
  Transform transform() const { return matrix.to_2d(); }
  // Call this before replacing the transform or the targets. A push passes 1, to count as one more sprite drawn.
  void update_camera_guess(int extra = 0) {
    if (Inspection::current != nullptr) [[unlikely]]
      credit_camera_guess(extra);
  }
  void replace_matrix(const Matrix4& replacement);
  void push(bool everything) {
    update_camera_guess(1);
    if (depth_ == max_depth || everything) push_style();
    // Copying a whole entry would read its small fields back as one large load, which stalls the CPU.
    StackEntry& entry = stack_[depth_++];
    entry.matrix = matrix;
    entry.pixel_scale = pixel_scale;
    entry.has_style = everything;
  }
  void pop() {
    if (depth_ == 0) throw Error("Minimum stack depth reached (more pops than pushes?)");
    update_camera_guess();
    const StackEntry& entry = stack_[--depth_];
    matrix = entry.matrix;
    pixel_scale = entry.pixel_scale;
    if (entry.has_style) pop_style();
  }
  std::size_t depth() const { return depth_; }
  void reset();

  const RenderState& render_state() const { return render_state_; }
  RenderState& change_render_state() {
    end_batch();
    return render_state_;
  }
  // Whether the current shader reads love_VertexID. A SpriteBatch, Text or ParticleSystem must then be drawn as a mesh,
  // so that its vertices are numbered from 0 as on LÖVE.
  bool uses_vertex_id() const;
  // Makes the next draw start a new batch. Call it after changing anything that goes into a DrawState.
  void end_batch() {
    state_ = stale;
    ++batch_;
    is_batch_counted_ = false;
  }
  // For a call that ends a batch on LÖVE, but has changed nothing. getStats counts one more draw call, as LÖVE's does,
  // while the records go on sharing a state.
  void count_new_batch() {
    ++batch_;
    is_batch_counted_ = false;
  }
  const Targets& targets() const { return targets_; }
  float dpi_scale() const;
  // The caller must have checked that the targets match in size and in samples.
  void set_targets(Targets targets);
  // Makes drawing change the stencil buffer instead of the colours, until it is called with StencilOp::keep.
  void write_stencil(StencilOp action, int value);

  // New records in the list, and the texture index to give them. The caller must set every field of each.
  struct Records {
    Record* first;
    std::uint16_t texture;
  };
  // `layer` is for an array texture, and a null texture is for shapes.
  [[gnu::always_inline]] Records add_records(std::size_t count, const TextureObject* texture = nullptr, int layer = 0) {
    const BatchBinding& binding = texture != nullptr ? texture->binding : shapes_binding_;
    if (binding.batch != batch_ || !list.has_room(count)) [[unlikely]]
      bind_to_batch(count, texture, layer);
    return {list.append(count), binding.index};
  }
  // `color` is final: multiply by `style.tint` first where that applies.
  [[gnu::always_inline]] void add_sprite(const TextureObject& texture, int layer, Corners points,
                                         const TexCoords& coordinates, Color color, Form form = Form::textured) {
    const auto [record, index] = add_records(1, &texture, layer);
    record->set(points, std::bit_cast<Float4>(coordinates), color, index, form);
  }
  // Fills the rectangle `area` with a part of a texture.
  [[gnu::always_inline]] void add_quad(const TextureObject& texture, const Transform& to_pixels, const Rect& area,
                                       const TexCoords& coordinates, Color color, int layer = 0) {
    add_sprite(texture, layer, simd_corners(SimdTransform(to_pixels), area), coordinates, color);
  }
  [[gnu::always_inline]] void add_shape(Corners points, Color color, Form form = Form::solid) {
    const auto [record, index] = add_records(1);
    record->set(points, Float4{}, color, index, form);
  }
  // Like add_records, for records that a Canvas made. They are drawn with the Canvas's own shader, in the current
  // targets and with the current stencil and colour mask. `clip` is in units, and `blend` replaces the blend mode.
  Record* add_canvas_records(std::size_t count, const Rect& clip, std::optional<BlendState> blend);
  // Returns the size of the current targets, in units.
  Size target_size() const;
  const std::uint64_t& batch() const { return batch_; }
  // Hashes leave out records whose texture `holds_glyphs`. This folds a hash of their text into the targets instead.
  void hash_text(std::uint64_t hash);
  // Returns the shader that will draw a mesh with this texture, which may be null. This may flush the list, so call it
  // before adding the mesh's buffers to the list.
  const ShaderObject& begin_geometry(const TextureObject* texture);
  void add_geometry(const Geometry& geometry, std::span<const GeometryInput> inputs, const TextureObject* texture);
  // `buffer` is a colour attachment's index, depth_buffer or stencil_buffer.
  void clear_buffer(std::uint32_t buffer, const std::array<float, 4>& value);

  // Call these before changing a resource, so that what has already been drawn with it keeps the old contents.
  void before_change(const Texture& texture);
  void before_change(const BufferData& buffer);
  // Hashes the records drawn so far. Call it before changing a texture's hash without calling `before_change`.
  void update_hashes();
  void flush();
  void finish_frame();
  Bitmap screen_pixels(bool keeps_alpha = false);
  // Converts a colour from sRGB to linear if the game is gamma-correct, and otherwise returns it unchanged.
  FloatColor to_blend_space(FloatColor color) const;
  // Returns a texture of one white texel, for a shader to sample when there is no texture.
  const std::shared_ptr<Texture>& white_texture(TextureType type);

  Style style;
  Matrix4 matrix;
  float pixel_scale = 1;  // roughly the scale of `matrix`, which decides how many segments a curve gets
  DrawList list;
  const bool is_hashing;

  const GameWindow& window;
  const std::shared_ptr<ResourceCounts> resource_counts = std::make_shared<ResourceCounts>();
  // This frame's figures for getStats. They do not depend on when the list is flushed.
  struct Counts {
    int draw_calls = 0;
    std::int64_t quads = 0;  // excluding those still in the list
    int canvas_switches = 0;
    int shader_switches = 0;
  } counts;
  bool is_gamma_correct = false;  // set before anything is made or drawn
  bool has_seen_old_color = false;
  // Scratch space for shapes.
  std::vector<Vec2> outline;
  std::vector<SegmentNormals> normals;
  std::vector<CrossSection> cross_sections;
  LastStroke last_stroke;
  std::array<std::vector<Vec2>, 128> unit_circles;  // by their number of points

 private:
  static constexpr std::uint32_t stale = 0xFFFFFFFF;

  struct StackEntry {
    Matrix4 matrix;
    float pixel_scale = 1;
    bool has_style = false;
  };
  struct Saved {
    Style style;
    RenderState render_state;
    Targets targets;
  };

  void credit_camera_guess(int extra);
  void push_style();
  void pop_style();
  void make_room(std::size_t records = 1);
  [[gnu::noinline]] void bind_to_batch(std::size_t count, const TextureObject* texture, int layer);
  const ShaderObject* program_for(const TextureObject* texture, bool is_geometry);
  void ensure_batch(const ShaderObject* program, int layer);
  void prepare_depth_stencil();
  DrawState current_state();
  void begin_batch(const ShaderObject* program, int layer);
  Pipeline pipeline() const;
  Size attach_targets(DrawState& state);
  bool can_draw_in_window() const;
  const std::shared_ptr<Texture>& screen();
  void require_screen_depth_stencil();
  void clear_depth_and_stencil();

  Game& game_;
  const bool presents_every_frame_;
  RenderState render_state_;
  Targets targets_;
  StencilOp stencil_action_ = StencilOp::keep;
  int stencil_reference_ = 0;
  std::array<StackEntry, max_depth> stack_;
  std::size_t depth_ = 0;
  std::vector<Saved> saved_;

  // The index of the current batch's DrawState, and the shader and array layer that it was made for.
  std::uint32_t state_ = stale;
  const ShaderObject* program_ = nullptr;
  int layer_ = 0;
  bool is_multisampled_ = false;
  // The current batch's number. A BatchBinding with this number is valid, and its texture can be drawn without checks.
  std::uint64_t batch_ = 1;
  BatchBinding shapes_binding_;
  bool is_batch_counted_ = false;
  // The uniforms last added to the list, which later batches share until the shader or its revision changes.
  DrawState uniforms_;
  std::uint64_t uniforms_revision_ = 0;
  int frames_in_list_ = 0;

  CameraGuess camera_guess_;
  std::shared_ptr<Texture> screen_;
  bool is_screen_chosen_ = false;  // whether this frame has chosen between the window and a texture
  // These three track whether the game calls love.graphics.present in every update.
  bool has_presented_ = false;             // in the current update
  int presenting_updates_ = 0;             // counted only up to `steady_updates`
  bool has_idled_ = false;                 // whether any update after the first frame has presented nothing
  bool has_screen_depth_stencil_ = false;  // created on demand, as most games never need it
  DepthStencilPool depth_stencil_pool_;
  std::array<std::shared_ptr<Texture>, 4> white_textures_;
  std::array<std::shared_ptr<ShaderObject>, 2> default_programs_;  // for 2D and for array textures
};

}  // namespace coinop::love
