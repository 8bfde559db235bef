#include "pack/pack.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/file_tree.hpp"
#include "files/program_data.hpp"
#include "files/temporary_folder.hpp"
#include "love/filesystem/filesystem.hpp"
#include "os/paths.hpp"
#include "pack/archive.hpp"
#include "pack/cpp_project.hpp"
#include "pack/icon.hpp"
#include "pack/listing.hpp"
#include "pack/love_conf.hpp"
#include "pack/native_libraries.hpp"
#include "pack/output.hpp"
#include "pack/path_text.hpp"
#include "pack/players.hpp"
#include "pack/runnable.hpp"
#include "pack/serve.hpp"
#include "pack/site.hpp"
#include "pack/windows_names.hpp"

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
  fs::path path = os::lexically_normal(os::absolute_path(game));
  if (!path.has_filename()) path = path.parent_path();
  const bool keeps_extension = fs::is_directory(path) || (is_program(game) && path.extension() != ".exe");
  return text_of(keeps_extension ? path.filename() : path.stem());
}

void require_windows_paths(std::span<const std::string> paths) {
  if (const std::string problem = windows_paths_problem(paths); !problem.empty()) throw InputError(problem);
}

std::vector<std::string> names_in(const Contents& contents) {
  std::vector<std::string> names;
  names.reserve(contents.files.size());
  for (const Contents::File& file : contents.files) names.push_back(file.name);
  return names;
}

// Every pack is put together on this machine's disk, and a Windows one ends up on the player's.
bool meets_windows(const Runnable& game) { return game.target.is_windows() || Target::host().is_windows(); }

// Elsewhere the game sets them as it starts.
bool holds_title_and_icon(const Runnable& game) { return game.target.is_windows() || game.target.is_web(); }

void check_game_name(const Runnable& game) {
  if (game.target.is_web() && !is_utf8(game.name))
    throw InputError(fmt::format("{} cannot name a page, because it is not UTF-8; rename the game", quote(game.name)));
  if (const std::string problem = windows_name_problem(game.name); meets_windows(game) && !problem.empty())
    throw InputError(fmt::format("{} cannot name a program: {}; rename the game", quote(game.name), problem));
}

Runnable new_runnable(const std::string& name, const Request& request) {
  Runnable game{.target = request.target.value_or(Target::host()), .name = name};
  if (meets_windows(game)) require_windows_paths(std::array{text_of(fs::path(resolved_path(request.out)).filename())});
  if (request.icon.empty()) return game;
  game.icon = decode_icon(read_file(request.icon, Folder::max_file_bytes), request.icon);
  if (!holds_title_and_icon(game)) {
    warn(
        "--icon has no effect on Linux, where a program holds no icon; the window shows t.window.icon, or the icon.png "
        "of a C++ game's assets");
  }
  return game;
}

// `location` is the name by which the game finds its assets, and `found` is the folder or the zip.
void add_assets(Runnable& game, const std::string& location, const std::string& found, const std::string& program,
                const Request& request) {
  Contents assets = read_contents(found, ContentKind::assets, request.patterns, program);
  const std::string name = fs::is_directory(found) ? location : location + ".zip";
  if (const Contents::File* icon = assets.find("icon.png"); icon != nullptr && !game.icon && holds_title_and_icon(game))
    game.icon = decode_icon(icon->bytes, joined_path(found, icon->name));
  game.has_tracker_module = game.has_tracker_module || has_tracker_module(assets);
  game.has_opus = game.has_opus || (game.target.is_web() && has_opus(assets));
  game.needs_shaping = game.needs_shaping || (game.target.is_web() && has_font_that_needs_shaping(assets));
  if (fs::is_directory(found)) {
    for (Contents::File& file : assets.files)
      game.data.files.push_back({joined_path(name, file.name), std::move(file.bytes)});
  } else {
    game.data.files.push_back(
        {name, assets.left_out.empty() ? read_file(found, ZipReader::max_bytes) : archive_of(assets)});
  }
  for (const std::string& path : assets.left_out) game.data.left_out.push_back(joined_path(name, path));
  for (const std::string& path : assets.kept_as_used) game.data.kept_as_used.push_back(joined_path(name, path));
  game.data.matched.insert(game.data.matched.end(), assets.matched.begin(), assets.matched.end());
  if (meets_windows(game)) require_windows_paths(names_in(game.data));
}

[[noreturn]] void refuse_missing_assets(const std::string& location, const std::string& program) {
  throw InputError(fmt::format("{}: there is no such folder or zip beside {}", location, program));
}

