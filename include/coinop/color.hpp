/// @file
/// Colours, and a few named ones. See docs/drawing.md.
#pragma once

#include <cstdint>

namespace coinop {

/// An sRGB colour with straight (not premultiplied) alpha, one byte for each channel. The default is opaque black.
struct Color {
  std::uint8_t r = 0;    ///< Red, from 0 to 255.
  std::uint8_t g = 0;    ///< Green, from 0 to 255.
  std::uint8_t b = 0;    ///< Blue, from 0 to 255.
  std::uint8_t a = 255;  ///< Opacity, from 0 (transparent) to 255 (opaque).

  /// Returns the opaque colour written as `0xRRGGBB`.
  static constexpr Color hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
  }
  /// Returns a colour from channels of 0 to 1. Values outside that range are clamped.
  static Color rgb(float red, float green, float blue, float alpha = 1);
  /// Returns an opaque colour from hue, saturation and value, each from 0 to 1. The hue is in turns, and wraps: 0 is
  /// red, 1/3 green and 2/3 blue.
  static Color hsv(float hue, float saturation, float value);

  /// Returns this colour with its opacity multiplied by `amount`, and clamped.
  Color faded(float amount) const;

  /// Multiplies each pair of channels as fractions of 255, as a tint does. White changes nothing.
  friend constexpr Color operator*(Color x, Color y) {
    const auto times = [](int p, int q) { return static_cast<std::uint8_t>((p * q + 127) / 255); };
    return {times(x.r, y.r), times(x.g, y.g), times(x.b, y.b), times(x.a, y.a)};
  }
  /// Compares all four channels, so two fully transparent colours can differ.
  friend constexpr bool operator==(Color, Color) = default;
};

/// Interpolates each channel, alpha included, from `from` at 0 to `to` at 1. The channels are clamped.
Color lerp(Color from, Color to, float amount);

/// Named colours.
namespace colors {
/// Black with no opacity, which draws nothing.
inline constexpr Color transparent{0, 0, 0, 0};
/// An opaque colour, with the value of the CSS colour of the same name, except that `green` is CSS's `lime`.
/// @{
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
/// @}
}  // namespace colors

}  // namespace coinop
