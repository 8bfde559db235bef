#pragma once

#include <vector>

#include "asteroids/field.hpp"
#include "asteroids/neon.hpp"

namespace asteroids {

// Draws space and all that the rules know of.
class View {
 public:
  explicit View(coinop::Assets& assets);

  void draw_space(const coinop::Canvas& canvas, float time) const;
  void draw(const coinop::Canvas& canvas, const Field& field) const;

 private:
  struct Star {
    Vec2 position;
    float nearness;
    float phase;
  };

  void draw_rock(const coinop::Canvas& canvas, const Rock& rock) const;
  void draw_ship(const coinop::Canvas& canvas, const Ship& ship) const;
  void draw_bullet(const coinop::Canvas& canvas, const Bullet& bullet) const;

  coinop::Image nebula_;
  Neon neon_;
  std::vector<Star> stars_;
};

}  // namespace asteroids
