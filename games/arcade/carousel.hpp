#pragma once

#include <coinop/session.hpp>
#include <coinop/theme.hpp>

#include <vector>

namespace arcade {

// A row of screens, one for each game, with the chosen one in front.
class Carousel {
 public:
  explicit Carousel(const std::vector<coinop::Program>& games);

  std::size_t chosen() const { return chosen_; }
  // -1 or 1. Returns false at the end of the row.
  bool turn(int step);
  // The game whose screen is at this point of the page.
  std::optional<std::size_t> game_at(coinop::Vec2 point) const;
  void update(const coinop::Host& host);
  void draw(const coinop::Canvas& page, const coinop::Theme& theme) const;

 private:
  void play_on();
  coinop::Rect frame_of(std::size_t game, float position) const;
  void draw_screen(const coinop::Canvas& page, const coinop::Theme& theme, std::size_t game) const;

  std::vector<coinop::Session> previews_;
  std::int64_t updates_ = 0;
  std::size_t chosen_ = 0;
  float position_before_ = 0;
  float position_ = 0;  // glides to the chosen game
};

}  // namespace arcade
