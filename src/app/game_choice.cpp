#include "app/game_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/strings.hpp"

namespace coinop {
namespace {

constexpr std::string_view built_in_prefix = "builtin:";

std::filesystem::path real_folder_of(const std::string& file) {
  return std::filesystem::weakly_canonical(std::filesystem::absolute(file)).parent_path();
}

bool holds_main_lua(const std::filesystem::path& folder) {
  std::error_code not_a_folder;
  return std::ranges::any_of(std::filesystem::directory_iterator(folder, not_a_folder), [](const auto& entry) {
    return lowercase(entry.path().filename().string()) == "main.lua";
  });
}

const Program* built_in_game(std::string_view name, const Program& own, const Offer& offer) {
  for (const Program& game : offer.games) {
    if (game.config().name == lowercase(name)) return &game;
  }
  return name.empty() || lowercase(name) == lowercase(own.config().name) ? &own : nullptr;
}

// A recording and its game may have moved together, or the recording alone.
std::string recorded_game_path(const std::string& file, const Recording& replay) {
  namespace fs = std::filesystem;
  const fs::path folder = real_folder_of(file);
  const fs::path typed = replay.start.game;
  for (const fs::path& place :
       {replay.game_nearby.empty() ? typed : folder / replay.game_nearby, typed, folder / typed}) {
    std::error_code missing;
    // A zip may follow other bytes, so a recording could be a game too, and name itself.
    if (!holds_main_lua(place) && (!fs::is_regular_file(place, missing) || fs::equivalent(place, file))) continue;
    return fs::equivalent(place, typed, missing) ? typed : fs::proximate(place);
  }
  throw InputError(fmt::format("{0}: its game, {1}, is not here; name it, as in: coinop path/to/game --replay {0}",
                               file, quote(replay.start.game)));
}

InputError another_game(const RunOptions& options, const Recording& replay) {
  return InputError{fmt::format("{}: it is a recording of another game, {}", options.replay, quote(replay.start.game))};
}

Program recorded_game(const RunOptions& options, const Recording& replay, const Program& own, const Offer& offer) {
  if (const Program* built_in = built_in_game(replay.start.game, own, offer)) return *built_in;
  if (offer.open == nullptr) throw another_game(options, replay);
  return offer.open(recorded_game_path(options.replay, replay), options);
}

Program named_game(const RunOptions& options, const Program& own, const Offer& offer) {
  const bool says_built_in = options.game.starts_with(built_in_prefix);
  const std::string name = options.game.substr(says_built_in ? built_in_prefix.size() : 0);
  const bool may_be_a_path = offer.open != nullptr && !says_built_in;
  if (const Program* built_in = built_in_game(name, own, offer)) {
    if (!may_be_a_path || !holds_main_lua(name)) return *built_in;
    throw InputError(fmt::format("{0} is both a built-in game and a folder here; write ./{1} or {2}{1}", quote(name),
                                 name, built_in_prefix));
  }
  if (may_be_a_path && (name.find_first_of("/.") != std::string::npos || std::filesystem::exists(name)))
    return offer.open(name, options);
  std::vector<std::string_view> names;
  for (const Program& game : offer.games) names.emplace_back(game.config().name);
  throw InputError(
      fmt::format("unknown game {}{}; use {}", quote(name), suggestion(lowercase(name), names), either(names)));
}

}  // namespace

Program choose_game(const RunOptions& options, const Recording* replay, const Program& own, const Offer& offer) {
  // A packed LÖVE game is its command's own, and is opened again now that the options are known.
  if (offer.games.empty() && offer.open != nullptr) return offer.open(own.config().name, options);
  Program game = replay != nullptr && options.game.empty() ? recorded_game(options, *replay, own, offer)
                                                           : named_game(options, own, offer);
  if (game.config().owns_window) return game;
  if (replay != nullptr && game.config().name != replay->start.game) throw another_game(options, *replay);
  if (!options.love_version.empty())
    throw InputError(fmt::format("--love-version is for LÖVE games, and {} is not one", game.config().title));
  return game;
}

std::string game_seen_from(const std::string& recording, const std::string& game) {
  const std::filesystem::path place = std::filesystem::canonical(game);
  return place.parent_path().lexically_relative(real_folder_of(recording)) / place.filename();
}

}  // namespace coinop
