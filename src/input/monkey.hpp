// A monkey tester: seeded random input that can play any game. Uniformly random keys seldom get past a title screen, so
// it imitates a person. It spends a few seconds at a time in one mode (confirming menus, steering, using the mouse or
// typing), and picks keys by weight, preferring those that the game is known to use.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "coinop/event.hpp"
#include "coinop/random.hpp"

namespace coinop {

class Monkey {
 public:
  explicit Monkey(std::uint64_t seed);

  // Raises the weight of a button that the game is known to use.
  void prefer(Button button);
  // Prefers each key whose name appears as a string literal in this source code.
  void prefer_keys_named_in(std::string_view code);
  // Call this when the game has quit. The last key pressed is never pressed again, unless menus need it.
  void avoid_last_key();

  // Appends the events of one update.
  void play(Size screen, std::vector<Event>& events);

 private:
  enum class Mode : std::uint8_t { confirming, steering, pointing, typing };
  struct WeightedButton {
    Button button;
    int weight = 0;
  };
  struct Hold {
    Button button;
    int updates_left = 0;
  };

  WeightedButton& entry_for(Button button);
  Button choose_button();
  void choose_mode();
  void confirm(Vec2 screen);
  void steer(Vec2 screen);
  void point(Vec2 screen);
  void type();
  void toggle_pause();
  void move_pointer();
  void hold(Button button, int updates);
  void release_expired();

  Random random_;
  std::vector<WeightedButton> weights_;
  std::vector<Hold> holds_;
  std::vector<Event> events_;
  Mode mode_ = Mode::confirming;
  int mode_updates_left_;
  Button last_pressed_;
  Button pause_key_;
  int pause_left_ = 0;
  Vec2 pointer_;
  Vec2 pointer_target_;
};

}  // namespace coinop
