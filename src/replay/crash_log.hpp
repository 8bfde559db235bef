// When a shipped game crashes or stops with an error, it leaves a log in its save folder and tells the player where.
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

// The save folder holds the latest log and the one before it.
inline constexpr const char* crash_log_name = "coinop-crash.log";
inline constexpr const char* earlier_crash_log_name = "coinop-crash.old.log";

// `title` is what the player knows the game as. A run that may not change the player's saves writes no log.
void start_crash_log(const std::string& title, const Config& config, const RunOptions& options);
// For a game that chooses its save folder as it runs. `save_folder` is as in Config. Any thread may call this.
void move_crash_log(const std::string& save_folder);
// `activity` must be a string literal that "frame N" can follow, such as "while drawing before".
void note_activity(std::int64_t frame, const char* activity);

// Logs an error that is not a crash of the process, and says on standard error where the log is.
void log_error(std::string_view text);

struct LoggedError {
  std::string text;
  std::string log_path;  // empty if no log was written
};
// Returns the last error that was logged, once, to whoever is going to show it to the player.
std::optional<LoggedError> take_logged_error();

// Returns the text that asks the player to pass the log on.
std::string log_request(const std::string& log_path);

}  // namespace coinop
