// What one run may do to the player's files, and what it must remember about them. The save store and the file overlay
// both follow this policy, which replay/run_policy.hpp derives from the command line. The default policy keeps nothing
// on disk.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>

#include "files/save_journal.hpp"

namespace coinop {

struct FilePolicy {
  // The player's saves are in `save_dir` if it is set, and otherwise in the user's data folder if `uses_data_folder` is
  // set. With neither, the run starts from the journal or from nothing, and its saves are discarded.
  std::string save_dir{};
  bool uses_data_folder = false;
  bool only_reads_saves = false;
  bool protects_files = false;  // changes to files other than saves go to copies

  SaveJournal* journal = nullptr;  // null unless the run is recorded, replayed or watched
  bool is_recorded = false;
  bool is_watched = false;
  // A rerun plays the frames of an earlier run again, whose writes are already on disk. It must not repeat those writes
  // while it is catching up.
  bool is_rerun = false;
  const std::atomic<bool>* catching_up = nullptr;

  std::int64_t start_time = 0;  // in seconds since 1970
  std::string game_folder{};    // set for a game that can reach its own files by their paths

  bool has_player_saves() const { return uses_data_folder || !save_dir.empty(); }
  bool is_catching_up() const { return catching_up != nullptr && *catching_up; }
  // Whether a change to a save may reach the player's folder at this moment.
  bool may_write_saves() const { return has_player_saves() && !only_reads_saves && !is_catching_up(); }
};

}  // namespace coinop
