#include "asteroids/neon.hpp"

namespace asteroids {

void Neon::outline(const coinop::Canvas& canvas, std::span<const Vec2> points, coinop::Color color, float width) const {
  constexpr float reach = 17;
  constexpr float spacing = 6;
  // Evenly spaced soft spots add up to an even halo, round corners too.
  float ahead = 0;
  Vec2 from = points.back();
  for (const Vec2 to : points) {
    const float side = distance(from, to);
    while (ahead < side) {
      spot(canvas, lerp(from, to, ahead / side), reach, color.faded(0.17F));
      ahead += spacing;
    }
    ahead -= side;
    from = to;
  }
  canvas.blend(coinop::Blend::add)
      .polygon(points, {.stroke = lerp(color, coinop::colors::white, 0.2F), .width = width});
}

}  // namespace asteroids
