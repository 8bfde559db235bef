// The state behind love.graphics. Drawing appends to its list, which is rendered when the screen is shown, when
// something is read back, or when something that it uses is about to change. A run that shows few of its frames so
// gathers many, and most of those never reach the graphics card.
#pragma once

#include <memory>
#include <vector>

#include "draw/draw_list.hpp"
#include "draw/internals.hpp"
#include "draw/renderer.hpp"
#include "love/graphics/camera_guess.hpp"
#include "love/graphics/quad.hpp"
#include "love/graphics/stroke.hpp"
#include "love/graphics/style.hpp"
#include "love/graphics/texture.hpp"
#include "love/math/transform.hpp"

namespace coinop::love {

class GameWindow;

// Throws on any thread but the game's own.
Renderer& renderer();
inline Gpu& gpu() { return renderer().gpu; }

class Graphics final : public Module {
 public:
  static constexpr std::size_t max_depth = 128;

  explicit Graphics(Game& game);

  void begin_frame(Tick& tick) override;
  void draw(Canvas& canvas) const override;

  // The transform in force, within the plane.
  Transform transform() const { return matrix.to_2d(); }
  // For the overlay: call it before giving up a transform or a target. A push counts as one more thing drawn.
  void note_scene(int extra = 0) {
    if (Inspection::current != nullptr) [[unlikely]]
      credit_scene(extra);
  }
  void push(bool everything) {
    note_scene(1);
    if (depth_ == max_depth || everything) push_style();
    places_[depth_++] = {matrix, pixel_scale, everything};
  }
  void pop() {
    if (depth_ == 0) throw Error("Minimum stack depth reached (more pops than pushes?)");
    note_scene();
    const Place& place = places_[--depth_];
    matrix = place.matrix;
    pixel_scale = place.pixel_scale;
    if (place.has_style) pop_style();
  }
  std::size_t depth() const { return depth_; }
  void reset();

  const Modes& modes() const { return modes_; }
  Modes& change_modes() {
    end_batch();
    return modes_;
  }
  // Whether the shader in force reads love_VertexID. What has vertices of its own on LÖVE must then be drawn as a mesh.
  bool numbers_vertices() const;
  // For when a uniform has changed.
  void end_batch() {
    state_ = stale;
    ++batch_;
    is_batch_counted_ = false;
  }
  const Targets& targets() const { return targets_; }
  float dpi_scale() const;
  // They must suit each other.
  void set_targets(Targets targets);
  // `keep` goes back to drawing colours.
  void write_stencil(StencilOp action, int value);

  // Room in the list's open run, for records that the caller must set whole.
  struct Records {
    Record* first;
    std::uint16_t texture;
  };
  // `layer` is for an array texture, and a null texture is for shapes.
  [[gnu::always_inline]] Records add_records(std::size_t count, const TextureObject* texture = nullptr, int layer = 0) {
    const Readiness& ready = texture != nullptr ? texture->ready : shapes_ready_;
    if (ready.batch != batch_ || !list.has_room(count)) [[unlikely]]
      make_ready(count, texture, layer);
    return {list.append(count), ready.index};
  }
  // `color` is final: multiply by `style.tint` first where that applies.
  [[gnu::always_inline]] void add_sprite(const TextureObject& texture, int layer, Corners points,
                                         const Coordinates& coordinates, Color color, Form form = Form::textured) {
    const auto [record, index] = add_records(1, &texture, layer);
    record->set(points, std::bit_cast<Float4>(coordinates), color, index, form);
  }
  // Draws `area` with a part of a texture.
  [[gnu::always_inline]] void add_quad(const TextureObject& texture, const Transform& to_pixels, const Rect& area,
                                       const Coordinates& coordinates, Color color, int layer = 0) {
    add_sprite(texture, layer, simd_corners(SimdTransform(to_pixels), area), coordinates, color);
  }
  [[gnu::always_inline]] void add_shape(Corners points, Color color, Form form = Form::solid) {
    const auto [record, index] = add_records(1);
    record->set(points, Float4{}, color, index, form);
  }
  const std::uint64_t& batch() const { return batch_; }
  // Records with a texture that `holds_glyphs` are left out of the hashes. This adds what stands for them.
  void hash_text(std::uint64_t hash);
  // The shader that will draw a geometry with this texture, or none. Call it before putting buffers in the list.
  const ShaderObject& begin_geometry(const TextureObject* texture);
  void add_geometry(const Geometry& geometry, std::span<const GeometryInput> inputs, const TextureObject* texture);
  // `part` is a colour's index, depth_buffer or stencil_buffer.
  void clear_buffer(std::uint32_t part, const std::array<float, 4>& value);

