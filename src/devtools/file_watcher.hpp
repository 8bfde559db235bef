#pragma once

#include <sys/inotify.h>

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "os/posix/descriptor.hpp"
#include "replay/playhead.hpp"

namespace coinop {

// Hears of edits to some files, and to all that is in some folders. It leaves out hidden files and editors' own.
class FileWatcher {
 public:
  // An editor may write a file several times, or several files, in one save.
  static constexpr std::chrono::milliseconds settling_time{40};

  explicit FileWatcher(const std::vector<std::string>& paths);

  // A file or a folder, which need not exist yet. One that holds a watched path is not ignored.
  void ignore(const std::string& path);
  // The name of a file that has changed, once the writing has stopped. It never waits.
  std::optional<std::string> poll();

 private:
  using Path = std::filesystem::path;

  bool add_watch(const Path& folder);
  // True if there is a file in it.
  bool add_tree(const Path& folder, std::set<Path>& seen);
  void take(const inotify_event& event);
  bool matters(const Path& path) const;

  os::Descriptor inotify_;
  std::vector<Path> roots_;
  std::set<Path> trees_;         // every folder whose whole content counts
  std::map<int, Path> folders_;  // by their watch
  std::set<Path> ignored_;
  std::set<Path> changed_;
  std::chrono::steady_clock::time_point last_change_;
};

// Returns the hook that reports edits to a game's files, and ignores the files that the run writes itself.
EditPoller watch_game(const std::vector<std::string>& paths, const RunOptions& options);

}  // namespace coinop
