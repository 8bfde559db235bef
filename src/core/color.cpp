#include "coinop/color.hpp"

#include "coinop/math.hpp"

namespace coinop {
namespace {

// The value is clamped to 0..255, and NaN becomes 0.
std::uint8_t nearest_byte(float value) {
  const float raised = std::min(value, 255.0F) + 0.5F;
  return value > 0 ? static_cast<std::uint8_t>(raised) : 0;
}

}  // namespace

Color Color::rgb(float red, float green, float blue, float alpha) {
  return {nearest_byte(red * 255), nearest_byte(green * 255), nearest_byte(blue * 255), nearest_byte(alpha * 255)};
}

Color Color::hsv(float hue, float saturation, float value) {
  const auto channel = [&](float own_hue) {
    const float sixths_away = std::abs(wrap(hue - own_hue, -0.5F, 0.5F)) * 6;
    return value * (1 - saturation * std::clamp(sixths_away - 1, 0.0F, 1.0F));
  };
  return rgb(channel(0), channel(1 / 3.0F), channel(2 / 3.0F));
}

Color Color::faded(float amount) const { return {r, g, b, nearest_byte(static_cast<float>(a) * amount)}; }

Color lerp(Color from, Color to, float amount) {
  const auto channel = [amount](float x, float y) { return nearest_byte(lerp(x, y, amount)); };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

}  // namespace coinop
