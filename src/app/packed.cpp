#include "app/packed.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "app/command.hpp"
#include "app/error_box.hpp"
#include "app/manifest.hpp"
#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/print.hpp"
#include "core/strings.hpp"
#include "files/program_data.hpp"
#include "os/console.hpp"

namespace coinop {
namespace {

InputError missing_from_pack(const std::string& folder, std::string_view name) {
  return InputError{fmt::format(
      "the game's file {} is missing from {}; unpack the whole game, and keep the program together with its files",
      name, folder)};
}

int play_manifest(int argc, char** argv, const Player& player) {
  const std::string folder = program_folder();
  if (!has_manifest(folder)) throw missing_from_pack(folder, manifest_name);
  const Manifest manifest = read_manifest(folder);
  if (player.built_in != nullptr) {
    const auto programs = player.built_in->named(manifest.game);
    if (!programs.empty()) return run_command(argc, argv, *programs.front(), {.tools = player.tools});
  }
  if (player.open_love == nullptr || !manifest.game.ends_with(".love")) {
    throw InputError(fmt::format("{}/{}: its game is {}, which this program cannot play; pack the game again", folder,
                                 manifest_name, quote(manifest.game)));
  }
  const std::string path = folder + "/" + manifest.game;
  if (std::error_code unreadable; !std::filesystem::exists(path, unreadable))
    throw missing_from_pack(folder, manifest.game);
  const auto open = [&](const std::string& game, RunOptions options) {
    if (options.love_version.empty()) options.love_version = manifest.love_version;
    return player.open_love(game, options);
  };
  return run_command(argc, argv, open(path, {}),
                     {.open = open, .tools = player.tools, .records_love_game = manifest.keeps_recording});
}

}  // namespace

std::vector<const Program*> BuiltIn::named(const std::string& name) const {
  const bool is_menu = lowercase(name) == menu.config().name;
  std::vector<const Program*> programs;
  if (is_menu) programs.push_back(&menu);
  for (const Program& game : games) {
    if (is_menu || lowercase(name) == game.config().name) programs.push_back(&game);
  }
  return programs;
}

bool is_packed() { return has_manifest(program_folder()); }

int play_packed(int argc, char** argv, const Player& player) try {
  if (show_message_of_crash()) return 0;
  os::open_console();
  return play_manifest(argc, argv, player);
} catch (const std::exception& error) {
  print_to(stderr, "error: {}\n", error.what());
  if (!asks_for_headless(argc, argv)) show_error_box(program_name(), {error.what(), ""});
  return 2;
}

}  // namespace coinop
