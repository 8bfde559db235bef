// Reads the CMakeCache.txt of a build folder, which says where the sources are and how they were configured.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace coinop::pack {

struct CMakeCache {
  struct Entry {
    std::string type;  // such as BOOL, STRING or FILEPATH
    std::string value;
  };

  // There are no entries if the folder has no cache.
  explicit CMakeCache(const std::filesystem::path& folder);

  // Returns "" if there is no such entry.
  std::string value(const std::string& name) const;

  std::map<std::string, Entry> entries;
};

}  // namespace coinop::pack
