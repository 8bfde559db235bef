// Colours: sRGB with straight alpha, a byte a channel.
#pragma once

#include <cstdint>

namespace coinop {

struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  // From 0xRRGGBB.
  static constexpr Color hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
  }
  // From channels of 0 to 1.
  static Color rgb(float red, float green, float blue, float alpha = 1);
  // `hue` is in turns: 0 is red, 1/3 green, 2/3 blue.
  static Color hsv(float hue, float saturation, float value);

  // With its opacity multiplied by `amount`.
  Color faded(float amount) const;

  friend constexpr Color operator*(Color x, Color y) {
    const auto times = [](int p, int q) { return static_cast<std::uint8_t>((p * q + 127) / 255); };
    return {times(x.r, y.r), times(x.g, y.g), times(x.b, y.b), times(x.a, y.a)};
  }
  friend constexpr bool operator==(Color, Color) = default;
};

Color lerp(Color from, Color to, float amount);

namespace colors {
inline constexpr Color transparent{0, 0, 0, 0};
inline constexpr Color black{0, 0, 0};
inline constexpr Color gray{128, 128, 128};
inline constexpr Color white{255, 255, 255};
inline constexpr Color red{255, 0, 0};
inline constexpr Color orange{255, 165, 0};
inline constexpr Color gold{255, 215, 0};
inline constexpr Color yellow{255, 255, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color cyan{0, 255, 255};
inline constexpr Color blue{0, 0, 255};
inline constexpr Color magenta{255, 0, 255};
}  // namespace colors

}  // namespace coinop
