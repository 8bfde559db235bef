// Finds the files that Git ignores. Git itself is asked, because the answer depends on its index and on the
// user's settings. Without Git, the .gitignore files of a game that is in no repository are read here instead.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <vector>

#include "pack/patterns.hpp"

namespace coinop::pack {

// Every path here is absolute, with no link among its folders.
class GitIgnore {
 public:
  // Call this for each folder, before any folder within it. `is_top` says that the folder above it was not entered.
  void enter(const std::filesystem::path& folder, bool is_top);
  bool ignores(const std::filesystem::path& file) const;

 private:
  void ask_git(const std::filesystem::path& folder, bool is_repository);
  bool matches_own_rules(const std::filesystem::path& file) const;

  std::set<std::filesystem::path> queried_;
  std::set<std::filesystem::path> ignored_;
  // Each folder's .gitignore, if Git is not installed.
  std::map<std::filesystem::path, std::vector<Pattern>> own_rules_;
};

}  // namespace coinop::pack
