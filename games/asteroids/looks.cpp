#include "asteroids/looks.hpp"

#include <algorithm>

namespace asteroids {

Outline rough_outline(float radius, coinop::Random& random) {
  Outline outline;
  const float step = coinop::tau / static_cast<float>(outline.size());
  float angle = 0;
  for (Vec2& corner : outline) {
    const float reach = random.chance(0.22F) ? random.real(0.68F, 0.82F) : random.real(0.96F, 1.14F);
    corner = coinop::heading(angle + step * random.real(-0.25F, 0.25F)) * (radius * reach);
    angle += step;
  }
  return outline;
}

coinop::Color lit(coinop::Color color) {
  const float low = std::min({color.r, color.g, color.b});
  const float high = std::max({color.r, color.g, color.b});
  const auto stretch = [&](float channel) { return coinop::lerp(1, 0.25F, (high - channel) / (high - low + 12)); };
  return coinop::Color::rgb(stretch(color.r), stretch(color.g), stretch(color.b));
}

}  // namespace asteroids
