// The type, frames and emblems that the hub's screens share.
#pragma once

#include <coinop/assets.hpp>
#include <coinop/input.hpp>
#include <coinop/theme.hpp>

#include <initializer_list>
#include <string_view>
#include <vector>

#include "starpath/palette.hpp"
#include "starpath/rules/rulebook.hpp"
#include "starpath/rules/strokes.hpp"

namespace starpath {

namespace palette {

inline constexpr coinop::Color dim{138, 138, 138};
inline constexpr coinop::Color faint{62, 62, 62};

// `color` sunk into the background, but still opaque.
inline coinop::Color sunk(coinop::Color color, float strength) { return lerp(background, color, strength); }

}  // namespace palette

class Look {
 public:
  // The fonts are sharp at these sizes.
  static constexpr float small = 10, normal = 20, large = 40;
  static constexpr float margin = 24;
  static constexpr coinop::Rect back_button{856, 510, 104, 30};

  struct Hint {
    std::string_view key;  // on the keyboard or mouse; it is left out if empty
    std::string_view pad;
    std::string_view meaning;
  };

  Look(coinop::Assets& assets, const coinop::Input& input);

  // For the kit's menus.
  static coinop::Theme load_theme(coinop::Assets& assets);
  const coinop::Theme& theme() const { return theme_; }
  coinop::TextStyle mono(coinop::Color color, coinop::Vec2 origin = {}, float size = normal) const;
  coinop::TextStyle type(coinop::Color color, coinop::Vec2 origin = {}, float size = normal) const;

  static void panel(const coinop::Canvas& canvas, const coinop::Rect& area, coinop::Color color);
  // The bars along the top and the foot of the screen.
  void header(const coinop::Canvas& canvas, std::string_view title, int skill_points) const;
  void footer(const coinop::Canvas& canvas, std::initializer_list<Hint> all) const;
  // The footer without its bar.
  void hints(const coinop::Canvas& canvas, std::initializer_list<Hint> all) const;
  // In the footer, for the mouse as well as the keys.
  void back(const coinop::Canvas& canvas) const;
  // A label at the left of `row`, and its value at the right.
  void entry(const coinop::Canvas& canvas, const coinop::Rect& row, std::string_view label, std::string_view value,
             coinop::Color color) const;

  // STARPATH as a constellation, `height` high, of which `drawn`, from 0 to 1, has been traced.
  void logo(const coinop::Canvas& canvas, coinop::Vec2 center, float height, float drawn = 1) const;
  void key(const coinop::Canvas& canvas, coinop::Vec2 center, float radius, coinop::Color color) const;
  // A soft spot of light.
  void glow(const coinop::Canvas& canvas, coinop::Vec2 center, float radius, coinop::Color color) const;
  // At the canvas's origin and facing right, with its engines lit.
  static void ship(const coinop::Canvas& canvas, const Ship& ship, float radius, coinop::Color color, float time);

 private:
  // Returns how wide it is.
  float hint(const coinop::Canvas& canvas, float x, const Hint& hint) const;

  const coinop::Input* input_;
  coinop::Font mono_;
  coinop::Theme theme_;
  coinop::Image glow_;
  Strokes key_;
  std::vector<Strokes> logo_;
};

}  // namespace starpath
