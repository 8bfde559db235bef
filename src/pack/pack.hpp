// `coinop pack`, which turns a game into a .love, a folder that runs without Coinop installed, or a zip of that folder.
// A packed LÖVE or built-in game is a copy of the coinop program, which finds its game through a manifest beside it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "coinop/game.hpp"
#include "pack/patterns.hpp"

namespace coinop::pack {

struct BuiltIn {
  const Program& menu;
  std::span<const Program> games;

  // Returns the game of this name, or nothing. The menu's name returns the menu followed by every game.
  std::vector<const Program*> named(const std::string& name) const;
};

struct Request {
  std::string game;
  std::string out;
  std::string love_version;  // one of love_versions, or empty
  std::string assets;        // a C++ game's Config::assets, or empty
  std::vector<Pattern> patterns;
};

// Prints what was packed and what was left out.
void pack_game(const Request& request, const BuiltIn& built_in);

// If this program is in a packed folder, plays that folder's game and returns the exit status.
std::optional<int> play_packed(int argc, char** argv, const BuiltIn& built_in);

}  // namespace coinop::pack
