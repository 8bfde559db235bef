// What a game draws on.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "coinop/callback.hpp"
#include "coinop/font.hpp"
#include "coinop/image.hpp"
#include "coinop/mesh.hpp"
#include "coinop/random.hpp"
#include "coinop/shader.hpp"
#include "coinop/target.hpp"

namespace coinop {

class DrawList;
struct DrawState;

struct Style {
  Color fill = colors::transparent;
  Color stroke = colors::transparent;
  float width = 1;   // of the stroke, which is centred on the edge
  float corner = 0;  // the radius of a rectangle's corners
};

struct Pen {
  Color color = colors::white;
  float width = 1;
};

struct SpriteStyle {
  Vec2 origin = Align::top_left;  // the point that is placed, turned and scaled about
  float angle = 0;
  Vec2 scale{1, 1};  // negative to mirror
  Color tint = colors::white;
};

enum class Blend : std::uint8_t { alpha, add, subtract, multiply, screen, replace };
enum class Mask : std::uint8_t { inside, outside };

// A small value that lasts for one frame. In place of push and pop, a canvas gives others that draw differently:
//
//   canvas.at(position).rotated(angle).blend(Blend::add).polygon(hull, {.stroke = colors::cyan});
class Canvas {
 public:
  using Painter = Callback<void(Canvas&)>;
  static constexpr int max_mask_depth = 8;

  [[nodiscard]] Canvas transformed(const Transform& inner) const;
  [[nodiscard]] Canvas at(Vec2 origin) const { return transformed(Transform::translation(origin)); }
  [[nodiscard]] Canvas rotated(float angle) const { return transformed(Transform::rotation(angle)); }
  [[nodiscard]] Canvas scaled(Vec2 factor) const { return transformed(Transform::scaling(factor)); }
  [[nodiscard]] Canvas scaled(float factor) const { return scaled({factor, factor}); }
  // A screen of its own, `size` large, fitted into `frame` and clipped to its edges.
  [[nodiscard]] Canvas inset(Vec2 size, const Rect& frame) const;
  // With its origin on a pixel of the display, for a camera that scrolls tiles without shimmer.
  [[nodiscard]] Canvas snapped() const;
  // Higher layers cover lower ones. Within a layer, later drawing covers earlier.
  [[nodiscard]] Canvas layer(std::int16_t layer) const;
  [[nodiscard]] Canvas tinted(Color tint) const;
  [[nodiscard]] Canvas faded(float opacity) const { return tinted(colors::white.faded(opacity)); }
  [[nodiscard]] Canvas blend(Blend mode) const;
  // To the upright box around `area`. For any other shape use masked().
  [[nodiscard]] Canvas clipped(const Rect& area) const;
  // A uniform that is not given is zero.
  [[nodiscard]] Canvas shaded(const Shader& shader, std::initializer_list<Uniform> uniforms = {}) const;

  void sprite(const Image& image, Vec2 position, const SpriteStyle& style = {}) const;
  // Covers all that this canvas can reach.
  void fill(Color color) const;
  void rect(const Rect& rect, const Style& style) const;
  void circle(Vec2 center, float radius, const Style& style) const;
  // It may be concave, and run either way round.
  void polygon(std::span<const Vec2> points, const Style& style) const;
  void line(Vec2 from, Vec2 to, const Pen& pen = {}) const;
  void polyline(std::span<const Vec2> points, const Pen& pen = {}) const;
  // Throws if `text` is not UTF-8.
  void text(std::string_view text, Vec2 position, const TextStyle& style = {}) const;
  void mesh(const Mesh& mesh) const;
  void mesh(const Mesh& mesh, const Image& image) const;

  // What `paint` draws has layers of its own, and stays together in this canvas's layer.
  void group(Painter paint) const;
  // Shows `paint` only inside, or outside, what `shape` covers at half opacity or more.
  void masked(Painter shape, Painter paint, Mask side = Mask::inside) const;
  // `paint` gets a fresh canvas in the target's pixels. Whatever the target held is replaced.
  void draw_to(const Target& target, Painter paint, Color background = colors::transparent) const;

  // The game's screen, or the target, before any transform.
  Rect screen() const { return Rect::at({}, screen_size_); }
  // The box around all that this canvas can reach, in its own coordinates: what lies outside need not be drawn.
  Rect visible() const;
  // How far the display has come from the update before last, 0, to the last, 1.
  float progress() const { return progress_; }
  // Where to draw something that moved in the last update, so that it moves evenly on any display.
  template <class Value>
  Value between(const Value& before, const Value& now) const {
    return lerp(before, now, progress_);
  }
  // For drawing what is not being updated, such as a paused game. Its random() gives the same in each frame.
  [[nodiscard]] Canvas frozen() const;
  // For flicker and sparkle. It starts afresh with each update and never touches the game's own numbers.
  Random& random() const;

 private:
  friend class DrawList;
  friend struct Internals;
  Canvas(DrawList& list, Vec2 screen_size, float progress)
      : list_(&list), screen_size_(screen_size), progress_(progress) {}

  const DrawState& state() const;
  Canvas with(const DrawState& state) const;

  DrawList* list_;
  Transform transform_;  // to the pixels of the window or target
  Vec2 screen_size_;
  float progress_;
  std::uint32_t state_ = 0;
  std::int32_t layer_ = 0;
  Color tint_ = colors::white;
  bool frozen_ = false;
};

}  // namespace coinop
