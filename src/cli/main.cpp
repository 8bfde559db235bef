// The coinop command.
#include <vector>

#include "arcade/arcade.hpp"
#include "catalogue.hpp"
#include "love/program/program.hpp"
#include "runtime/command.hpp"

int main(int argc, char** argv) {
  const std::vector games = arcade::catalogue();
  return coinop::run_command(argc, argv, arcade::program(games), {.games = games, .open = coinop::love::program});
}
