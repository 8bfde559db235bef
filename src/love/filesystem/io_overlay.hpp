// The files that a game reaches with Lua's own `io` and `os`, in a run that must repeat.
//
// Many games keep their saves so, beside main.lua or in the home folder. A recording must hold what they read there,
// and a replay, a monkey or a test must not overwrite it. So every path passes through `resolve`, which tells the
// journal of the file and, in a run that protects files, gives the path of a copy: the overlay is copy-on-write.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "files/fixed_paths.hpp"
#include "love/core/game.hpp"
#include "session/save_journal.hpp"

namespace coinop::love {

enum class Access : std::uint8_t {
  probe,  // asks whether the file is there
  load,   // reads it as a part of the game, so it is recorded only if the run also changes it
  read,
  append,  // changes it, and leaves some of its content
  replace,
  unlink,  // removes or renames it, and not what it links to
};

struct IoRequest {
  std::string name;
  Access access = Access::read;
  bool makes_folders = false;  // a missing folder is no obstacle, as the command that would have made it was not run
  bool is_direct = false;      // a test's own code writes real files
};

class IoOverlay {
 public:
  // `paths` must outlive the overlay, but `game` need not.
  IoOverlay(const Game& game, FixedPaths& paths);

  // The path that the game is to open instead.
  std::string resolve(const IoRequest& request);

  // The folder that holds the copies of the game's own files, once there is one. love.filesystem must see them too.
  const std::optional<std::string>& source_copies() const { return source_copies_; }
  // These take a path within the game's folder.
  bool is_removed(const std::string& path) const;
  void note_source_read(const std::string& path);
  void note_new_in_source(const std::string& path) const;

  // Under --watch, a run that began again has copies until it has caught up, and real files from then on. It may still
  // hold a copy open, so this repeats in the real file what it writes there. Call it in each frame.
  void hand_on_changes();

 private:
  // Size and time of change; nothing for a missing file.
  using Stamp = std::optional<std::pair<std::uintmax_t, std::filesystem::file_time_type>>;

  struct File {
    std::string key;     // in the journal
    std::string copy{};  // empty while the real file serves; a removed file's copy is missing
    Seen seen = Seen::nothing;
    bool was_changed = false;
    bool was_replaced = false;
  };

  // A copy that a watched run has left behind.
  struct Leftover {
    std::string copy, real;
    Stamp handed_on;
    bool is_appended_to;
  };

  static Stamp stamp_of(const std::string& path);
  File& file_at(const std::string& real, const std::string& name);
  void restore(File& file, const std::string& real, const JournalEntry& found);
  void note(File& file, const std::string& real, Access access) const;
  void place_copy(File& file, const std::string& real);
  void copy_real(File& file, const std::string& real);
  void copy_entry(File& file, const std::string& real);
  std::string real_path(const IoRequest& request) const;
  bool uses_copies() const { return environment_.protects_files() || is_catching_up_; }
  void leave_copies();
  std::string random_bytes();

  const Environment& environment_;
  const CatchUp& catch_up_;
  SaveJournal* const journal_ = environment_.journal();
  FixedPaths& paths_;
  const std::string source_;  // with no links in it
  const bool is_recorded_;
  const bool is_watched_;
  std::map<std::string, File> files_;  // by real path
  std::optional<std::string> source_copies_;
  std::vector<Leftover> leftovers_;
  bool is_catching_up_;
  bool has_copied_a_folder_ = false;
  std::uint64_t random_files_ = 0;
};

}  // namespace coinop::love
