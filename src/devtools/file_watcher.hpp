// Detects edits to a game's files for --watch and --hot. It watches whole trees of folders, follows symbolic links and
// new folders, ignores hidden files and editors' temporary files, and merges a burst of changes into one edit.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "os/folder_watcher.hpp"
#include "replay/playhead.hpp"

namespace coinop {

class FileWatcher {
 public:
  // An editor may write a file several times, or several files, in one save.
  static constexpr std::chrono::milliseconds settling_time{40};

  using Path = std::filesystem::path;

  // Folders for which `is_left_out` holds are not watched. It may be empty.
  explicit FileWatcher(const std::vector<std::string>& paths, std::function<bool(const Path&)> is_left_out = {});

  // Ignores a file or a folder, which need not exist yet. A folder that holds a watched path is never ignored.
  void ignore(const std::string& path);
  // Returns the name of a file that has changed, once the writing has stopped. It never waits.
  std::optional<std::string> poll();
  // Does the same for every file that has changed, or is in a folder that has. The paths have no links in them.
  std::set<Path> poll_files();

 private:
  std::set<Path> take_settled_changes();
  void add_files(const Path& path, std::set<Path>& files) const;
  bool add_watch(const Path& folder);
  // Returns true if there is a file in the tree.
  bool add_tree(const Path& folder, std::set<Path>& seen);
  void on_change(os::FolderChange change, const Path& path);
  bool matters(const Path& path) const;

  os::FolderWatcher folders_;
  std::function<bool(const Path&)> is_left_out_;
  std::vector<Path> roots_;
  std::set<Path> trees_;  // every folder in which any change is an edit
  std::set<Path> ignored_;
  std::set<Path> changed_;
  std::chrono::steady_clock::time_point last_change_;
};

// Returns the name of one of these files for a message, preferring one that exists. There must be at least one.
std::string name_of_edit(const std::set<FileWatcher::Path>& files);

// Watches a game's files, and ignores those that the run writes itself.
class GameWatcher : public FileWatcher {
 public:
  GameWatcher(const std::vector<std::string>& paths, const RunOptions& options);

  // Call this before each poll.
  void ignore_written_files(GameReports& reports);
};

// Returns the hook that reports edits to a game's files.
EditPoller watch_game(const std::vector<std::string>& paths, const RunOptions& options);

}  // namespace coinop
