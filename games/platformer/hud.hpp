// What is written over the game.
#pragma once

#include <string>

#include "platformer/art.hpp"
#include "platformer/stage.hpp"

namespace platformer {

struct Tally {
  std::int64_t score = 0;
  int lives = first_lives;
  int coins = 0;  // in all levels
};

struct HudPainter {
  const coinop::Canvas& canvas;
  const Art& art;
  const coinop::Font& font;
  const Stage& stage;
  const MedalTimes* medals;  // or null

  // `lives` is left out for a level that can be tried for ever.
  void counters(std::int64_t score, std::optional<int> lives) const;
  // The time, and the best medal that is still to be had.
  void clock() const;
  void owl_health() const;
  void title(std::string_view code) const;
  // "{jump}", and the like for any action, becomes the button that the player has for it.
  void sign(const coinop::Input& input) const;
  void result(int bonus, std::optional<int> best_before) const;

  void label(std::string_view text, Vec2 place, float size, coinop::Color color, Vec2 origin) const;
};

}  // namespace platformer
