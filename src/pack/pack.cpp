#include "pack/pack.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/file_tree.hpp"
#include "files/program_data.hpp"
#include "love/filesystem/filesystem.hpp"
#include "os/paths.hpp"
#include "pack/archive.hpp"
#include "pack/libraries.hpp"
#include "pack/output.hpp"
#include "pack/runnable.hpp"

namespace coinop::pack {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view built_in_prefix = "builtin:";

std::string suggested_game(const std::string& game, const BuiltIn& built_in) {
  std::vector<std::string_view> names{built_in.menu.config().name};
  for (const Program& program : built_in.games) names.emplace_back(program.config().name);
  return suggestion(game, names);
}

// An earlier pack's output has neither a main.lua nor a CMakeLists.txt, so it does not count.
bool is_users_game(const std::string& path) {
  std::error_code missing;
  if (!fs::is_directory(path, missing)) return is_program(path) && !has_manifest(".");
  return fs::exists(fs::path(path) / "CMakeLists.txt", missing) || love::game_root(*FileTree::open(path));
}

// Returns nothing if `game` names a file or a folder.
std::vector<const Program*> built_in_programs(const std::string& game, const BuiltIn& built_in) {
  const bool has_prefix = game.starts_with(built_in_prefix);
  const std::string name = game.substr(has_prefix ? built_in_prefix.size() : 0);
  auto programs = built_in.named(name);
  if (programs.empty() && has_prefix)
    throw InputError(fmt::format("{}: no such built-in game{}", game, suggested_game(name, built_in)));
  if (std::error_code missing; programs.empty() && !fs::exists(game, missing))
    throw InputError(fmt::format("{}: no such folder, file or built-in game{}", game, suggested_game(name, built_in)));
  if (!programs.empty() && !has_prefix && is_users_game(game)) {
    throw InputError(
        fmt::format("{} is both a built-in game and a game here; write ./{} for yours, or {}{} for the built-in game",
                    quote(game), game, built_in_prefix, lowercase(game)));
  }
  return programs;
}

// Links are not resolved, because the user knows the game by the link's name.
std::string name_of(const std::string& game) {
  fs::path path = fs::absolute(game).lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  return fs::is_directory(path) || is_program(path) ? path.filename() : path.stem();
}

// A project that `coinop new --cpp` made stands for its program. Returns "" if `game` is not a C++ game.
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

// Returns whether the assets were found.
bool add_assets(Runnable& game, const std::string& location, const Request& request) {
  const auto found = find_assets(game.program, location);
  if (!found) return false;
  Contents assets = read_contents(*found, ContentKind::assets, request.patterns, game.program);
  const std::string name = fs::is_directory(*found) ? location : location + ".zip";
  if (fs::is_directory(*found)) {
    for (Contents::File& file : assets.files)
      game.data.files.push_back({joined_path(name, file.name), std::move(file.bytes)});
  } else {
    game.data.files.push_back(
        {name, assets.left_out.empty() ? read_file(*found, ZipReader::max_bytes) : archive_of(assets)});
  }
  for (const std::string& path : assets.left_out) game.data.left_out.push_back(joined_path(name, path));
  for (const std::string& path : assets.kept_as_used) game.data.kept_as_used.push_back(joined_path(name, path));
  game.data.matched.insert(game.data.matched.end(), assets.matched.begin(), assets.matched.end());
  return true;
}

void require_assets(Runnable& game, const std::string& location, const Request& request) {
  if (!add_assets(game, location, request))
    throw InputError(fmt::format("{}: there is no such folder or zip beside {}", location, game.program));
}

Runnable built_in_game(std::span<const Program* const> programs, const Request& request) {
  const std::string& name = programs.front()->config().name;
  Runnable game{.name = name, .program = os::program_file(), .manifest = {.game = name}};
  for (const Program* program : programs) require_assets(game, program->config().assets, request);
  return game;
}

Runnable own_game(const std::string& program, const Request& request) {
  Runnable game{.name = name_of(program), .program = fs::canonical(program)};
  if (request.assets.empty()) {
    if (!add_assets(game, Config{}.assets, request))
      warn(program + " has no assets beside it; if it needs some, use --assets");
  } else if (request.assets.starts_with('/')) {
    throw InputError(request.assets + ": --assets takes a path from the program's folder, as Config::assets does");
  } else {
    require_assets(game, normal_path(request.assets), request);
  }
  return game;
}

Runnable love_game(const Request& request) {
  const std::string name = name_of(request.game);
  Contents contents = read_contents(request.game, ContentKind::love_game, request.patterns);
  if (std::ranges::none_of(contents.files, [](const auto& file) { return lowercase(file.name) == "main.lua"; }))
    throw InputError(request.game + ": --exclude leaves out main.lua, without which it is not a LÖVE game");
  Runnable game{.name = name, .program = os::program_file(), .manifest = {name + ".love", request.love_version}};
  std::string archive = archive_of(contents);
  game.data = std::move(contents);
  game.data.files.clear();
  game.data.files.push_back({game.manifest.game, std::move(archive)});
  return game;
}

Runnable gather(const Request& request, std::span<const Program* const> programs) {
  const std::string program = programs.empty() ? program_of(request.game) : "";
  if (program.empty() && !request.assets.empty()) throw InputError("--assets is for a C++ game of your own");
  if (programs.empty() && program.empty()) {
    if (is_love_name(request.out) && !request.love_version.empty())
      throw InputError("a .love cannot hold --love-version; set t.version in the game's conf.lua");
    return love_game(request);
  }
  if (is_love_name(request.out))
    throw InputError(
        fmt::format("{} is a C++ game, so it packs into a folder or a .zip, and not a .love", request.game));
  if (!request.love_version.empty())
    throw InputError(fmt::format("--love-version is for LÖVE games, and {} is not one", request.game));
  return programs.empty() ? own_game(program, request) : built_in_game(programs, request);
}

void print_selection(const Contents& contents, std::span<const Pattern> patterns) {
  for (const Pattern& pattern : patterns) {
    if (std::ranges::count(contents.matched, pattern.text) == 0)
      warn(fmt::format("--{} {} matches nothing", pattern.includes ? "include" : "exclude", quote(pattern.text)));
  }
  if (!contents.left_out.empty()) fmt::print("Left out: {}\n", fmt::join(contents.left_out, ", "));
  if (!contents.kept_as_used.empty())
    fmt::print("Kept, because the game seems to use them: {}\n", fmt::join(contents.kept_as_used, ", "));
}

}  // namespace

void pack_game(const Request& request, const BuiltIn& built_in) {
  if (request.game.empty() || request.out.empty()) throw InputError("the name of the game or of its output is empty");
  require_known_format(request.out);
  const auto programs = built_in_programs(request.game, built_in);
  require_replaceable(request.out, programs.empty() ? request.game : os::program_file());
  const Runnable game = gather(request, programs);
  Output output(request.out);
  fs::path result = request.out;
  if (is_love_name(request.out)) {
    write_atomically(output.draft(), game.data.files.front().bytes);
  } else if (is_zip_name(request.out)) {
    write_runnable(output.scratch(), game);
    write_atomically(output.draft(), archive_of_folder(output.scratch()));
  } else {
    result /= write_runnable(output.draft(), game);
  }
  output.commit();
  print_selection(game.data, request.patterns);
  fmt::print("Packed {}\n", result.string());
}

}  // namespace coinop::pack
