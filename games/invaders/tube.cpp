#include "invaders/tube.hpp"

namespace invaders {

Tube::Tube(const coinop::Setup& setup)
    : chain_(setup),
      passes_{coinop::post::Custom{.shader = setup.assets.shader("phosphor.glsl"), .strength = 0.6F},
              coinop::post::Glow{.strength = 0.6F, .radius = 6, .threshold = 0}} {}

void Tube::shine(const coinop::Canvas& canvas, coinop::Canvas::Painter paint) const {
  const Vec2 size = field_size.vec();
  chain_.draw(canvas.blend(coinop::Blend::add).inset(size, coinop::Rect::at({}, size * zoom)), passes_,
              [&](const coinop::Canvas& picture) { picture.faded(brightness_).group(paint); });
}

}  // namespace invaders
