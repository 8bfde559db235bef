// Parses the command line of a program that runs games. A game's own program has only the run options. The
// `coinop` command also lets the user name a game or a subcommand, and a CommandSpec lists those.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "coinop/game.hpp"
#include "replay/run_options.hpp"

namespace coinop {

class Tools;

// Loads a game from a folder or a file.
using GameOpener = std::function<Program(const std::string& path, const RunOptions& options)>;

// A subcommand is a first word such as `test` in `coinop test PATH`.
struct Subcommand {
  std::string_view name;
  std::string_view usage;  // what follows the name; if it is empty, --help does not list the subcommand
  // argv[0] is the subcommand's name. The function returns the exit status, or throws.
  int (*run)(int argc, char** argv);
};

// What a command can do besides playing its default game.
struct CommandSpec {
  std::span<const Program> games{};  // if there are none, the command accepts no GAME
  GameOpener open = nullptr;
  std::span<const Subcommand> subcommands{};
  const Tools* tools = nullptr;    // the developer's tools, which a shipped game lacks
  bool records_love_game = false;  // a packed LÖVE game keeps a recording of itself, as a shipped C++ game always does
};

// Every program with the developer's tools has the subcommand `shrink`, and this follows its name.
inline constexpr std::string_view shrink_usage = "FILE -o OUT";

// Returns the name of the program, for a usage message.
std::string command_name(const char* argv0);

// Returns nothing if it has answered --help or --version.
std::optional<RunOptions> parse_options(int argc, char** argv, const CommandSpec& spec);

}  // namespace coinop
