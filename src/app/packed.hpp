// Plays the game of a packed folder. The folder's program is a renamed copy of one of the players, or of the whole
// coinop command, so it has to ask the manifest beside it which game it is.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/options.hpp"
#include "coinop/game.hpp"

namespace coinop {

struct BuiltIn {
  const Program& menu;
  std::span<const Program> games;

  // Returns the game of this name, or nothing. The menu's name returns the menu followed by every game.
  std::vector<const Program*> named(const std::string& name) const;
};

// What a program is able to play, and with what. Each is null if the program was linked without it.
struct Player {
  const BuiltIn* built_in = nullptr;
  GameOpener open_love = nullptr;
  const Tools* tools = nullptr;
};

// Whether this program lies in a packed folder.
bool is_packed();
// This is the body of `main`, and returns the exit status. Outside a packed folder, it says what is missing.
int play_packed(int argc, char** argv, const Player& player);

}  // namespace coinop
