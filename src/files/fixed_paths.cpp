#include "files/fixed_paths.hpp"

#include <filesystem>
#include <utility>

#include "files/disk.hpp"
#include "files/path.hpp"

namespace coinop {
namespace {

std::string replaced(std::string text, const std::string& old_part, const std::string& new_part) {
  for (std::size_t at = 0; (at = text.find(old_part, at)) != std::string::npos; at += new_part.size())
    text.replace(at, old_part.size(), new_part);
  return text;
}

}  // namespace

std::string FixedPaths::link(const std::string& name, const std::string& real) {
  std::string path = fixed(name);
  if (links_.try_emplace(path, real).second) {
    std::filesystem::create_directories(parent_folder(real_root_ + "/" + name));
    if (os::FolderAlias::is_followed()) std::filesystem::create_symlink(real, path);
  }
  return path;
}

std::string FixedPaths::fixed(const std::string& name) {
  if (!folder_) {
    real_root_ = resolved_path(folder_.emplace().path());
    root_ = alias_.emplace(real_root_).path();
  }
  return root_ + "/" + name;
}

std::string FixedPaths::on_disk(std::string text) const {
  if (!folder_ || os::FolderAlias::is_followed()) return text;
  return replaced(with_real_paths(std::move(text)), root_, real_root_);
}

bool FixedPaths::passes_link(const std::string& name, const std::string& path) const {
  return links_.contains(root_ + "/" + name) && is_at_or_under(path, root_ + "/" + name);
}

bool FixedPaths::is_scratch(const std::string& path) const { return folder_ && is_under(path, real_root_); }

std::string FixedPaths::with_real_paths(std::string text) const {
  for (const auto& [path, real] : links_) text = replaced(std::move(text), path, real);
  return text;
}

void FixedPaths::finish() {
  links_.clear();
  alias_.reset();
  folder_.reset();
}

}  // namespace coinop
