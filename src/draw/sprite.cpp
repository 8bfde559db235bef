// Canvas::sprite, the hottest function in a game. The usual case makes no call, so its values stay in registers.
// Everything else, such as starting a run or adding the texture to the list, is in add_sprite, which is never inlined.
#include <bit>

#include "coinop/canvas.hpp"
#include "draw/internals.hpp"

namespace coinop {
namespace {

// This function and the next need the list's run to be open, with room, and the image to be in the list's table.
[[gnu::always_inline]] inline void append_sprite(DrawList& list, const Image& image, Corners points, const Color& color,
                                                 Form form) {
  const Rect& area = Internals::area(image);
  list.append()->set(points, Float4{area.x, area.y, area.right(), area.bottom()}, color,
                     static_cast<std::uint16_t>(Internals::texture(image)->list_index), form);
}

// Returns false if the CPU must rotate the sprite. The vertex shader can do that only under an upright transform.
[[gnu::always_inline]] inline bool try_append(const Canvas& canvas, const Image& image, Vec2 position,
                                              const SpriteStyle& style) {
  const Transform& transform = Internals::transform(canvas);
  const Vec2 size = image.size() * style.scale;
  const Vec2 pivot = size * style.origin;
  if (style.angle == 0) {
    append_sprite(Internals::list(canvas), image,
                  simd_corners(SimdTransform(transform), Rect::at(position - pivot, size)), style.tint, Form::textured);
    return true;
  }
  if (!is_upright(transform)) return false;
  append_sprite(Internals::list(canvas), image, rotated_points(transform, position, size, pivot, style.angle),
                style.tint, Form::rotated);
  return true;
}

[[gnu::noinline]] void add_sprite(const Canvas& canvas, const Image& image, Vec2 position, const SpriteStyle& given) {
  SpriteStyle style = given;
  style.tint = Internals::open(canvas, style.tint);
  DrawList& list = Internals::list(canvas);
  list.textures.index_of(Internals::texture(image));
  if (try_append(canvas, image, position, style)) return;
  const Vec2 size = image.size() * style.scale;
  const SimdTransform rotated(Internals::transform(canvas.at(position).rotated(style.angle)));
  append_sprite(list, image, simd_corners(rotated, Rect::at(-(size * style.origin), size)), style.tint, Form::textured);
}

}  // namespace

void Canvas::sprite(const Image& image, Vec2 position, const SpriteStyle& style) const {
  const bool is_ready = list_->is_open(layer_, state_) && list_->textures.contains(*Internals::texture(image)) &&
                        std::bit_cast<std::uint32_t>(tint_) == std::bit_cast<std::uint32_t>(colors::white);
  if (!is_ready || !try_append(*this, image, position, style)) [[unlikely]]
    add_sprite(*this, image, position, style);
}

}  // namespace coinop
