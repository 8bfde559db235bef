// What --include and --exclude say.
#pragma once

#include <span>
#include <string>

namespace coinop::pack {

// Written as in a .gitignore, but it matches in any letter case.
struct Pattern {
  std::string text;
  bool includes = false;

  // `path` starts from the game's top.
  bool matches(const std::string& path, bool is_folder) const;
  // Whether it spells out a place inside this folder.
  bool points_into(const std::string& folder) const;
};

// Whether any of these shell patterns matches, in any letter case.
bool matches_any(const std::string& name, std::span<const char* const> patterns);

}  // namespace coinop::pack
