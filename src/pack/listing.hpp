// Every file of a game, and what its name and place say about packing it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "files/file_tree.hpp"
#include "pack/contents.hpp"

namespace coinop::pack {

// Each is a stronger reason to leave a file out than the one before.
enum class Standing : std::uint8_t {
  chosen,    // by --include
  ordinary,  // packed, unless its content is a secret
  spare,     // a test, or ignored by Git: packed if the game seems to use it
  suspect,   // it may be a secret: packed only if the game names it outright
  barred,    // a secret, a hidden file or litter: packed only by --include
  excluded,  // by --exclude
};

struct Listing {
  struct Entry {
    std::string path;  // from the game's top
    Standing standing = Standing::ordinary;
    bool is_folder = false;  // a folder is listed only if its files are not
    bool is_in_test_folder = false;
    std::string link{};     // says which link took it out of the game's folder, if one did
    std::string problem{};  // why it cannot be packed, if that is known already
  };

  // As the user would name it.
  std::string describe(const std::string& path) const { return joined_path(place, in_tree(path)); }
  std::string in_tree(const std::string& path) const { return joined_path(root, path); }

  std::string place;
  std::shared_ptr<FileTree> tree;
  std::string root{};                  // of the game, in the tree
  std::vector<Entry> entries{};        // in the same order everywhere
  std::vector<std::string> matched{};  // the patterns that matched anything
};

Listing list_files(const std::string& place, Tree kind, std::span<const Pattern> patterns);

}  // namespace coinop::pack
