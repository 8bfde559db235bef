#pragma once

#include <coinop/animation.hpp>
#include <coinop/assets.hpp>
#include <coinop/canvas.hpp>

#include <vector>

#include "invaders/field.hpp"

namespace invaders {

inline constexpr coinop::Sampling square_pixels{.smooth = false};

// Draws all that the rules know of, in the field's pixels.
class View {
 public:
  View(coinop::Assets& assets, const Field& field);

  // Repaints the defences that have changed.
  void update(const Field& field);
  void draw(const coinop::Canvas& canvas, const Field& field) const;
  // Draws another field's gunner and shot as ghosts.
  void draw_rival(const coinop::Canvas& canvas, const Field& rival) const;

 private:
  struct Wall {
    coinop::Bitmap whole;
    coinop::PixelMask shown;
    coinop::Image image;
  };

  void draw_gunner(const coinop::Canvas& canvas, const Field& field) const;
  void draw_shot(const coinop::Canvas& canvas, const Field& field) const;
  void draw_saucer(const coinop::Canvas& canvas, const Saucer& saucer) const;
  void draw_reserves(const coinop::Canvas& canvas, const Field& field) const;

  std::vector<coinop::Image> creatures_, bombs_, gunner_, saucer_;
  coinop::Animation splat_, wreck_;
  coinop::Image shot_burst_, bomb_burst_;
  coinop::Font font_;
  std::vector<Wall> walls_;  // one for each piece of the defences
};

}  // namespace invaders
