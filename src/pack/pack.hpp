// `coinop pack`, and the start of a program that it has packed.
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

  // The game of this name, or the menu and then all that it offers, or nothing.
  std::vector<const Program*> named(const std::string& name) const;
};

struct Request {
  std::string game;
  std::string out;
  std::string love_version;  // one of love_versions, or empty
  std::string assets;        // a C++ game's Config::assets, or empty
  std::vector<Pattern> patterns;
};

// Says on standard output what it made, and what it left out.
void pack_game(const Request& request, const BuiltIn& built_in);

// If this program is in a packed folder, plays that folder's game and gives the exit status.
std::optional<int> play_packed(int argc, char** argv, const BuiltIn& built_in);

}  // namespace coinop::pack
