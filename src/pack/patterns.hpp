// The patterns of --include and --exclude. They are written as in a .gitignore, but match in any letter case.
#pragma once

#include <span>
#include <string>

namespace coinop::pack {

struct Pattern {
  std::string text;
  bool includes = false;

  // `path` starts from the game's top.
  bool matches(const std::string& path, bool is_folder) const;
  // Whether the pattern starts with this folder's path, and so asks for something inside it.
  bool points_into(const std::string& folder) const;
};

// Whether any of these shell patterns matches, in any letter case.
bool matches_any(const std::string& name, std::span<const char* const> patterns);

}  // namespace coinop::pack
