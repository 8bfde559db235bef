#include "pack/patterns.hpp"

#include <algorithm>

#include "coinop/text.hpp"
#include "os/glob.hpp"

namespace coinop::pack {
namespace {

std::string without_leading_root(const std::string& pattern) {
  return pattern.substr(pattern.starts_with("./") ? 2 : pattern.starts_with('/') ? 1 : 0);
}

bool matches_path(std::string pattern, const std::string& path) {
  const std::size_t stars = pattern.find("**");
  if (stars == std::string::npos) return os::matches_glob(pattern, path, false);
  if (os::matches_glob(pattern, path)) return true;
  // "**/" may also stand for no folder at all.
  return pattern.substr(stars).starts_with("**/") && matches_path(pattern.erase(stars, 3), path);
}

}  // namespace

bool Pattern::matches(const std::string& path, bool is_folder) const {
  const bool is_for_folders = text.ends_with('/');
  if (is_for_folders && !is_folder) return false;
  const std::string pattern = text.substr(0, text.size() - (is_for_folders ? 1 : 0));
  if (pattern.find('/') == std::string::npos) return matches_path(pattern, path.substr(path.rfind('/') + 1));
  return matches_path(without_leading_root(pattern), path);
}

bool Pattern::points_into(const std::string& folder) const {
  return lowercase(without_leading_root(text)).starts_with(lowercase(folder) + "/");
}

bool matches_any(const std::string& name, std::span<const char* const> patterns) {
  return std::ranges::any_of(patterns, [&](const char* pattern) { return os::matches_glob(pattern, name); });
}

}  // namespace coinop::pack
