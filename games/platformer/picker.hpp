// The menu of the levels that the player has reached.
#pragma once

#include <coinop/menu.hpp>

#include "platformer/progress.hpp"

namespace platformer {

// "2-1" for the fourth.
std::string level_code(int number);

class Picker {
 public:
  // The theme must outlast it.
  Picker(coinop::Assets& assets, const coinop::Theme& theme, const Progress& progress);

  // True once the player has chosen.
  bool update(coinop::Tick& tick) { return menu_.update(tick).accepted(menu_.selected()); }
  void draw(const coinop::Canvas& canvas, const coinop::Input& input) const;
  int level() const { return menu_.selected() + 1; }

 private:
  const coinop::Theme* theme_;
  coinop::Menu menu_;
};

}  // namespace platformer
