// A pair of hands for a game's `autoplay`. They press the same buttons as a player's.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "coinop/input.hpp"
#include "coinop/random.hpp"

namespace coinop {

class Bot {
 public:
  Bot(const Input& input, Random random) : input_(&input), random_(random) {}

  // Down for the coming update. Whatever is not held again is let go.
  void hold(Button button);
  void hold(std::string_view action);
  // Down for the coming update, unless it is down already: called in every update, it hammers the button.
  void tap(Button button);
  void tap(std::string_view action);

  // The bot's own numbers: using them leaves the game's alone.
  Random& random() { return random_; }

  // The loop calls this after `autoplay`.
  void emit(std::vector<Event>& events);

 private:
  const Input* input_;
  Random random_;
  std::vector<Button> held_;
  std::vector<Button> wanted_;
};

}  // namespace coinop
