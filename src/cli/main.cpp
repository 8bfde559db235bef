// The coinop command.
#include <array>
#include <vector>

#include "app/command.hpp"
#include "app/packed.hpp"
#include "arcade/arcade.hpp"
#include "catalogue.hpp"
#include "cli/subcommands.hpp"
#include "devtools/devtools.hpp"
#include "love/overlay/inspected_program.hpp"

int main(int argc, char** argv) {
  const std::vector games = arcade::catalogue();
  const coinop::Program menu = arcade::program(games);
  const coinop::Tools* tools = &coinop::devtools();
  if (coinop::is_packed()) {
    const coinop::BuiltIn built_in{menu, games};
    return coinop::play_packed(argc, argv, {&built_in, coinop::love::inspected_program, tools});
  }
  const std::array subcommands{coinop::cli::test_command, coinop::cli::new_command, coinop::cli::pack_command,
                               coinop::cli::test_job_command};
  return coinop::run_command(
      argc, argv, menu,
      {.games = games, .open = coinop::love::inspected_program, .subcommands = subcommands, .tools = tools});
}
