// Canvas::sprite. Its usual way through makes no call, and so keeps all in registers.
#include <bit>

#include "coinop/canvas.hpp"
#include "draw/internals.hpp"

namespace coinop {
namespace {

// These need the list's run to be open, with room, and the image to be in its table.
[[gnu::always_inline]] inline void append_sprite(DrawList& list, const Image& image, Corners points, const Color& color,
                                                 Form form) {
  const Rect& area = Internals::area(image);
  list.append()->set(points, Lanes{area.x, area.y, area.right(), area.bottom()}, color,
                     static_cast<std::uint16_t>(Internals::texture(image)->list_index), form);
}

// False if it needs a sine from the processor.
[[gnu::always_inline]] inline bool append_simply(const Canvas& canvas, const Image& image, Vec2 position,
                                                 const SpriteStyle& style) {
  const Transform& transform = Internals::transform(canvas);
  const Vec2 size = image.size() * style.scale;
  const Vec2 pivot = size * style.origin;
  if (style.angle == 0) {
    append_sprite(Internals::list(canvas), image,
                  corner_lanes(PairTransform(transform), Rect::at(position - pivot, size)), style.tint, Form::textured);
    return true;
  }
  if (!is_upright(transform)) return false;
  append_sprite(Internals::list(canvas), image, turning(transform, position, size, pivot, style.angle), style.tint,
                Form::turned);
  return true;
}

[[gnu::noinline]] void add_sprite(const Canvas& canvas, const Image& image, Vec2 position, const SpriteStyle& given) {
  SpriteStyle style = given;
  style.tint = Internals::open(canvas, style.tint);
  DrawList& list = Internals::list(canvas);
  list.textures.index_of(Internals::texture(image));
  if (append_simply(canvas, image, position, style)) return;
  const Vec2 size = image.size() * style.scale;
  const PairTransform turned(Internals::transform(canvas.at(position).rotated(style.angle)));
  append_sprite(list, image, corner_lanes(turned, Rect::at(-(size * style.origin), size)), style.tint, Form::textured);
}

}  // namespace

void Canvas::sprite(const Image& image, Vec2 position, const SpriteStyle& style) const {
  const bool is_ready = list_->is_open(layer_, state_) && list_->textures.contains(*Internals::texture(image)) &&
                        std::bit_cast<std::uint32_t>(tint_) == std::bit_cast<std::uint32_t>(colors::white);
  if (!is_ready || !append_simply(*this, image, position, style)) [[unlikely]]
    add_sprite(*this, image, position, style);
}

}  // namespace coinop
