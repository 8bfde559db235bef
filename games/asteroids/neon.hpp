// The look of a vector screen.
#pragma once

#include <coinop/assets.hpp>
#include <coinop/glow.hpp>

#include <array>

#include "asteroids/looks.hpp"

namespace asteroids {

inline constexpr coinop::Color flame_color = coinop::Color::hex(0xFF9A3D);
inline constexpr coinop::Color bullet_color = coinop::Color::hex(0xFFF2B0);
// Pointing up.
inline constexpr std::array<Vec2, 4> ship_hull{{{0, -30}, {30, 30}, {0, 20}, {-30, 30}}};

class Neon {
 public:
  explicit Neon(coinop::Assets& assets) : glow_(assets.image("glow.png")) {}

  void spot(const coinop::Canvas& canvas, Vec2 center, float radius, coinop::Color color) const {
    draw_glow(canvas, glow_, center, radius, color);
  }
  void outline(const coinop::Canvas& canvas, std::span<const Vec2> points, coinop::Color color, float width = 2) const;

 private:
  coinop::Image glow_;
};

}  // namespace asteroids
