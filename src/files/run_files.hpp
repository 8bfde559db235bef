// Everything that one run needs to give a game real paths: its saves, its fixed paths, and the overlay on all other
// files. These belong to the run, so they outlive a game that restarts itself.
#pragma once

#include <string>

#include "files/file_overlay.hpp"
#include "files/fixed_paths.hpp"
#include "files/save_store.hpp"

namespace coinop {

class RunFiles {
 public:
  RunFiles(FilePolicy policy, const std::string& game_folder);
  ~RunFiles() { finish(); }

  // Creates an empty file that is removed when the run ends, and returns its fixed path.
  std::string new_temporary_file();
  // Whether an existing file lies in one of the run's temporary folders, and so may have come from a recording.
  bool is_temporary(const std::string& path) const;
  // Copies the last changes back to the player's files, and removes the temporary folders.
  void finish();

  const FilePolicy policy;
  SaveStore saves{policy};
  FixedPaths paths;
  FileOverlay overlay{policy, paths};

 private:
  int temporary_files_ = 0;
  bool is_finished_ = false;
};

}  // namespace coinop
