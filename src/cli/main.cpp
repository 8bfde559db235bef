// The coinop command.
#include <vector>

#include "arcade/arcade.hpp"
#include "asteroids/asteroids.hpp"
#include "runtime/command.hpp"

int main(int argc, char** argv) {
  const std::vector games{asteroids::program()};
  return coinop::run_command(argc, argv, arcade::program(games), games);
}
