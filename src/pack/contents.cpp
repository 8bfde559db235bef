#include "pack/contents.hpp"

#include <fmt/core.h>
#include <fnmatch.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "coinop/error.hpp"
#include "files/file_tree.hpp"
#include "love/filesystem/filesystem.hpp"
#include "pack/archive.hpp"
#include "pack/manifest.hpp"

namespace coinop::pack {
namespace {

// Hidden files include those of Git, Mercurial, Subversion and most editors, and secrets such as .env.
constexpr std::array litter{".*", "CVS", "_darcs", "_FOSSIL_", "*~", "#*#", "*.bak", "*.orig", "*.swp", "desktop.ini"};
constexpr std::array test_folders{"tests", "test", "spec"};
constexpr std::array test_files{"*_test.lua", "*_spec.lua"};

bool matches(const std::string& name, std::span<const char* const> patterns) {
  return std::ranges::any_of(patterns,
                             [&](const char* pattern) { return fnmatch(pattern, name.c_str(), FNM_CASEFOLD) == 0; });
}

class Walk {
 public:
  Walk(const std::string& place, Tree kind) : place_(place), kind_(kind), tree_(FileTree::open(place)) {
    if (kind != Tree::love_game) return;
    const auto root = love::game_root(*tree_);
    if (!root) throw InputError(place + ": there is no main.lua in it, so it is not a LÖVE game");
    root_ = *root;
  }

  Contents read() && {
    visit("");
    for (Contents::File& file : contents_.files) file.bytes = tree_->read(in_tree(file.name), in_place(file.name));
    return std::move(contents_);
  }

 private:
  std::string in_tree(const std::string& path) const { return joined_path(root_, path); }
  std::string in_place(const std::string& path) const { return joined_path(place_, in_tree(path)); }

  void visit(const std::string& folder) {
    if (!tree_->is_zip()) enter(folder);
    for (const std::string& name : tree_->list(in_tree(folder))) {
      const std::string path = joined_path(folder, name);
      const bool is_folder = tree_->is_folder(in_tree(path));
      if (matches(name, litter) || is_a_test(path, is_folder) || was_packed(path, is_folder)) {
        contents_.left_out.push_back(is_folder ? path + "/" : path);
        continue;
      }
      count(is_folder ? 0 : size_of(path));
      if (is_folder) {
        visit(path);
      } else {
        contents_.files.push_back({path, {}});
      }
    }
    if (!tree_->is_zip()) open_folders_.pop_back();
  }

  void enter(const std::string& folder) {
    // It would be listed as empty.
    if (access(in_place(folder).c_str(), R_OK | X_OK) != 0) throw InputError(in_place(folder) + ": cannot be read");
    std::string real = std::filesystem::canonical(in_place(folder));
    if (std::ranges::find(open_folders_, real) != open_folders_.end())
      throw InputError(in_place(folder) + ": this link leads back to a folder that holds it");
    open_folders_.push_back(std::move(real));
  }

  bool is_a_test(const std::string& path, bool is_folder) const {
    return kind_ == Tree::love_game && (is_folder ? matches(path, test_folders) : matches(path, test_files));
  }

  // This keeps the output itself out, and any earlier one.
  bool was_packed(const std::string& path, bool is_folder) const {
    if (tree_->is_zip()) return false;
    return is_folder ? has_manifest(in_place(path)) : is_love_name(path) && is_our_archive(in_place(path));
  }

  std::uint64_t size_of(const std::string& path) const {
    if (tree_->is_zip()) return std::max<std::int64_t>(tree_->facts(in_tree(path)).value_or(FileFacts{}).size, 0);
    std::error_code problem;
    const std::uint64_t size = std::filesystem::file_size(in_place(path), problem);
    if (problem) throw InputError(in_place(path) + ": it is not an ordinary file, nor a link to one");
    return size;
  }

  void count(std::uint64_t bytes) {
    bytes_ += bytes;
    if (++entries_ <= FileTree::max_zip_entries && bytes_ <= FileTree::max_zip_bytes) return;
    throw InputError(fmt::format("{}: a packed game may hold {} files and folders, and {} GiB", place_,
                                 FileTree::max_zip_entries, FileTree::max_zip_bytes >> 30U));
  }

  std::string place_;
  Tree kind_;
  std::shared_ptr<FileTree> tree_;
  std::string root_;
  std::vector<std::string> open_folders_;
  std::int64_t entries_ = 0;
  std::uint64_t bytes_ = 0;
  Contents contents_;
};

}  // namespace

Contents read_contents(const std::string& place, Tree kind) { return Walk(place, kind).read(); }

}  // namespace coinop::pack
