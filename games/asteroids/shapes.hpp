// The drawing that both sets of rules share: rocks, ships and bullets, each on a canvas that lies on its body.
#pragma once

#include "asteroids/neon.hpp"

namespace asteroids {

// Surfaces go below all light, which keeps the picture to a few batches.
inline constexpr std::int16_t light_layer = 1;

inline coinop::Canvas light_of(const coinop::Canvas& canvas) {
  return canvas.layer(light_layer).blend(coinop::Blend::add);
}

// Returns a canvas on the body, turned with it.
coinop::Canvas placed_on(const coinop::Canvas& canvas, const Body& body);
// Calls `paint` with such a canvas, and again across each edge that comes within `reach` of the body's rim.
void on_body(const coinop::Canvas& canvas, const Body& body, coinop::Canvas::Painter paint, float reach = 45);

// From 1 just after a hit, down to 0.
inline float hit_flash(float since_hit) { return std::max(0.0F, 1 - since_hit / 0.18F); }

struct RockLook {
  std::span<const Vec2> outline{};
  coinop::Color color{};
  float angle = 0;
  float shine = 0;  // how much of its colour fills it
  int cracks = 0;
};
void draw_rock(const coinop::Canvas& canvas, const Neon& neon, const RockLook& rock);

struct ShipLook {
  coinop::Color color = ship_color;
  float scale = 1;
  bool thrusting = false;
  float shield = 0;  // the seconds that are left of it
};
void draw_ship(const coinop::Canvas& canvas, const Neon& neon, const ShipLook& ship);
// The ship of a run that is being raced.
void draw_rival_ship(const coinop::Canvas& canvas, const Body& body, float scale);

void draw_bullet(const coinop::Canvas& canvas, const Neon& neon, float tail, coinop::Color color = flame_color);

}  // namespace asteroids
