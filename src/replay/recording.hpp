// A recording is a run as text: how it started, what it found on the machine, its events, and hashes to check a replay
// against. This file parses one, and recorder.hpp writes one. docs/replays.md describes the format.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/script.hpp"
#include "replay/run_failure.hpp"
#include "session/repeatable_environment.hpp"

namespace coinop {

inline constexpr int recording_format = 3;
// Raise this when the same drawing gets a different hash. The drawing of older recordings then goes unchecked, so
// do not raise it for a change that only corrects a result.
inline constexpr int picture_hash_version = 1;

struct RunStart {
  std::string game{};
  std::uint64_t seed = 0;
  std::vector<std::string> args{};
  std::string love_version{};  // as --love-version gave it
  std::int64_t time = 0;       // in seconds since 1970
  int utc_offset = 0;          // of the player's time zone, in seconds
  std::string system = default_system;
  Size desktop = default_desktop_size;
  bool survives_quit = false;  // set in a monkey run
  bool varies = false;         // as --vary asks
};

// A digest is one byte of a frame's hash. That is too little to prove a replay right, but enough to find the first
// frame in which it went wrong, in 255 cases out of 256.
struct Digests {
  bool covers_drawing = true;  // otherwise only the values that the game reports
  std::string bytes{};         // one for each frame, up to the one before their checkpoint
};

struct Checkpoint {
  std::uint64_t values = 0;   // the hash of what the game reports
  std::uint64_t drawing = 0;  // Session::hash
  Digests digests{};
};

// The entry among a recording's saves that makes it a saved run: one round, and not a whole session of its game.
inline constexpr const char* run_entry_name = "run";

struct Recording {
  // Throws an InputError that names the line. `max_events` bounds the memory that a small, packed file can claim. Any
  // line that is not an event counts as several.
  static Recording parse(std::string_view bytes, const std::string& file,
                         std::size_t max_events = std::numeric_limits<std::size_t>::max());

  bool is_run() const { return saves.contains(run_entry_name); }

  std::string coinop_version;
  std::uint64_t hash_version = 1;  // formats 1 and 2 do not state it
  std::string game_nearby;         // the path of a LÖVE game, relative to the recording's folder
  RunStart start;
  JournalEntries saves;
  Script script;
  std::map<std::int64_t, Checkpoint> checkpoints;  // by the number of updates run
  std::int64_t frames = 0;
  std::optional<RunFailure> failure;  // a run that was killed, or whose format is 1 or 2, states none
};

// What a Program that has saved runs gives to the command line.
struct RunSupport {
  // Returns the program that shows a run. It reports `differs_at` and `recorded_by` once the round has gone another
  // way.
  std::function<Program(const Recording& run, const std::string& file)> player;
};

// Whether the first bytes of a file are those of a recording, of any format.
bool starts_like_recording(std::string_view start);
// Whether a file, of which this reads only the start, is a saved run as a game exports it.
bool is_run_file(const std::string& path);
// Returns Coinop's version, as a recording states it.
const char* recording_version();

// Returns the folder that a recording's `game_nearby` starts from. Symbolic links are resolved.
std::string folder_of_recording(const std::string& file);
// Returns the `game_nearby` of a recording at `file`. It is empty for a game that is not loaded from a path.
std::string path_from_recording(const std::string& file, const std::string& game);

}  // namespace coinop
