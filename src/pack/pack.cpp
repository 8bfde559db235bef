#include "pack/pack.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "coinop/error.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/file_tree.hpp"
#include "files/program_data.hpp"
#include "pack/archive.hpp"
#include "pack/libraries.hpp"
#include "pack/output.hpp"
#include "pack/runnable.hpp"

namespace coinop::pack {
namespace {

namespace fs = std::filesystem;

void require_game(const std::string& game, const BuiltIn& built_in) {
  if (std::error_code missing; fs::exists(game, missing)) return;
  std::vector<std::string_view> names{built_in.menu.config().name};
  for (const Program& program : built_in.games) names.emplace_back(program.config().name);
  throw InputError(fmt::format("{}: no such folder, file or built-in game{}", game, suggestion(game, names)));
}

// As the user knows it, which a link's target may not be.
std::string name_of(const std::string& game) {
  fs::path path = fs::absolute(game).lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  return fs::is_directory(path) || is_program(path) ? path.filename() : path.stem();
}

// A project that `coinop new --cpp` made stands for its program. Empty if this is no C++ game.
std::string program_of(const std::string& game) {
  if (is_program(game)) return game;
  const fs::path folder = game;
  if (!fs::exists(folder / "CMakeLists.txt") || fs::exists(folder / "main.lua")) return {};
  std::string program = folder / "build" / name_of(game);
  if (!is_program(program))
    throw InputError(fmt::format("{}: there is no such program; build the game first, or name its program", program));
  std::error_code no_sources;
  for (const fs::directory_entry& source : fs::recursive_directory_iterator(folder / "src", no_sources)) {
    if (!source.is_regular_file() || source.last_write_time() <= fs::last_write_time(program)) continue;
    warn(fmt::format("{} is newer than {}; build again to pack that change", source.path().string(), program));
    break;
  }
  return program;
}

// Gives whether it found them.
bool add_assets(Runnable& game, const std::string& location) {
  const auto place = find_assets(game.program, location);
  if (!place) return false;
  if (!fs::is_directory(*place)) {
    game.data.files.push_back({location + ".zip", read_file(*place, FileTree::max_zip_bytes)});
    return true;
  }
  Contents assets = read_contents(*place, Tree::assets);
  for (Contents::File& file : assets.files)
    game.data.files.push_back({joined_path(location, file.name), std::move(file.bytes)});
  for (const std::string& name : assets.left_out) game.data.left_out.push_back(joined_path(location, name));
  return true;
}

void require_assets(Runnable& game, const std::string& location) {
  if (!add_assets(game, location))
    throw InputError(fmt::format("{}: there is no such folder or zip beside {}", location, game.program));
}

Runnable built_in_game(std::span<const Program* const> programs) {
  const std::string& name = programs.front()->config().name;
  Runnable game{.name = name, .program = program_file(), .manifest = {.game = name}};
  for (const Program* program : programs) require_assets(game, program->config().assets);
  return game;
}

Runnable own_game(const std::string& program, const std::string& assets) {
  Runnable game{.name = name_of(program), .program = fs::canonical(program)};
  if (assets.empty()) {
    if (!add_assets(game, Config{}.assets)) warn(program + " has no assets beside it; if it needs some, use --assets");
  } else if (assets.starts_with('/')) {
    throw InputError(assets + ": --assets takes a path from the program's folder, as Config::assets does");
  } else {
    require_assets(game, path_of_steps(steps_of(assets)));
  }
  return game;
}

Runnable love_game(const Request& request) {
  const std::string name = name_of(request.game);
  Contents contents = read_contents(request.game, Tree::love_game);
  Runnable game{.name = name, .program = program_file(), .manifest = {name + ".love", request.love_version}};
  game.data.files.push_back({game.manifest.game, archive_of(contents)});
  game.data.left_out = std::move(contents.left_out);
  return game;
}

Runnable gather(const Request& request, const BuiltIn& built_in) {
  const auto programs = built_in.named(request.game);
  if (programs.empty()) require_game(request.game, built_in);
  const std::string program = programs.empty() ? program_of(request.game) : "";
  if (program.empty() && !request.assets.empty()) throw InputError("--assets is for a C++ game of your own");
  if (programs.empty() && program.empty()) {
    if (is_love_name(request.out) && !request.love_version.empty())
      throw InputError("a .love cannot hold --love-version; set t.version in the game's conf.lua");
    return love_game(request);
  }
  if (is_love_name(request.out))
    throw InputError(fmt::format("{} is a C++ game, so it packs into a folder and not a .love", request.game));
  if (!request.love_version.empty())
    throw InputError(fmt::format("--love-version is for LÖVE games, and {} is not one", request.game));
  return programs.empty() ? own_game(program, request.assets) : built_in_game(programs);
}

void tell_left_out(std::span<const std::string> names) {
  if (names.empty()) return;
  const std::span shown = names.first(std::min<std::size_t>(names.size(), 20));
  const std::size_t others = names.size() - shown.size();
  fmt::print("Left out: {}{}\n", fmt::join(shown, ", "), others == 0 ? "" : fmt::format(" and {} more", others));
}

}  // namespace

void pack_game(const Request& request, const BuiltIn& built_in) {
  if (request.game.empty() || request.out.empty()) throw InputError("the name of the game or of its output is empty");
  require_replaceable(request.out);
  const Runnable game = gather(request, built_in);
  Output output(request.out);
  fs::path result = request.out;
  if (is_love_name(request.out)) {
    write_atomically(output.draft(), game.data.files.front().bytes);
  } else {
    result /= write_runnable(output.draft(), game);
  }
  output.commit();
  tell_left_out(game.data.left_out);
  fmt::print("Packed {}\n", result.string());
}

}  // namespace coinop::pack
