// Which of a game's files a player gets.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace coinop::pack {

struct Contents {
  struct File {
    std::string name;  // from the game's top, with "/" between folders
    std::string bytes;
  };
  std::vector<File> files;            // in the same order everywhere
  std::vector<std::string> left_out;  // a folder's name ends with "/"
};

enum class Tree : std::uint8_t { love_game, assets };

// Of a folder or a zip, following links. Throws an InputError for what cannot be read, or is too much for one zip.
Contents read_contents(const std::string& place, Tree kind);

}  // namespace coinop::pack