// The whole coinop command plays a packed game too, and has the developer's tools.
void add_player(Runnable& game, std::string_view player, const Request& request) {
  const Players players(game.target);
  game.program = players.program(request.has_devtools ? "coinop" : player);
  game.licences = players.licences();
}

Runnable built_in_game(std::span<const Program* const> programs, const Request& request) {
  const Config& config = programs.front()->config();
  Runnable game = new_runnable(config.name, request);
  game.title = config.title;
  game.manifest.game = config.name;
  const std::string coinop = os::program_file();
  for (const Program* program : programs) {
    const std::string& location = program->config().assets;
    const auto found = find_assets(coinop, location);
    if (!found) refuse_missing_assets(location, coinop);
    add_assets(game, location, *found, coinop, request);
  }
  add_player(game, (game.target.is_web() ? config.name : "arcade") + "-player", request);
  return game;
}

// Which of the doubtful assets are packed depends on the program, but the others can be checked before it is built.
void check_names_of_assets(const std::string& location, const std::string& folder, const Request& request) {
  std::vector<std::string> paths{location};
  for (const Listing::Entry& entry : list_files(folder, ContentKind::assets, request.patterns).entries) {
    if (entry.inclusion <= Inclusion::ordinary) paths.push_back(joined_path(location, entry.path));
  }
  require_windows_paths(paths);
}

Runnable cpp_game(const Request& request) {
  if (request.assets.starts_with('/'))
    throw InputError(request.assets + ": --assets takes a path from the program's folder, as Config::assets does");
  const std::string location = request.assets.empty() ? Config{}.assets : normal_path(request.assets);
  const CppProject project(request.game);
  Runnable game = new_runnable(name_of(request.game), request);
  if (is_program(request.game) || project.mentions(game.name)) check_game_name(game);
  if (const auto folder = project.predict_assets(location);
      folder && game.target.is_windows() && fs::is_directory(*folder))
    check_names_of_assets(location, *folder, request);

  const Players players(game.target);
  game.licences = players.licences();
  const CMakeProgram program = project.configure(players, game.name, request.has_devtools);
  // A project's folder need not have the name of its program.
  if (!is_program(request.game)) game.name = program.name;
  check_game_name(game);
  project.build(program, game.target);
  game.program = text_of(program.file);
  if (const auto found = project.find_assets(location, program)) {
    add_assets(game, location, *found, game.program, request);
  } else if (request.assets.empty()) {
    warn(request.game + " has no assets beside its program; if it needs some, use --assets");
  } else {
    refuse_missing_assets(location, game.program);
  }
  if (game.target.is_web()) {
    project.link_part(program, game.target, "COINOP_TRACKERS", game.has_tracker_module);
    project.link_part(program, game.target, "COINOP_OPUS", game.has_opus);
    project.link_part(program, game.target, "COINOP_SHAPING", game.needs_shaping);
  }
  return game;
}

void apply_love_conf(Runnable& game, const Contents& contents) {
  const LoveConf conf = read_love_conf(contents);
  if (!conf.error.empty())
    warn("conf.lua cannot be run outside the game, so the program may lack its title and icon: " + conf.error);
  if (const std::string problem = windows_paths_problem(std::array{conf.identity});
      game.target.is_windows() && !problem.empty())
    throw InputError("conf.lua: t.identity names the folder for saves, and cannot be " + problem);
  if (is_utf8(conf.title) && conf.title != "Untitled") game.title = conf.title;
  if (is_utf8(conf.identity)) game.save_name = conf.identity;
  if (game.icon || conf.icon.empty()) return;
  if (const Contents::File* icon = contents.find(conf.icon)) {
    game.icon = decode_icon(icon->bytes, icon->name);
  } else {
    warn(fmt::format("conf.lua: t.window.icon is {}, which is not among the packed files", quote(conf.icon)));
  }
}

Runnable love_game(const Request& request) {
  Runnable game = new_runnable(name_of(request.game), request);
  game.manifest = {game.name + ".love", request.love_version, request.keeps_recording};
  Contents contents = read_contents(request.game, ContentKind::love_game, request.patterns);
  if (contents.find("main.lua") == nullptr)
    throw InputError(request.game + ": --exclude leaves out main.lua, without which it is not a LÖVE game");
  const bool needs_player = !is_love_name(request.out);
  if (needs_player) {
    check_game_name(game);
    check_native_libraries(contents, game.target);
  } else {
    warn_if_kit_is_needed(contents, game.target);
  }
  if (needs_player && holds_title_and_icon(game)) apply_love_conf(game, contents);
  if (needs_player && game.target.is_windows()) {
    if (const std::string problem = windows_paths_problem(names_in(contents)); !problem.empty())
      warn(problem + ". That does not stop the game, which reads its files from inside its .love");
  }
  const std::string player = game.target.is_web() ? love_player_for_page(contents) : "love-player";
  std::string archive = archive_of(contents);
  game.data = std::move(contents);
  game.data.files.clear();
  game.data.files.push_back({game.manifest.game, std::move(archive)});
  if (needs_player) add_player(game, player, request);
  return game;
}