  // Call these before changing the texels or the bytes.
  void before_change(const Texture& texture);
  void before_change(const BufferData& buffer);
  // Call this before changing a texture's hash alone.
  void update_hashes();
  void flush();
  void finish_frame();
  Bitmap screen_pixels(bool keeps_alpha = false);
  // A colour as the graphics card is to blend it.
  Shade for_blending(Shade shade) const;
  // One white texel.
  const std::shared_ptr<Texture>& blank(TextureType shape);

  Style style;
  Matrix4 matrix;
  float pixel_scale = 1;  // about how much `matrix` enlarges, which decides how finely curves are cut
  DrawList list;
  const bool hashes;

  const GameWindow& window;
  const std::shared_ptr<Tally> tally = std::make_shared<Tally>();
  // Of this frame, so far. They do not depend on when the list is rendered.
  struct Counts {
    int draw_calls = 0;
    std::int64_t quads = 0;  // but for those in the list
    int canvas_switches = 0;
    int shader_switches = 0;
  } counts;
  bool is_gamma_correct = false;  // set before anything is made or drawn
  bool has_seen_old_color = false;
  // Working space for shapes.
  std::vector<Vec2> outline;
  std::vector<StrokeSides> sides;
  std::vector<StrokeRib> ribs;
  std::array<std::vector<Vec2>, 128> unit_circles;  // by their number of points

 private:
  static constexpr std::uint32_t stale = 0xFFFFFFFF;

  struct Place {
    Matrix4 matrix;
    float pixel_scale = 1;
    bool has_style = false;
  };
  // Whether the game presents a frame in every update.
  class Presents {
   public:
    void note() { is_fresh_ = true; }
    bool is_fresh() const { return is_fresh_; }
    void end_update() {
      has_idled_ = has_idled_ || (!is_fresh_ && count_ > 0);
      if (std::exchange(is_fresh_, false)) count_ = std::min(count_ + 1, enough);
    }
    bool are_steady() const { return count_ == enough && !has_idled_; }

   private:
    static constexpr int enough = 3;

    int count_ = 0;
    bool is_fresh_ = false;
    bool has_idled_ = false;
  };
  struct Saved {
    Style style;
    Modes modes;
    Targets targets;
  };

  void credit_scene(int extra);
  void push_style();
  void pop_style();
  void make_room(std::size_t records = 1);
  [[gnu::noinline]] void make_ready(std::size_t count, const TextureObject* texture, int layer);
  const ShaderObject* program_for(const TextureObject* texture, bool is_geometry);
  void use(const ShaderObject* program, int layer);
  void begin_batch(const ShaderObject* program, int layer);
  Pipeline pipeline() const;
  TargetSlice attach(const std::shared_ptr<Texture>& texture, int slice = 0, int level = 0);
  Size attach_targets(DrawState& state);
  bool can_draw_in_window() const;
  const std::shared_ptr<Texture>& screen();
  void need_screen_buffer();
  void clear_depth_and_stencil();
  const std::shared_ptr<Texture>& lent_buffer(Size size, int samples, bool is_for_screen);

  Game& game_;
  const bool presents_every_frame_;
  Modes modes_;
  Targets targets_;
  StencilOp stencil_action_ = StencilOp::keep;
  int stencil_written_ = 0;
  std::array<Place, max_depth> places_;
  std::size_t depth_ = 0;
  std::vector<Saved> saved_;

  // The list's state for the modes and targets in force, and what else it was made for.
  std::uint32_t state_ = stale;
  const ShaderObject* program_ = nullptr;
  int layer_ = 0;
  bool has_samples_ = false;
  // While this stays the same, the list's open run suits whatever it has been made ready for.
  std::uint64_t batch_ = 1;
  Readiness shapes_ready_;
  bool is_batch_counted_ = false;
  // The newest uniforms in the list.
  DrawState uniforms_;
  std::uint64_t uniforms_revision_ = 0;
  int frames_in_list_ = 0;

  CameraGuess camera_;
  std::shared_ptr<Texture> screen_;
  bool is_screen_chosen_ = false;  // for this frame
  Presents presents_;
  bool has_screen_buffer_ = false;  // most games never need its depth or its stencil
  // Of a depth and stencil buffer.
  struct Loan {
    std::shared_ptr<Texture> buffer;
    int samples = 0;
    bool is_for_screen = false;
    int idle_frames = 0;
  };
  std::vector<Loan> loans_;
  std::array<std::shared_ptr<Texture>, 4> blanks_;
  std::array<std::shared_ptr<ShaderObject>, 2> default_programs_;  // for flat textures and for arrays
};

}  // namespace coinop::love
