// The saves of one run, for both APIs. The store decides where saves live, tells the journal what the run found there,
// restores saves from a recording, and keeps the run's writes from the player's folder when the policy forbids them.
//
// A game reaches its saves in one of two ways:
//
//   - As whole files (coinop::Saves). Each file is read once and then answered from memory, so the run sees only the
//     saves that it started with and its own writes. A write that may not reach the disk stays in memory.
//   - As a folder (love.filesystem). The game can pass the folder's path to `io`, to C code or to a shell, so memory
//     will not do. A run that may not write works in a temporary folder, which is filled from the journal. Once a rerun
//     has caught up, a SaveMirror copies the changes in that folder back to the player's.
//
// The store has no lock of its own. save_store.cpp implements the first way, and save_folders.cpp the second.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "files/file_policy.hpp"
#include "files/save_backend.hpp"
#include "files/save_file.hpp"
#include "files/save_mirror.hpp"
#include "files/temporary_folder.hpp"

namespace coinop {

class SaveStore final : public SaveBackend {
 public:
  // Whole files go in the folder `name` under the user's data folder, unless the policy says otherwise.
  explicit SaveStore(FilePolicy policy = {}, const std::string& name = "");

  // Returns what the journal holds under `name`, as a replay or a rerun must see what the first run saw. If the journal
  // has no such entry, this records `current` and returns it.
  std::optional<std::string> original(const std::string& name, std::optional<std::string> current) const;

  // Whole files.

  const std::optional<std::string>& read(const std::string& file) override;
  void write(const std::string& file, std::string content) override;
  void set_aside(const std::string& file, const std::string& cause) override;
  void protect(const std::string& file, const std::string& cause) override;
  std::string path_of(const std::string& file) const override;
  void overwrite(const std::string& file, std::optional<std::string> content) override;
  bool is_on_disk() const override { return policy_.has_player_saves(); }

  // Folders. A `name` is a path under the data folder, such as "love/IDENTITY", and a `path` is a path on disk.

  // Whether the policy's `save_dir` stands for every name, or did so in the recorded run.
  bool has_save_dir() const { return has_save_dir_; }
  // Whether `save_dir` is the game's own folder. A file there counts as a save only once the run changes it.
  bool is_game_folder() const { return is_game_folder_; }
  // `path` must have no symbolic links in it.
  bool is_temporary(const std::string& path) const;
  // Returns the user's data folder, or the temporary folder that stands in for it.
  std::string data_folder();
  // The folder itself is not created until something is saved.
  std::string folder_path(const std::string& name);
  // Call this before each use of a folder. Returns false if the folder cannot exist yet.
  bool prepare(const std::string& name);

  std::shared_ptr<SaveFile> open(std::string file_name, const std::string& path, bool appends);
  // Removes a file or an empty folder, and returns whether it did.
  bool remove(const std::string& path);

  // A recording holds only what the game has observed, so the caller reports each use of a path. A path that is not in
  // a save folder is ignored.
  void record_lookup(const std::string& path);
  void record_read(const std::string& path);
  // Call this before the file is written.
  void record_write(const std::string& path);
  // A replay restores the target of a linked save, and not the link, so a recorded run must be shown the target too.
  os::FileInfo info_through_link(const std::string& path, const os::FileInfo& link) const;
  // Returns the modification time that a repeatable run is shown for any of the game's files.
  std::int64_t simulated_time(const std::string& path, const os::FileInfo& info) const;

  // `seconds` is the game's time since the run began.
  void begin_frame(std::int64_t seconds);
  // Copies the last changes back to the player's folder, and removes the temporary folder.
  void finish();

 private:
  struct CachedFile {
    std::optional<std::string> content;
    std::optional<std::string> on_disk;  // what this run last read or wrote there
    bool is_protected = false;
    bool write_failed = false;
  };

  static std::string user_data_folder();
  void keep_if_changed(const std::string& file, const CachedFile& cached) const;

  std::string journal_name(const std::string& name) const;
  std::string player_path(const std::string& name) const;
  std::optional<std::string> journal_name_at(const std::string& path) const;
  bool is_save(const std::string& path) const { return !is_game_folder_ || changed_in_game_folder_.contains(path); }
  void record_change(const std::string& path);
  void record_content(const std::string& path, Observed observed);
  void start_folder(const std::string& name);
  void start_mirrors();
  void copy_back();

  const FilePolicy policy_;
  SaveJournal* const journal_ = policy_.journal;

  std::string files_folder_;  // empty if whole files are only in memory
  std::map<std::string, CachedFile> cache_;

  const bool uses_temporary_folder_ = !policy_.has_player_saves() || policy_.only_reads_saves || policy_.is_rerun;
  bool has_save_dir_;
  bool is_game_folder_;
  std::set<std::string> read_in_game_folder_;
  std::set<std::string> changed_in_game_folder_;
  std::optional<TemporaryFolder> temporary_;         // created when it is first needed
  std::map<std::string, std::string> folders_;       // paths, by their names in the journal
  std::map<std::string, SaveMirror> mirrors_;        // by the same names
  std::map<std::string, std::int64_t> write_times_;  // by path
  std::int64_t seconds_ = 0;
  bool was_written_ = false;  // since the last frame began
};

}  // namespace coinop
