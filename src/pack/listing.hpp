// The first step of choosing what to pack: lists every file of a game, and gives each an inclusion rule from its name,
// its folder, Git and the user's patterns. contents.cpp then settles the doubtful files by reading the game's code.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "files/file_tree.hpp"
#include "pack/contents.hpp"

namespace coinop::pack {

// Each value is a stronger reason to leave a file out than the value before it.
enum class Inclusion : std::uint8_t {
  included,  // by --include
  ordinary,  // packed, unless its content is a secret
  if_used,   // a test, or ignored by Git: packed if the game seems to use it
  if_named,  // it may be a secret: packed only if the game names it outright
  blocked,   // a secret, a hidden file or junk: packed only by --include
  excluded,  // by --exclude
};

struct Listing {
  struct Entry {
    std::string path;  // from the game's top
    Inclusion inclusion = Inclusion::ordinary;
    bool is_folder = false;  // a folder is listed only if its files are not
    bool is_in_test_folder = false;
    std::string link{};     // describes the link, if any, that leads out of the game's folder
    std::string problem{};  // why it cannot be packed, if that is known already
  };

  // Returns the path as the user would write it.
  std::string describe(const std::string& path) const { return joined_path(location, in_tree(path)); }
  std::string in_tree(const std::string& path) const { return joined_path(root, path); }

  std::string location;
  std::shared_ptr<FileTree> tree;
  std::string root{};                  // the game's folder within the tree
  std::vector<Entry> entries{};        // in the same order everywhere
  std::vector<std::string> matched{};  // the patterns that matched anything
};

Listing list_files(const std::string& location, ContentKind kind, std::span<const Pattern> patterns);

}  // namespace coinop::pack
