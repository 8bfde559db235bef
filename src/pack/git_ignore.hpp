// Finds the files that Git ignores. Git itself is asked, because the answer depends on its index and on the
// user's settings.
#pragma once

#include <filesystem>
#include <set>

namespace coinop::pack {

// Every path here is absolute, with no link among its folders.
class GitIgnore {
 public:
  // Call this for each folder, before any folder within it. `is_top` says that the folder above it was not entered.
  void enter(const std::filesystem::path& folder, bool is_top);
  bool ignores(const std::filesystem::path& file) const;

 private:
  std::set<std::filesystem::path> queried_;
  std::set<std::filesystem::path> ignored_;
};

}  // namespace coinop::pack
