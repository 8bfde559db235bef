#include <fmt/format.h>

#include "app/command.hpp"
#include "coinop/text.hpp"
#include "files/program_data.hpp"
#include "love/program/program.hpp"
#include "pack/manifest.hpp"
#include "pack/pack.hpp"

namespace coinop::pack {
namespace {

Program open_packed(const std::string& path, const RunOptions& options) {
  RunOptions own = options;
  if (own.love_version.empty()) own.love_version = read_manifest(program_folder()).love_version;
  return love::program(path, own);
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

std::optional<int> play_packed(int argc, char** argv, const BuiltIn& built_in) try {
  const std::string folder = program_folder();
  if (!has_manifest(folder)) return std::nullopt;
  const std::string game = read_manifest(folder).game;
  if (const auto programs = built_in.named(game); !programs.empty()) return run(argc, argv, *programs.front());
  return run_command(argc, argv, love::program(folder + "/" + game, {}), {.open = open_packed});
} catch (const std::exception& error) {
  fmt::print(stderr, "error: {}\n", error.what());
  return 2;
}

}  // namespace coinop::pack
