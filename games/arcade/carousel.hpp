#pragma once

#include <coinop/session.hpp>
#include <coinop/theme.hpp>

#include <optional>
#include <string>
#include <vector>

namespace arcade {

// A ring of screens, one for each game, with the chosen one in front and a neighbour on each side.
//
// The ring is unrolled into an endless row of slots, in which the games repeat.
class Carousel {
 public:
  explicit Carousel(const std::vector<coinop::Program>& games);

  std::size_t chosen() const { return game_in(chosen_slot_); }
  // The save that holds the high scores of the mode that a game opens in.
  const std::string& score_table(std::size_t game) const { return previews_.at(game).score_table; }
  // Moves by so many screens to the right. Returns false if there is no other game.
  bool turn(int steps);
  // The steps from the chosen screen to the one at this point of the page.
  std::optional<int> steps_to(coinop::Vec2 point) const;
  void update(const coinop::Host& host);
  void draw(const coinop::Canvas& page, const coinop::Theme& theme) const;

 private:
  struct Preview {
    coinop::Session session;
    std::string score_table;
    float brightness = 0;  // it is switched on once it has had its head start
  };

  std::size_t game_in(int slot) const;
  int reach() const { return previews_.size() > 1 ? 1 : 0; }
  void play_on();
  coinop::Rect frame_of(int slot, float position) const;
  void draw_screen(const coinop::Canvas& page, const coinop::Theme& theme, int slot, float position) const;

  std::vector<Preview> previews_;
  std::int64_t updates_ = 0;
  int chosen_slot_ = 0;
  float position_before_ = 0;
  float position_ = 0;  // glides to the chosen slot
};

}  // namespace arcade
