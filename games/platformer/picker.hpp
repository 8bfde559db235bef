// The grid of levels, a world to a row, with the player's records.
#pragma once

#include <coinop/menu.hpp>

#include <span>

#include "platformer/art.hpp"
#include "platformer/level.hpp"
#include "platformer/progress.hpp"

namespace platformer {

class Picker {
 public:
  // All that it is given must outlast it.
  Picker(const coinop::Theme& theme, const Art& art, const Progress& progress, std::span<const MedalTimes> medals,
         int level)
      : theme_(&theme), art_(&art), progress_(&progress), medals_(medals), level_(level) {}

  // True once the player has chosen.
  bool update(coinop::Tick& tick);
  // `selected` is the level that level() names.
  void draw(const coinop::Canvas& canvas, const coinop::Input& input, const Level& selected) const;
  int level() const { return level_; }

 private:
  void draw_card(const coinop::Canvas& canvas, int level) const;
  void draw_details(const coinop::Canvas& canvas, const Level& selected) const;
  void write(const coinop::Canvas& canvas, std::string_view text, Vec2 place, float size, coinop::Color color,
             Vec2 origin = coinop::Align::center) const;

  const coinop::Theme* theme_;
  const Art* art_;
  const Progress* progress_;
  std::span<const MedalTimes> medals_;
  int level_;
};

}  // namespace platformer
