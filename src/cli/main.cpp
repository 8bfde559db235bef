// The coinop command.
#include <array>
#include <vector>

#include "app/command.hpp"
#include "arcade/arcade.hpp"
#include "catalogue.hpp"
#include "cli/subcommands.hpp"
#include "love/program/program.hpp"
#include "pack/pack.hpp"

int main(int argc, char** argv) {
  const std::vector games = arcade::catalogue();
  const coinop::Program menu = arcade::program(games);
  if (const auto status = coinop::pack::play_packed(argc, argv, {menu, games})) return *status;
  const std::array subcommands{coinop::cli::test_command, coinop::cli::new_command, coinop::cli::pack_command,
                               coinop::cli::test_job_command};
  return coinop::run_command(argc, argv, menu,
                             {.games = games, .open = coinop::love::program, .subcommands = subcommands});
}
