// Finds a LÖVE game's files of tests and its golden images. Their folders and files may be named in any letter case.
#pragma once

#include <string>
#include <vector>

namespace coinop::love {

struct TestLayout {
  // `path` is the game's folder, its tests folder, or one file in that. Throws an InputError for anything else.
  static TestLayout find(const std::string& path);

  std::string game;
  std::string golden;
  std::vector<std::string> files;  // relative to the game, and sorted
};

}  // namespace coinop::love
