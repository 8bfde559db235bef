// The achievements: a wall of badges, and what the chosen one asks for.
#pragma once

#include "starpath/hub/hub.hpp"

namespace starpath {

class GoalsScreen {
 public:
  explicit GoalsScreen(Hub& hub) : hub_(hub) {}

  void update(coinop::Tick& tick);
  void draw(const coinop::Canvas& canvas) const;
  void report(coinop::Data& values) const;
  static void autoplay(coinop::Bot& bot) { bot.tap(coinop::Key::escape); }

 private:
  // Empty for one on another page.
  coinop::Rect cell_of(std::size_t index) const;
  void draw_badge(const coinop::Canvas& canvas, std::size_t index) const;
  void draw_terms(const coinop::Canvas& canvas) const;

  Hub& hub_;
  std::size_t shown_ = 0;
};

}  // namespace starpath
