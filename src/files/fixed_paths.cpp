#include "files/fixed_paths.hpp"

#include <filesystem>

#include "files/path.hpp"

namespace coinop {

std::string FixedPaths::link(const std::string& name, const std::string& real) {
  const std::filesystem::path path = scratch(name);
  if (links_.try_emplace(path, real).second) {
    create_directories(path.parent_path());
    create_symlink(std::filesystem::path(real), path);
  }
  return path;
}

std::string FixedPaths::scratch(const std::string& name) {
  if (!folder_) {
    real_root_ = std::filesystem::canonical(folder_.emplace().path());
    root_ = alias_.emplace(real_root_).path();
  }
  return root_ + "/" + name;
}

bool FixedPaths::passes_link(const std::string& name, const std::string& path) const {
  return links_.contains(root_ + "/" + name) && is_at_or_under(path, root_ + "/" + name);
}

bool FixedPaths::is_scratch(const std::string& path) const { return folder_ && is_under(path, real_root_); }

std::string FixedPaths::with_real_paths(std::string text) const {
  for (const auto& [fixed, real] : links_) {
    for (std::size_t at = text.find(fixed); at != std::string::npos; at = text.find(fixed, at + real.size()))
      text.replace(at, fixed.size(), real);
  }
  return text;
}

void FixedPaths::finish() {
  links_.clear();
  alias_.reset();
  folder_.reset();
}

}  // namespace coinop
