#include "asteroids/neon.hpp"

#include <algorithm>

namespace asteroids {

coinop::Color lit(coinop::Color color) {
  const float low = std::min({color.r, color.g, color.b});
  const float high = std::max({color.r, color.g, color.b});
  const auto stretch = [&](float channel) { return coinop::lerp(1, 0.25F, (high - channel) / (high - low + 12)); };
  return coinop::Color::rgb(stretch(color.r), stretch(color.g), stretch(color.b));
}

void Neon::outline(const coinop::Canvas& canvas, std::span<const Vec2> points, coinop::Color color) const {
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
  canvas.blend(coinop::Blend::add).polygon(points, {.stroke = lerp(color, coinop::colors::white, 0.2F), .width = 2});
}

}  // namespace asteroids
