#include "app/game_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "os/paths.hpp"

namespace coinop {
namespace {

constexpr std::string_view built_in_prefix = "builtin:";

bool holds_main_lua(const std::filesystem::path& folder) {
  std::error_code not_a_folder;
  return std::ranges::any_of(std::filesystem::directory_iterator(folder, not_a_folder), [](const auto& entry) {
    return lowercase(entry.path().filename().string()) == "main.lua";
  });
}

const Program* built_in_game(std::string_view name, const Program& default_game, const CommandSpec& spec) {
  for (const Program& game : spec.games) {
    if (game.config().name == lowercase(name)) return &game;
  }
  return name.empty() || lowercase(name) == lowercase(default_game.config().name) ? &default_game : nullptr;
}

// The recording may have been moved together with its game, or without it, so several places are tried.
std::string recorded_game_path(const std::string& file, const Recording& replay) {
  namespace fs = std::filesystem;
  const fs::path folder = folder_of_recording(file);
  const fs::path typed = replay.start.game;
  for (const fs::path& path :
       {replay.game_nearby.empty() ? typed : folder / replay.game_nearby, typed, folder / typed}) {
    std::error_code missing;
    // A zip may have other bytes in front of it, so a hostile recording could also be a game, and name itself.
    if (!holds_main_lua(path) && (!fs::is_regular_file(path, missing) || fs::equivalent(path, file))) continue;
    if (lead_to_same_file(path.string(), replay.start.game)) return replay.start.game;
    return os::with_slashes(fs::proximate(path).string());
  }
  throw MissingGame(fmt::format("{0}: its game, {1}, is not here; name it, as in: coinop path/to/game --replay {0}",
                                file, quote(replay.start.game)));
}

InputError another_game(const RunOptions& options, const Recording& replay) {
  return InputError{fmt::format("{}: it is a recording of another game, {}", options.replay, quote(replay.start.game))};
}

Program recorded_game(const RunOptions& options, const Recording& replay, const Program& default_game,
                      const CommandSpec& spec) {
  if (const Program* built_in = built_in_game(replay.start.game, default_game, spec)) return *built_in;
  if (spec.open == nullptr) throw another_game(options, replay);
  return spec.open(recorded_game_path(options.replay, replay), options);
}

Program named_game(const RunOptions& options, const Program& default_game, const CommandSpec& spec) {
  const bool says_built_in = options.game.starts_with(built_in_prefix);
  const std::string name = options.game.substr(says_built_in ? built_in_prefix.size() : 0);
  const bool may_be_a_path = spec.open != nullptr && !says_built_in;
  if (const Program* built_in = built_in_game(name, default_game, spec)) {
    if (!may_be_a_path || !holds_main_lua(name)) return *built_in;
    throw InputError(fmt::format("{0} is both a built-in game and a folder here; write ./{1} or {2}{1}", quote(name),
                                 name, built_in_prefix));
  }
  if (may_be_a_path && (name.find_first_of("/.") != std::string::npos || std::filesystem::exists(name)))
    return spec.open(name, options);
  std::vector<std::string_view> names;
  for (const Program& game : spec.games) names.emplace_back(game.config().name);
  throw InputError(
      fmt::format("unknown game {}{}; use {}", quote(name), suggestion(lowercase(name), names), either(names)));
}

// With no game named, a run that is opened names its own.
Program game_to_open_run_in(const RunOptions& options, const Program& default_game, const CommandSpec& spec) {
  RunOptions named = options;
  if (options.game.empty() && !spec.games.empty()) {
    constexpr std::size_t most_events = 2'000'000;
    const Recording run = Recording::parse(read_file(options.open, Script::max_bytes), options.open, most_events);
    if (built_in_game(run.start.game, default_game, spec) == nullptr)
      throw InputError(
          fmt::format("{}: it is a run of {}; open it with that game", options.open, quote(run.start.game)));
    named.game = std::string(built_in_prefix) + run.start.game;
  }
  Program game = named_game(named, default_game, spec);
  if (!game.runs) throw InputError(fmt::format("{}: this game cannot open saved runs", options.open));
  return game;
}

}  // namespace

Program choose_game(const RunOptions& options, const Recording* replay, const Program& default_game,
                    const CommandSpec& spec) {
  if (!options.open.empty()) return game_to_open_run_in(options, default_game, spec);
  // A packed LÖVE game is its command's default game. It is opened again here, with the options that were parsed.
  if (spec.games.empty() && spec.open != nullptr) return spec.open(default_game.config().name, options);
  Program game = replay != nullptr && options.game.empty() ? recorded_game(options, *replay, default_game, spec)
                                                           : named_game(options, default_game, spec);
  if (!game.config().source_path.empty()) return game;
  if (replay != nullptr && game.config().name != replay->start.game) throw another_game(options, *replay);
  if (!options.love_version.empty())
    throw InputError(fmt::format("--love-version is for LÖVE games, and {} is not one", game.config().title));
  return game;
}

}  // namespace coinop
