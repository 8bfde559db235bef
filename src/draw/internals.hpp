#pragma once

#include <bit>

#include "coinop/canvas.hpp"
#include "draw/draw_list.hpp"

namespace coinop {

// The framework's way into the public drawing types.
struct Internals {
  static const std::shared_ptr<Texture>& texture(const Image& image) { return image.texture_; }
  static Image image(const std::shared_ptr<Texture>& whole) { return {whole, Rect::at({}, whole->size.vec())}; }
  static const Rect& area(const Image& image) { return image.area_; }
  static const std::shared_ptr<MeshData>& data(const Mesh& mesh) { return mesh.data_; }
  static const std::shared_ptr<ShaderSource>& source(const Shader& shader) { return shader.source_; }
  static Typeface& face(const Font& font);

  static DrawList& list(const Canvas& canvas) { return *canvas.list_; }
  static const DrawState& state(const Canvas& canvas) { return canvas.state(); }
  static const Transform& transform(const Canvas& canvas) { return canvas.transform_; }
  static Canvas shaded(const Canvas& canvas, const Shader& shader, std::span<const Uniform> uniforms) {
    DrawState next = canvas.state();
    canvas.list_->add(next, source(shader), uniforms);
    return canvas.with(next);
  }
  // A screen of `size` that covers the whole of the canvas's own, though their proportions differ by rounding.
  static Canvas stretched(const Canvas& canvas, Vec2 size) {
    Canvas inner = canvas.scaled(std::max(canvas.screen_size_.x / size.x, canvas.screen_size_.y / size.y));
    inner.screen_size_ = size;
    return inner;
  }
  // Over the canvas's whole screen, which must not be turned.
  static void copy(const Canvas& canvas, const std::shared_ptr<Texture>& texture) {
    canvas.list_->add({.layer = canvas.layer_, .state = canvas.state_, .kind = Run::Kind::copy},
                      {.points = {canvas.transform_.origin, canvas.transform_ * canvas.screen_size_},
                       .texture = canvas.list_->textures.index_of(texture)});
  }
  // Makes room for a record in the canvas's run, and gives `color` under its tint.
  static Color open(const Canvas& canvas, Color color) {
    canvas.list_->open(canvas.layer_, canvas.state_);
    return canvas.tint_ == colors::white ? color : color * canvas.tint_;
  }
  // Appends a record whose points are already in pixels.
  static void add(const Canvas& canvas, Record record) {
    record.color = open(canvas, record.color);
    *canvas.list_->append() = record;
  }
};

// How many pixels one unit covers, on average over the two axes.
inline float pixel_scale(const Transform& transform) {
  return std::sqrt(std::abs(cross(transform.x_axis, transform.y_axis)));
}

// True when it only moves and enlarges.
inline bool is_upright(const Transform& transform) {
  // Shifting drops the sign, as -0 is 0 too.
  const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
  return ((bits(transform.x_axis.y) | bits(transform.y_axis.x)) << 1U) == 0 &&
         bits(transform.x_axis.x) == bits(transform.y_axis.y) && transform.x_axis.x > 0;
}

inline Vec2 nearest_pixel(Vec2 point) { return {std::floor(point.x + 0.5F), std::floor(point.y + 0.5F)}; }

// In a record's order. Rectangles that share an edge get exactly the same points for it, so no seam shows.
inline Corners corner_lanes(const PairTransform& transform, const Rect& rect) {
  const Lanes across = transform.x_axis * Lanes{rect.x, rect.x, rect.right(), rect.right()};
  return {across + transform.y_axis * rect.y + transform.origin,
          across + transform.y_axis * rect.bottom() + transform.origin};
}
inline std::array<Vec2, 4> corners(const Transform& transform, const Rect& rect) {
  return std::bit_cast<std::array<Vec2, 4>>(corner_lanes(PairTransform(transform), rect));
}

// The points of a turned record. The transform must be upright.
inline Corners turning(const Transform& transform, Vec2 position, Vec2 size, Vec2 pivot, float angle) {
  const float zoom = transform.x_axis.x;
  return {lanes(transform * position, size * zoom), lanes(pivot * zoom, {angle, 0})};
}

inline std::array<float, 4> edges(const Rect& rect) { return {rect.x, rect.y, rect.right(), rect.bottom()}; }

}  // namespace coinop
