// From keys and pads to what a ship is told to do, and from a bot's wishes back to keys.
#pragma once

#include <coinop/game.hpp>

namespace asteroids {

struct Controls {
  float turn = 0;  // -1 is left, 1 right
  bool thrust = false;
  bool fire = false;
  bool hyperspace = false;
};

// Gives a game the actions below, and a share of the keyboard for each of two players.
coinop::Config with_controls(coinop::Config config);

// Of one of two players.
Controls controls_of(const coinop::PlayerInput& player);
void hold(coinop::Bot& bot, int player, const Controls& controls);

// Of someone who plays alone, and so may use both shares of the keyboard and any pad at once.
Controls controls_of(const coinop::Input& input);
void hold(coinop::Bot& bot, const coinop::Input& input, const Controls& controls);

}  // namespace asteroids
