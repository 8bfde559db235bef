// The picture tube, whose light is mirrored over the painted backdrop.
#pragma once

#include <coinop/post.hpp>

#include <array>

#include "invaders/layout.hpp"

namespace invaders {

class Tube {
 public:
  static constexpr float zoom = 2;

  explicit Tube(const coinop::Setup& setup);

  // Moves its brightness one update's worth towards a level from 0 to 1.
  void dim_towards(float level) { brightness_ = coinop::approach(brightness_, level, 1.0F / 24); }
  // Adds what `paint` draws, in the field's pixels, to the canvas at `zoom` times the size, with its glow.
  void shine(const coinop::Canvas& canvas, coinop::Canvas::Painter paint) const;

 private:
  coinop::PostChain chain_;
  std::array<coinop::post::Pass, 2> passes_;
  float brightness_ = 1;
};

}  // namespace invaders
