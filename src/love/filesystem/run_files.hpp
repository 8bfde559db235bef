#pragma once

#include <utility>

#include "files/fixed_paths.hpp"
#include "love/filesystem/io_overlay.hpp"
#include "love/filesystem/save_home.hpp"

namespace coinop::love {

// What belongs to a whole run, and so outlasts a game that restarts itself.
struct RunFiles {
  explicit RunFiles(const Game& game) : saves(game), overlay(game, paths) {}
  ~RunFiles() { finish(); }
  RunFiles(const RunFiles&) = delete;
  RunFiles& operator=(const RunFiles&) = delete;

  // Hands the last changes to the player's files, and removes the temporary folders.
  void finish() {
    if (std::exchange(is_finished, true)) return;
    saves.finish();
    overlay.hand_on_changes();
    paths.finish();
  }

  SaveHome saves;
  FixedPaths paths;
  IoOverlay overlay;
  int temporary_files = 0;
  bool is_finished = false;
};

}  // namespace coinop::love
