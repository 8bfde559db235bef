// The functions of `love` itself, and what the scripts that start a game need.
#include <atomic>
#include <optional>

#include "love/libraries.hpp"
#include "love/love/restart.hpp"
#include "runtime/bystander.hpp"
#include "runtime/outside.hpp"

namespace coinop::love {
namespace {

// The 9 of 0.9 or the 10 of 0.10, if the game runs as one of those. Its threads read it as they start.
struct OldVersion : Module {
  explicit OldVersion(const Game& game) {
    if (game.options.love_version == "0.9") number = 9;
    if (game.options.love_version == "0.10") number = 10;
  }
  std::optional<int> get() const { return number == 0 ? std::nullopt : std::optional(number.load()); }

  std::atomic<int> number = 0;
};

// Plain play leaves math.random as LÖVE does, unless it is given a seed.
std::optional<std::uint32_t> lua_seed(const Game& game) {
  if (outside_of(game.setup).is_live && !game.options.seed) return std::nullopt;
  return Random(game.setup.random).bits();
}

void note_error(const Game& game, std::string_view text) {
  Bystander* bystander = outside_of(game.setup).bystander;
  if (bystander != nullptr && !bystander->error) bystander->error = text;
}

void note_written(const Game& game, std::string_view file) {
  if (Bystander* bystander = outside_of(game.setup).bystander) bystander->files_written.emplace(file);
}

}  // namespace

Library love_library() {
  return {"love",
          {{"_end_frame", [](Call& call) { call.game.end_frame(call.state); }},
           {"_frames_ended", [](const Game& game) { return game.frames_ended; }},
           {"_game_path", [](const Game& game) { return game.path; }},
           {"_game_arguments",
            [](const Game& game) { return std::vector(game.setup.args.begin(), game.setup.args.end()); }},
           {"_is_live", [](const Game& game) { return outside_of(game.setup).is_live; }},
           {"_is_watched", [](const Game& game) { return game.options.watch; }},
           {"_note_error", note_error},
           {"_note_written", note_written},
           {"_is_ending", [](const Game& game) { return game.is_ending; }},
           {"_end_with_this_frame", [](Game& game) { game.setup.host.quit = true; }},
           {"_abandon",
            [](const Restart& restart) {
              if (restart.abandon) restart.abandon();
            }},
           {"_lua_seed", lua_seed},
           {"_restart", [](Restart& restart) { restart.is_wanted = true; }},
           {"_love_version_option", [](const Game& game) { return game.options.love_version; }},
           {"_old_version", [](const OldVersion& version) { return version.get(); }},
           {"_set_old_version", [](OldVersion& version, int number) { version.number = number; }},
           {"_set_exit_status", [](Game& game, int status) { game.setup.host.exit_status = status; }}}};
}

}  // namespace coinop::love
