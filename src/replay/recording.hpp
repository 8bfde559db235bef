// A run as text: how it began, its events, and hashes to check a replay against. docs/replays.md has the format.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "input/script.hpp"
#include "session/repeatable_environment.hpp"

namespace coinop {

inline constexpr int recording_format = 3;
// Raise this when the same drawing gets another hash. The pictures of older recordings then go unchecked, so a result
// that is merely corrected must not raise it.
inline constexpr int picture_hash_version = 1;

struct RunStart {
  std::string game{};
  std::uint64_t seed = 0;
  std::vector<std::string> args{};
  std::string love_version{};  // as --love-version gave it
  std::int64_t time = 0;       // by the calendar, in seconds since 1970
  int utc_offset = 0;          // of the player's time zone, in seconds
  Size desktop = default_desktop_size;
  bool survives_quit = false;  // as a monkey's run does
};

struct Checkpoint {
  std::uint64_t values = 0;   // of what the game reports
  std::uint64_t picture = 0;  // Session::hash
};

struct Recording {
  // Throws an InputError that names the line.
  static Recording parse(std::string_view bytes, const std::string& file);

  std::string coinop_version;
  std::uint64_t hash_version = 1;  // formats 1 and 2 do not say
  std::string game_nearby;         // the way to a LÖVE game from the recording's folder
  RunStart start;
  JournalEntries saves;
  Script script;
  std::map<std::int64_t, Checkpoint> checkpoints;  // by the number of updates run
  std::int64_t frames = 0;
};

// Returns the folder that a recording's `game_nearby` starts from. Symbolic links are resolved.
std::string folder_of_recording(const std::string& file);

}  // namespace coinop
