#pragma once

#include <unistd.h>

#include <atomic>
#include <string>
#include <string_view>

namespace coinop {

// A new, empty folder, which goes with all that it holds when this does.
class TemporaryFolder {
 public:
  // Under the system's temporary folder.
  TemporaryFolder();
  // Its path is `start` and six random letters. Throws an InputError if it cannot be made.
  explicit TemporaryFolder(const std::string& start);
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  // Absolute.
  const std::string& path() const { return path_; }
  std::string path(std::string_view name) const { return path_ + "/" + std::string(name); }
  // Leaves it in place after all. A signal handler may call this.
  void keep() { is_kept_ = true; }

  // For a process that is about to end without running its destructors. A fork leaves its parent's alone.
  static void remove_every_one();

 private:
  void remove() const;

  std::string path_;
  pid_t owner_ = getpid();
  std::atomic<bool> is_kept_ = false;
};

}  // namespace coinop
