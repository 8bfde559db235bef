// One folder or zip, opened for reading. Folder (for C++ games) and SearchPath (for LÖVE games) are built on it.
//
// Many games were written on systems that ignore letter case, so `find` also accepts a name in the wrong case. Every
// other function needs a path that is spelt as the tree has it, with "" for the top. Any thread may use a tree.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/folder.hpp"
#include "files/path.hpp"
#include "files/zip_reader.hpp"

namespace coinop {

class FileTree {
 public:
  // Both throw an InputError for what is neither a folder nor a zip within the limits. Callers of `open` share one tree
  // for each path, so that a zip is indexed once and each warning is printed once.
  static std::shared_ptr<FileTree> open(const std::string& location);
  FileTree(std::string location, std::optional<std::string> zip_bytes);

  bool is_zip() const { return zip_ != nullptr; }
  // Does not follow a symbolic link at the end of the path.
  std::optional<os::FileInfo> info(const std::string& path) const;
  // Follows a symbolic link on disk.
  bool is_folder(const std::string& path) const;
  // Looks for a path below `root` in any letter case, and returns its real spelling. Warns once if that differs.
  std::optional<std::string> find(const std::string& root, std::span<const std::string> components);
  // Throws an InputError that starts with `description`.
  std::string read(const std::string& path, std::string_view description,
                   std::size_t max_bytes = Folder::max_file_bytes) const;
  // The names are sorted by byte, and leave out the files that macOS and Windows add to folders.
  std::vector<std::string> list(const std::string& path) const;

 private:
  // A folder's names, by their case-folded form. Without this cache, each lookup of a missing file would list a folder.
  struct CaseIndex {
    std::multimap<std::string, std::string> names;
    std::optional<os::FileInfo> valid_for;  // the folder as it was when it was listed
  };

  std::optional<std::string> spelling(const std::string& folder, const std::string& name);
  const CaseIndex& case_index(const std::string& folder);

  std::string location_;
  std::unique_ptr<ZipReader> zip_;  // null for a folder
  std::mutex mutex_;                // guards the two members below
  std::map<std::string, CaseIndex> case_indexes_;
  std::set<std::string> warned_;
};

}  // namespace coinop