void refuse_options_of_a_program(const Request& request) {
  if (!request.love_version.empty())
    throw InputError("a .love cannot hold --love-version; set t.version in the game's conf.lua");
  if (!request.icon.empty()) throw InputError("a .love cannot hold --icon; set t.window.icon in the game's conf.lua");
  if (request.keeps_recording)
    throw InputError("a .love has no program to record it, so it cannot go with --keep-recording");
  if (request.target || request.has_devtools) {
    throw InputError(fmt::format("a .love has no program and is the same for every system, so it cannot go with {}",
                                 request.target ? "--target" : "--devtools"));
  }
}

Runnable gather(const Request& request, std::span<const Program* const> programs) {
  const bool is_own_cpp = programs.empty() && is_cpp_game(request.game);
  if (!is_own_cpp && !request.assets.empty()) throw InputError("--assets is for a C++ game of your own");
  if (programs.empty() && !is_own_cpp) {
    if (is_love_name(request.out)) refuse_options_of_a_program(request);
    return love_game(request);
  }
  if (is_love_name(request.out))
    throw InputError(
        fmt::format("{} is a C++ game, so it packs into a folder or a .zip, and not a .love", request.game));
  if (!request.love_version.empty())
    throw InputError(fmt::format("--love-version is for LÖVE games, and {} is not one", request.game));
  return is_own_cpp ? cpp_game(request) : built_in_game(programs, request);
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

// All the games on itch.io share one origin, and so one store of saves.
void warn_of_common_save_name(const Runnable& game) {
  static constexpr std::array common{"game", "src", "source", "love",     "main",
                                     "app",  "jam", "build",  "untitled", "mygame"};
  const std::string& name = game.save_name.empty() ? game.name : game.save_name;
  if (!matches_any(name, common)) return;
  warn(fmt::format("a browser keeps the saves under the name {}, which another game on the same host may have too; {}",
                   quote(name), game.manifest.game.empty() ? "rename the program" : "set t.identity in conf.lua"));
}

void write_pack(const Request& request, const BuiltIn& built_in) {
  if (request.game.empty() || request.out.empty()) throw InputError("the name of the game or of its output is empty");
  require_known_format(request.out);
  const auto programs = built_in_programs(request.game, built_in);
  const std::string source = programs.empty() ? request.game : os::program_file();
  const Target target = request.target.value_or(Target::host());
  if (target.is_web() && request.has_devtools)
    throw InputError("the developer's tools do not run in a browser, so --target web cannot go with --devtools");
  require_replaceable(request.out, source, target);
  require_writable_place(request.out);
  const Runnable game = gather(request, programs);
  // A build may have taken minutes, in which the user may have put something there.
  require_replaceable(request.out, source, target);
  if (target.is_web()) warn_of_common_save_name(game);
  Output output(request.out);
  fs::path result = request.out;
  if (is_love_name(request.out)) {
    write_atomically(output.draft(), game.data.files.front().bytes);
  } else if (target.is_web() && is_zip_name(request.out)) {
    write_site(output.scratch(), game);
    write_atomically(output.draft(), archive_of_folder(output.scratch(), ""));
  } else if (target.is_web()) {
    write_site(output.draft(), game);
    copy_recordings(request.out, output.draft());
    result /= page_name;
  } else if (is_zip_name(request.out)) {
    write_runnable(output.scratch(), game);
    write_atomically(output.draft(), archive_of_folder(output.scratch(), game.program_name()));
  } else {
    write_runnable(output.draft(), game);
    result /= game.program_name();
    if (Target::host().is_windows() && !game.target.is_windows())
      warn("Windows cannot mark a Linux program as executable in a folder; pack to a .zip, which can");
  }
  output.commit();
  print_selection(game.data, request.patterns);
  fmt::print("Packed {}\n", text_of(result));
}

}  // namespace

void pack_game(Request request, const BuiltIn& built_in) {
  if (!request.serves) return write_pack(request, built_in);
  if (is_love_name(request.out) || (request.target && !request.target->is_web()))
    throw InputError("--serve shows a site, so it needs --target web, and a folder or a .zip as the output");
  request.target = {Target::System::web};
  std::optional<TemporaryFolder> folder;
  if (request.out.empty()) request.out = folder.emplace().path("site");
  write_pack(request, built_in);
  serve_site(request.out);
}

}  // namespace coinop::pack
