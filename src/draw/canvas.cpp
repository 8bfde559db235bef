#include "coinop/canvas.hpp"

#include <fmt/format.h>

#include "coinop/error.hpp"
#include "draw/internals.hpp"

namespace coinop {

const DrawState& Canvas::state() const { return list_->state(state_); }

Canvas Canvas::with(const DrawState& state) const {
  Canvas canvas = *this;
  if (state != this->state()) canvas.state_ = list_->add(state);
  return canvas;
}

Canvas Canvas::transformed(const Transform& inner) const {
  Canvas canvas = *this;
  canvas.transform_ = transform_ * inner;
  return canvas;
}

Canvas Canvas::inset(Vec2 size, const Rect& frame) const {
  const Rect place = fit(size, frame);
  Canvas canvas = clipped(place).at(place.corner()).scaled(place.width / size.x);
  canvas.screen_size_ = size;
  return canvas;
}

Canvas Canvas::snapped() const {
  Canvas canvas = *this;
  canvas.transform_.origin = nearest_pixel(transform_.origin);
  return canvas;
}

Canvas Canvas::layer(std::int16_t layer) const {
  Canvas canvas = *this;
  canvas.layer_ = layer;
  return canvas;
}

Canvas Canvas::tinted(Color tint) const {
  Canvas canvas = *this;
  canvas.tint_ = tint_ * tint;
  return canvas;
}

Canvas Canvas::frozen() const {
  Canvas canvas = *this;
  canvas.progress_ = 1;
  canvas.frozen_ = true;
  return canvas;
}

Canvas Canvas::blend(Blend mode) const {
  DrawState next = state();
  next.blend = mode;
  return with(next);
}

Canvas Canvas::clipped(const Rect& area) const {
  const Rect box = transform_.bounds(area);
  const Vec2 corner = nearest_pixel(box.corner());
  DrawState next = state();
  next.clip = intersection(next.clip, Rect::at(corner, nearest_pixel(box.point(Align::bottom_right)) - corner));
  return with(next);
}

Canvas Canvas::shaded(const Shader& shader, std::initializer_list<Uniform> uniforms) const {
  return Internals::shaded(*this, shader, uniforms);
}

Rect Canvas::visible() const {
  return pixel_scale(transform_) > 0 ? transform_.inverse().bounds(state().clip) : Rect{};
}

Random& Canvas::random() const { return frozen_ ? list_->frozen_random : list_->random; }

void Canvas::fill(Color color) const { Internals::add(*this, {.points = corners({}, state().clip), .color = color}); }

void Canvas::mesh(const Mesh& mesh) const {
  static const Image blank(Bitmap({1, 1}, colors::white));
  this->mesh(mesh, blank);
}

void Canvas::mesh(const Mesh& mesh, const Image& image) const {
  const std::uint16_t index = list_->meshes.index_of(Internals::data(mesh));
  list_->add({.layer = layer_, .state = state_, .mesh = index, .kind = Run::Kind::mesh},
             {.points = {transform_.x_axis, transform_.y_axis, transform_.origin},
              .source = edges(Internals::area(image)),
              .color = tint_,
              .texture = list_->textures.index_of(Internals::texture(image)),
              .form = Form::mesh});
}

void Canvas::group(Painter paint) const {
  Canvas inner = layer(0);
  list_->group(layer_, [&] { paint(inner); });
}

void Canvas::masked(Painter shape, Painter paint, Mask side) const {
  if (state().mask_depth == max_mask_depth) throw Error(fmt::format("masks nest at most {} deep", max_mask_depth));
  const auto bit = static_cast<std::uint8_t>(1U << state().mask_depth);
  DrawState writing = state();
  DrawState testing = state();
  writing.mask_depth = ++testing.mask_depth;
  writing.stencil_write = bit;
  testing.stencil_tested |= bit;
  if (side == Mask::inside) testing.stencil_wanted |= bit;

  group([&](const Canvas& canvas) {
    Canvas stencil = canvas.with(writing);
    stencil.tint_ = colors::white;  // fading a canvas must not shrink its masks
    list_->add({.state = stencil.state_, .kind = Run::Kind::clear_stencil}, {});
    stencil.group(shape);
    canvas.with(testing).group(paint);
  });
}

void Canvas::draw_to(const Target& target, Painter paint, Color background) const {
  list_->draw_to(Internals::texture(target.image()), layer_, progress_, background, [&](Canvas& inner) {
    inner.frozen_ = frozen_;
    paint(inner);
  });
}

}  // namespace coinop
