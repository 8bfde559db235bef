#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "coinop/event.hpp"
#include "coinop/random.hpp"

namespace coinop {

// Plays any game at random, but as a person would: in spells of confirming, steering, pointing and typing.
class Monkey {
 public:
  explicit Monkey(std::uint64_t seed);

  // The game is known to use this.
  void prefer(Button button);
  // Favours each key whose name stands in quotes there.
  void prefer_keys_named_in(std::string_view code);
  // The game has just quit. The key that did that is not pressed again, unless menus need it.
  void avoid_last_key();

  // Adds the events of one update.
  void play(Size screen, std::vector<Event>& events);

 private:
  enum class Spell : std::uint8_t { confirming, steering, pointing, typing };
  struct Liking {
    Button button;
    int weight = 0;
  };
  struct Hold {
    Button button;
    int updates_left = 0;
  };

  Liking& liking_of(Button button);
  Button choose();
  void begin_spell();
  void confirm(Vec2 screen);
  void steer(Vec2 screen);
  void point(Vec2 screen);
  void type();
  void toggle_pause();
  void move_pointer();
  void hold(Button button, int updates);
  void let_go();

  Random random_;
  std::vector<Liking> likings_;
  std::vector<Hold> holds_;
  std::vector<Event> events_;
  Spell spell_ = Spell::confirming;
  int spell_left_;
  Button last_pressed_;
  Button pause_key_;
  int pause_left_ = 0;
  Vec2 pointer_;
  Vec2 goal_;
};

}  // namespace coinop
