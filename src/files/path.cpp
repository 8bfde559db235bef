#include "files/path.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "os/paths.hpp"
#include "os/runtime.hpp"

namespace coinop {

std::vector<std::string> path_components(std::string_view name) {
  constexpr std::size_t max_name_bytes = 4096;
  if (name.size() > max_name_bytes) throw InputError(fmt::format("{} is too long for a file's name", quote(name)));
  std::vector<std::string> components;
  // The system would stop at a zero byte, so the checks must too.
  for (const std::string_view component : split(name.substr(0, name.find('\0')), "/\\")) {
    if (component == "..") {
      if (components.empty()) throw InputError(fmt::format("{} leads out of its folder", quote(name)));
      components.pop_back();
    } else if (component != ".") {
      components.emplace_back(component);
    }
  }
  return components;
}

std::string normal_path(std::string_view name) { return fmt::to_string(fmt::join(path_components(name), "/")); }

std::optional<std::string> try_normal_path(std::string_view name) try {
  return normal_path(name);
} catch (const InputError&) {
  return std::nullopt;
}

bool has_allowed_names(std::string_view path) { return std::ranges::all_of(split(path, "/"), os::is_allowed_name); }

std::string path_within(const std::string& folder, std::string_view name) {
  const std::string path = normal_path(name);
  if (!has_allowed_names(path))
    throw InputError(fmt::format("{} is not allowed as a file's name on {}", quote(name), os::system_name()));
  return joined_path(folder, path);
}

std::string parent_folder(const std::string& path) {
  return os::with_slashes(std::filesystem::path(path).parent_path().string());
}

std::string file_name(const std::string& path) { return std::filesystem::path(path).filename().string(); }

}  // namespace coinop
