// When a shipped game crashes or stops with an error, it leaves a log in its save folder and tells the player where.
// If the game keeps a recording of itself, a copy of that goes beside the log, where the next run does not replace it.
// A crash handler can allocate nothing, so the log's heading and path are prepared in advance, and the rest of the
// program keeps them up to date through this file. Until start_crash_log is called, nothing is logged or printed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "coinop/game.hpp"
#include "replay/run_options.hpp"

namespace coinop {

// The recording of the latest run, whether or not it has failed.
inline constexpr const char* kept_recording_name = "coinop-run.rec";
// Whether this names one of the logs and recordings that a shipped game leaves in its save folder.
bool is_crash_file_name(std::string_view name);

// `title` is what the player knows the game as. A run that may not change the player's saves writes no log.
void start_crash_log(const std::string& title, const Config& config, const RunOptions& options);
// For a game that chooses its save folder as it runs. `save_folder` is as in Config. Any thread may call this.
void move_crash_log(const std::string& save_folder);
// Returns the path of the kept recording, which moves with the log, or an empty string if the run writes no log.
std::string kept_recording_path();
// `activity` must be a string literal that "frame N" can follow, such as "while drawing before".
void note_activity(std::int64_t frame, const char* activity);

// Logs an error that is not a crash of the process, and says on standard error where the log is.
void log_error(std::string_view text);

struct LoggedError {
  std::string text;
  std::string request;  // asks the player to pass the log on; empty if no log was written
};
// Returns the last error that was logged, once, to whoever is going to show it to the player.
std::optional<LoggedError> take_logged_error();

}  // namespace coinop
