// Keeps the player's save folder up to date with a temporary copy of it.
//
// A rerun under --watch works in a copy, because it must start from the saves that the first run started with. The game
// may hold paths into that copy, so the run cannot switch folders once it has caught up. Instead the mirror compares
// each scan of the copy with the one before, and repeats the differences in the player's folder.
#pragma once

#include <map>
#include <string>

#include "os/file.hpp"

namespace coinop {

// Every file and folder under a folder, by relative path. A folder has the default FileInfo.
using FolderScan = std::map<std::string, os::FileInfo>;
inline constexpr std::size_t max_scanned_files = 100'000;
// Follows symbolic links, leaves out the hidden files of unfinished writes, and stops at the limit.
FolderScan scan_folder(const std::string& folder);

class SaveMirror {
 public:
  // Only changes that are made to `copy` after this call are repeated.
  SaveMirror(std::string copy, std::string original);

  void copy_back();

 private:
  void copy_entry(const std::string& name, bool is_folder) const;

  std::string copy_;
  std::string original_;
  FolderScan last_scan_;
};

}  // namespace coinop
