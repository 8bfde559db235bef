// What --hot asks of a running game: to take its changed files in place. A C++ game's assets have one implementation,
// and a Lua game has another.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "os/non_copyable.hpp"

namespace coinop {

// The files of one saved edit.
class ChangedFiles {
 public:
  // The paths must have no links in them.
  explicit ChangedFiles(std::set<std::filesystem::path> files);

  // A game may spell a path in another letter case, or find it through a mount. So a path that does not exist on disk
  // counts as changed if a file of its name has.
  bool contains(const std::string& path) const;

 private:
  std::set<std::filesystem::path> files_;
  std::set<std::string> names_;  // in lower case
};

struct SwapResult {
  int count = 0;                       // of the files and assets that were swapped
  std::optional<std::string> error{};  // what failed is tried again in the next swap
  std::vector<std::string> notes{};    // the parts of the edit that need a restart, as "main.lua:3: why"
  bool needs_restart = false;          // the game cannot go on at all
};

class Swapper : NonCopyable {
 public:
  // The swapper of the running game, if it has one of its own.
  static inline Swapper* current = nullptr;

  virtual ~Swapper() = default;
  // Call this between updates.
  virtual SwapResult apply(const ChangedFiles& changed) = 0;
};

}  // namespace coinop
