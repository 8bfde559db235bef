// The upright cabinet: its painted backdrop, and the artwork round the field.
#pragma once

#include <coinop/theme.hpp>

#include <vector>

#include "invaders/field.hpp"
#include "invaders/tube.hpp"

namespace invaders {

class Bezel {
 public:
  static constexpr coinop::Size size{800, 600};
  static constexpr Rect window = Rect::at({176, 56}, field_size.vec() * Tube::zoom);

  explicit Bezel(coinop::Assets& assets);
  // It covers the marquee, which so stays lit while the title dims the rest.
  static coinop::Logo logo(coinop::Assets& assets);

  void draw_backdrop(const coinop::Canvas& canvas) const { canvas.sprite(backdrop_, window.corner()); }
  void draw(const coinop::Canvas& canvas, const Field& field) const;
  // They keep time with the march. Drawn with the HUD, they are dark behind the title's hint.
  static void draw_lamps(const coinop::Canvas& canvas, const Field& field);

 private:
  void draw_card(const coinop::Canvas& canvas) const;

  coinop::Image backdrop_, artwork_, iris_, saucer_;
  std::vector<coinop::Image> creatures_;
  coinop::Font font_;
};

}  // namespace invaders
