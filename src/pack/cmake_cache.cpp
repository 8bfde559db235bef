#include "pack/cmake_cache.hpp"

#include "core/strings.hpp"
#include "files/disk.hpp"
#include "pack/path_text.hpp"

namespace coinop::pack {

CMakeCache::CMakeCache(const std::filesystem::path& folder) {
  constexpr std::size_t max_bytes = 64U << 20U;
  const std::filesystem::path file = folder / "CMakeCache.txt";
  if (std::error_code missing; !std::filesystem::is_regular_file(file, missing)) return;
  const std::string text = read_file(text_of(file), max_bytes);
  for (std::string_view line : split(text, "\r\n")) {
    if (line.starts_with('#') || line.starts_with("//")) continue;
    // An entry is NAME:TYPE=VALUE. CMake puts a value that ends in a space between apostrophes.
    const std::string name(take_token(line, ":"));
    const std::string type(take_token(line, "="));
    if (line.size() > 2 && line.starts_with('\'') && line.ends_with('\'')) line = line.substr(1, line.size() - 2);
    entries[name] = {type, std::string(line)};
  }
}

std::string CMakeCache::value(const std::string& name) const {
  const auto found = entries.find(name);
  return found == entries.end() ? "" : found->second.value;
}

}  // namespace coinop::pack
