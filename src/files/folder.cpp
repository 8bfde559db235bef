#include "coinop/folder.hpp"

#include <fmt/format.h>

#include <optional>

#include "coinop/error.hpp"
#include "files/file_tree.hpp"

namespace coinop {

class Folder::Mount {
 public:
  explicit Mount(const std::string& path) : tree(FileTree::open(path)) {
    if (!tree->is_zip()) return;
    // A zip's only folder may be a wrapper or a real part of its names, so both are tried.
    const auto top = tree->list("");
    if (top.size() == 1 && tree->is_folder(top[0])) roots_.insert(roots_.begin(), top[0]);
  }

  std::optional<std::string> find(std::string_view name) const {
    const auto components = path_components(name);
    for (const std::string& root : roots_) {
      if (auto path = tree->find(root, components)) return path;
    }
    return std::nullopt;
  }

  const std::shared_ptr<FileTree> tree;

 private:
  std::vector<std::string> roots_{""};
};

Folder::Folder(const std::string& path) : path_(path), mount_(std::make_shared<Mount>(path)) {}

bool Folder::contains(std::string_view name) const { return mount_->find(name).has_value(); }

std::string Folder::read(std::string_view name, std::size_t max_bytes) const {
  const auto path = mount_->find(name);
  if (!path) throw InputError(fmt::format("{}: no such file", describe(name)));
  return mount_->tree->read(*path, describe(name), max_bytes);
}

std::vector<std::string> Folder::list(std::string_view folder) const {
  const auto path = mount_->find(folder);
  if (!path || !mount_->tree->is_folder(*path)) throw InputError(fmt::format("{}: no such folder", describe(folder)));
  return mount_->tree->list(*path);
}

std::string Folder::describe(std::string_view name) const { return fmt::format("{}/{}", path_, name); }

}  // namespace coinop
