// What lies behind the fight: the sky, a grid that explosions ripple, and the edge that kills.
#pragma once

#include <coinop/assets.hpp>
#include <coinop/canvas.hpp>

namespace starpath {

class Field;

// Adds a layer of `gas`, a picture that repeats, to all of `area`.
void draw_nebula(const coinop::Canvas& canvas, const coinop::Image& gas, const coinop::Rect& area, coinop::Vec2 drift,
                 float scale, coinop::Color tint);

class Backdrop {
 public:
  explicit Backdrop(coinop::Assets& assets);

  // `seconds` since the run began.
  void draw(const coinop::Canvas& canvas, const Field& field, float seconds) const;

 private:
  coinop::Image nebula_;
  coinop::Image planet_;
};

}  // namespace starpath
