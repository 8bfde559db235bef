// A copy-on-write overlay on the files that a game reaches by path, outside its save folder, in a repeatable run.
//
// Many Lua games keep their saves with `io`, beside main.lua or in the home folder. A recording must hold what they
// read there, and a replay, a monkey run or a test must not overwrite it. So every path passes through `resolve`, which
// records the file in the journal and, when real files must not change, returns the path of a private copy. A removed
// file is one whose copy is missing.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "files/file_policy.hpp"
#include "files/fixed_paths.hpp"

namespace coinop {

// What the game is about to do with a file. `append` and the values after it change the file.
enum class FileAccess : std::uint8_t {
  probe,  // asks whether the file exists
  load,   // reads it as a part of the game, so it is recorded only if the run also changes it
  read,
  append,  // changes it, and leaves some of its content
  replace,
  unlink,  // removes or renames it, and not what it links to
};

struct FileRequest {
  std::string name;
  FileAccess access = FileAccess::read;
  bool makes_folders = false;  // missing folders are created, as the command that would have made them was not run
  bool is_direct = false;      // the request comes from a test's own code, which writes real files

  bool reads() const { return access == FileAccess::load || access == FileAccess::read; }
  bool changes() const { return access >= FileAccess::append; }
};

class FileOverlay {
 public:
  // Both arguments must outlive the overlay.
  FileOverlay(const FilePolicy& policy, FixedPaths& paths);

  // Returns the path that the game is to open instead of the one that it asked for.
  std::string resolve(const FileRequest& request);
  // Whether a write to this name would change a real file, and not a copy or a device.
  bool writes_real_file(const std::string& name) const { return !uses_copies() && !is_device(name); }

  // The folder that holds the copies of the game's own files, once there is one. love.filesystem must search it too.
  const std::optional<std::string>& game_copies() const { return game_copies_; }
  // These three accept a path within the game's folder.
  bool is_removed(const std::string& path) const;
  void record_game_read(const std::string& path);
  void record_new_game_file(const std::string& path) const;

  // A rerun under --watch uses copies until it has caught up, and real files from then on. The game may still hold a
  // copy open, so this repeats in the real file what the game writes there. Call it in each frame.
  void copy_back();

 private:
  struct File {
    std::string key;     // its name in the journal
    std::string copy{};  // empty while the real file is used
    Observed observed = Observed::nothing;
    bool was_changed = false;
    bool was_replaced = false;
  };

  // A copy that a rerun made while it was catching up, and may still hold open.
  struct RetiredCopy {
    std::string copy, real;
    std::optional<os::FileInfo> last_info;
    bool is_appended_to;
  };

  static bool is_device(const std::string& name);
  bool uses_copies() const { return policy_.protects_files || is_catching_up_; }
  std::string real_path(const FileRequest& request) const;
  File& file_at(const std::string& real, const std::string& name);
  void restore(File& file, const std::string& real, const JournalEntry& entry);
  void record(File& file, const std::string& real, const FileRequest& request) const;
  std::string copy_path(const std::string& real);
  void assign_copy(File& file, const std::string& real);
  void copy_entry(File& file, const std::string& real);
  void copy_tree(File& file, const std::string& real);
  void retire_copies();
  std::string random_bytes();

  const FilePolicy& policy_;
  SaveJournal* const journal_ = policy_.journal;
  FixedPaths& paths_;
  const std::string game_folder_;      // with no symbolic links in it
  std::map<std::string, File> files_;  // by real path
  std::optional<std::string> game_copies_;
  std::vector<RetiredCopy> retired_;
  bool is_catching_up_ = policy_.is_catching_up();  // stays set until the copies are retired
  bool has_copied_a_folder_ = false;
  std::uint64_t random_files_ = 0;
};

}  // namespace coinop
