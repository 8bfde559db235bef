// arcade-player, the program of a packed built-in game: the five games and their menu, without Lua.
#include <vector>

#include "app/packed.hpp"
#include "arcade/arcade.hpp"
#include "catalogue.hpp"

int main(int argc, char** argv) {
  const std::vector games = arcade::catalogue();
  const coinop::Program menu = arcade::program(games);
  const coinop::BuiltIn built_in{menu, games};
  return coinop::play_packed(argc, argv, {.built_in = &built_in});
}
