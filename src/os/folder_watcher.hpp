// Reports changes to the entries of folders. It does not look into subfolders, so each of those must be added too.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>

namespace coinop::os {

enum class FolderChange : std::uint8_t {
  created,  // a new file may still be being written
  moved_in,
  changed,   // written and closed, removed, or moved away
  overflow,  // the system has dropped some changes; this one comes with no path
};

class FolderWatcher {
 public:
  // Throws an Error.
  FolderWatcher();
  ~FolderWatcher();

  // Returns false if the path is not a readable folder. Throws an Error if the system allows no more watches.
  bool add(const std::filesystem::path& folder);
  // Reports the changes since the last call, and never waits. `on_change` may call `add`.
  void poll(const std::function<void(FolderChange, const std::filesystem::path&)>& on_change);

 private:
  struct Impl;

  std::unique_ptr<Impl> impl_;
};

}  // namespace coinop::os
