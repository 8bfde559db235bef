#include "files/run_files.hpp"

#include <utility>

#include "files/disk.hpp"

namespace coinop {
namespace {

// Paths that the game uses are compared with that of its save folder, which must therefore be canonical.
FilePolicy policy_for_paths(FilePolicy policy, const std::string& game_folder) {
  policy.game_folder = game_folder;
  if (!policy.save_dir.empty()) policy.save_dir = resolved_path(policy.save_dir);
  return policy;
}

}  // namespace

RunFiles::RunFiles(FilePolicy policy, const std::string& game_folder)
    : policy(policy_for_paths(std::move(policy), game_folder)) {}

std::string RunFiles::new_temporary_file() {
  std::string path = paths.fixed("lua_" + std::to_string(++temporary_files_));
  write_file(paths.on_disk(path), "");
  return path;
}

bool RunFiles::is_temporary(const std::string& path) const {
  const std::string real = resolved_path(path);
  return paths.is_scratch(real) || saves.is_temporary(real);
}

void RunFiles::finish() {
  if (std::exchange(is_finished_, true)) return;
  saves.finish();
  overlay.copy_back();
  paths.finish();
}

}  // namespace coinop
