// A new, empty folder that is removed, with everything in it, when its object is destroyed.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>

#include "os/paths.hpp"

namespace coinop {

class TemporaryFolder {
 public:
  // Creates it in the system's temporary folder.
  TemporaryFolder();
  // The path is `prefix` and six random characters. Throws an InputError if the folder cannot be created.
  explicit TemporaryFolder(const std::string& prefix);
  ~TemporaryFolder();

  // The path is absolute.
  const std::string& path() const { return path_; }
  std::string path(std::string_view name) const { return path_ + "/" + std::string(name); }
  // Cancels the removal. A signal handler may call this.
  void keep() { is_kept_ = true; }

  // Removes every such folder, for a process that is about to end without running its destructors. A forked child never
  // removes a folder that its parent made.
  static void remove_every_one();

 private:
  void remove() const;

  std::string path_;
  std::int64_t owner_ = os::process_id();
  std::atomic<bool> is_kept_ = false;
};

}  // namespace coinop
