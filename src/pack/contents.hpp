// Chooses which of a game's files a player gets, leaving out tests, secrets and whatever Git ignores.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pack/patterns.hpp"

namespace coinop::pack {

struct Contents {
  struct File {
    std::string name;  // from the game's top, with "/" between folders
    std::string bytes;
    bool is_executable = false;
  };

  // Finds a file as a game would: in any letter case, and with either kind of slash. Returns null if there is none.
  const File* find(std::string_view name) const;

  std::vector<File> files;                // in the same order everywhere
  std::vector<std::string> left_out;      // a folder's name ends with "/"
  std::vector<std::string> kept_as_used;  // files that are packed only because the game seems to use them
  std::vector<std::string> matched;       // the patterns that matched anything
};

enum class ContentKind : std::uint8_t { love_game, assets };

// Reads a folder or a zip, following links. `program` is the executable that uses these files, or empty. Throws an
// InputError for what cannot be read, or is too much for one zip. Warns about a file that the game names but that is
// left out, and about a link that leads out of the folder.
Contents read_contents(const std::string& location, ContentKind kind, std::span<const Pattern> patterns,
                       const std::string& program = "");

}  // namespace coinop::pack
