#pragma once

#include <string>
#include <vector>

namespace coinop::love {

// Where a game's tests are. Its folders and files may be named in any letter case.
struct TestLayout {
  // From the game's folder, its tests folder or one file in that. Throws an InputError for anything else.
  static TestLayout find(const std::string& path);

  std::string game;
  std::string golden;
  std::vector<std::string> files;  // within the game, sorted
};

}  // namespace coinop::love
