// The private functions that the start-up scripts in src/love/program need. A name that starts with an underscore goes
// into their private table, and not into `love`.
#include <atomic>
#include <cstring>

#include "files/save_journal.hpp"
#include "image/codecs/codecs.hpp"
#include "love/libraries.hpp"
#include "love/love/restart.hpp"
#include "love/old/find_version.hpp"
#include "love/old/old_version.hpp"
#include "lua/debug/call_frames.hpp"
#include "lua/routine.hpp"
#include "replay/crash_log.hpp"

namespace coinop::love {
namespace {

// Whether the game runs as LÖVE 12; see twelve/layer.lua. Any thread may read this.
struct TwelveLayer : Module {
  explicit TwelveLayer(Game& game) : is_on(game.options.love_version == "12") {}

  std::atomic<bool> is_on;
};

// Encodes a BMP or a JPEG for a game of LÖVE 0.9, the last version that wrote those formats.
std::string encode_old_format(std::string_view format, std::string_view rgba, int width, int height) {
  if (width < 1 || height < 1 || std::ssize(rgba) / 4 != std::int64_t{width} * height)
    throw Error("No suitable image encoder for this pixel format.");
  Raster raster({width, height});
  std::memcpy(raster.texels.data(), rgba.data(), raster.texels.size());
  return format == "bmp" ? encode_bmp(raster) : encode_jpeg(raster);
}

// Returns what the error screen is to say of the crash log, which is nothing unless one has been written.
std::string take_log_request() {
  const std::optional<LoggedError> error = take_logged_error();
  return error ? error->request : "";
}

Results find_game_version(Call& call) {
  const std::optional<old::FoundVersion> found = old::find_version(call.game.path);
  return found ? call.push(found->minor, found->reason) : Results{};
}

// old/choose_version.lua says what the journal's entry holds.
std::optional<std::string> recorded_version(const Game& game) {
  const SaveJournal* journal = game.environment.journal();
  return journal == nullptr ? std::nullopt : journal->find("version").value_or(JournalEntry()).content;
}

void record_version(Game& game, std::string_view version) {
  if (SaveJournal* journal = game.environment.journal()) journal->record("version", {.content = std::string(version)});
}

Results push_restart_value(Call& call, const Restart& restart) {
  restart.inherited_value.push(call);
  return {1};
}

Results capture_frames(Call& call) {
  push_call_frames(call.state);
  return {1};
}

}  // namespace

Library love_library() {
  return {"love",
          {{"_suspend", [](Game& game) { return game.routine.suspend(); }},
           {"_count_frame", [](Game& game) { ++game.frames_ended; }},
           {"_frames_ended", [](const Game& game) { return game.frames_ended; }},
           {"_game_path", [](const Game& game) { return game.path; }},
           {"_game_arguments",
            [](const Game& game) { return std::vector(game.setup.args.begin(), game.setup.args.end()); }},
           {"_shows_error_screen", [](const Game& game) { return game.environment.shows_error_screen(); }},
           {"_is_watched", [](const Game& game) { return game.options.watch; }},
           {"_send_error",
            [](Game& game, std::string_view text) { game.harness.reports->report_error(std::string(text)); }},
           {"_capture_frames", capture_frames},
           {"_frames_text", [](Call& call) { return call_frames_text(call.state, 1, call.boolean(2, false)); }},
           {"_log_error", [](std::string_view text) { log_error(text); }},
           {"_take_log_request", take_log_request},
           {"_send_written_file",
            [](Game& game, std::string_view path) { game.harness.reports->report_written_file(std::string(path)); }},
           {"_is_ending", [](const Game& game) { return game.is_ending; }},
           {"_end_with_this_frame", [](Game& game) { game.setup.host.quit = true; }},
           {"_abandon",
            [](Game& game, Restart& restart) {
              restart.is_abandoned = restart.may_abandon;
              return game.routine.suspend();
            }},
           {"_lua_seed", [](const Game& game) { return game.environment.lua_seed(game.setup.random); }},
           {"_restart", [](Restart& restart) { restart.is_wanted = true; }},
           {"_set_restart_value",
            [](Call& call, Restart& restart) { restart.value = lua::Value::read(call, 1).value_or(lua::Value{}); }},
           {"_restart_value", push_restart_value},
           {"_is_twelve", [](const TwelveLayer& layer) { return layer.is_on.load(); }},
           {"_set_twelve", [](TwelveLayer& layer) { layer.is_on = true; }},
           {"_love_version_option", [](const Game& game) { return game.options.love_version; }},
           {"_find_version", find_game_version},
           {"_recorded_version", recorded_version},
           {"_record_version", record_version},
           {"_follows_recording", [](const Game& game) { return !game.options.replay.empty(); }},
           {"_old_version", [](const OldVersion& version) { return version.get(); }},
           {"_set_old_version", [](Game& game, OldVersion& version, int minor) { version.set(game, minor); }},
           {"_encode_old_format", encode_old_format},
           {"_set_exit_status", [](Game& game, int status) { game.setup.host.exit_status = status; }}}};
}

}  // namespace coinop::love
