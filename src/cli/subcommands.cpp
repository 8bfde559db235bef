#include "cli/subcommands.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "arcade/arcade.hpp"
#include "catalogue.hpp"
#include "cli/new_game.hpp"
#include "coinop/error.hpp"
#include "love/testing/suite.hpp"
#include "pack/pack.hpp"
#include "runtime/love_series.hpp"

namespace coinop::cli {
namespace {

// False after it has answered --help.
bool parse(CLI::App& app, const Subcommand& command, std::span<char*> words) {
  try {
    app.parse(static_cast<int>(words.size()), words.data());
    return true;
  } catch (const CLI::CallForHelp&) {
    fmt::print("Usage: coinop {} {}\n\n{}\n{}", command.name, command.usage, app.get_description(),
               CLI::Formatter().make_groups(&app, CLI::AppFormatMode::Normal));
    return false;
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}; the usage is coinop {} {}", error.what(), command.name, command.usage));
  }
}

int run_test(int argc, char** argv) {
  love::TestOptions options;
  const std::span<char*> words(argv, argc);
  const auto divider = std::ranges::find(words, std::string_view("--"));
  if (divider != words.end()) options.args.assign(divider + 1, words.end());

  CLI::App app(
      "Runs a LÖVE game's tests/*.lua, each test in a fresh game. PATH is the game's folder, or one file of tests.\n"
      "What follows \"--\" goes to the game.");
  app.add_option("PATH", options.path)->required();
  const CLI::Option* junit =
      app.add_option("--junit", options.junit, "Write the results as JUnit XML")->option_text("FILE");
  app.add_flag("--update-golden", options.updates_golden, "Write the golden images that are missing or differ");
  app.add_option("--filter", options.filter, "Run only the tests with this in their name")->option_text("TEXT");
  app.add_flag("--verbose", options.shows_output, "Show what passing tests print too");
  app.add_option("--timeout", options.timeout, "Fail a test that lasts this long; 30 unless given")
      ->option_text("SECONDS");
  app.add_option("--love-version", options.love_version, "Run the game as 0.9, 0.10 or 11")->option_text("V");
  if (!parse(app, test_command, {words.begin(), divider})) return 0;

  if (junit->count() > 0 && (options.junit.empty() || options.junit.starts_with("--")))
    throw InputError("--junit takes the name of a file");
  if (!(options.timeout > 0 && options.timeout <= 1e6))
    throw InputError("--timeout takes seconds, above 0 and up to 1000000");
  if (!options.love_version.empty()) options.love_version = love_series(options.love_version);
  return love::run_tests(options);
}

int run_new(int argc, char** argv) {
  std::string folder;
  bool is_cpp = false;
  bool is_lua = false;
  CLI::App app("Writes a small playable game, with tests and a CI workflow, into the new or empty folder NAME.");
  app.add_option("NAME", folder)->required();
  app.add_flag("--cpp", is_cpp, "In C++, built with CMake");
  app.add_flag("--lua", is_lua, "In Lua, for Coinop and LÖVE alike");
  if (!parse(app, new_command, std::span(argv, argc))) return 0;
  if (is_cpp == is_lua) throw InputError("choose the game's language: either --cpp or --lua");
  fmt::print("{}", new_game(folder, is_cpp ? Language::cpp : Language::lua));
  return 0;
}

int run_pack(int argc, char** argv) {
  pack::Request request;
  CLI::App app(
      "Makes a game ready to hand on, without its tests or version control. GAME is a LÖVE game's folder or .love\n"
      "file, a built-in game's name, or a program built on Coinop.");
  app.add_option("GAME", request.game)->required();
  app.add_option("-o,--output", request.out, "A .love, or else a folder that runs without Coinop")
      ->option_text("OUT")
      ->required();
  app.add_option("--love-version", request.love_version, "The folder runs its game as 0.9, 0.10 or 11")
      ->option_text("V");
  app.add_option("--assets", request.assets, R"(A C++ game's Config::assets, if that is not "assets")")
      ->option_text("DIR");
  if (!parse(app, pack_command, std::span(argv, argc))) return 0;
  if (request.out.starts_with("--")) throw InputError("-o takes the name of a file or folder");
  if (!request.love_version.empty()) request.love_version = love_series(request.love_version);
  const std::vector games = arcade::catalogue();
  pack::pack_game(request, {arcade::program(games), games});
  return 0;
}

}  // namespace

const Subcommand test_command{"test", "PATH [--junit FILE] [--update-golden]", run_test};
const Subcommand new_command{"new", "NAME --cpp | --lua", run_new};
const Subcommand pack_command{"pack", "GAME -o OUT", run_pack};

}  // namespace coinop::cli
