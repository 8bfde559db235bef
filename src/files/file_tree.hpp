// One folder or zip, opened for reading.
#pragma once

#include <cstdint>
#include <filesystem>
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

namespace coinop {

class ZipCheck;

// A name's parts, with "." and ".." worked out. Throws an InputError if it leads out of its folder.
std::vector<std::string> steps_of(std::string_view name);
// With "/" between them.
std::string path_of_steps(std::span<const std::string> steps);

enum class FileKind : std::uint8_t { file, folder, link, other };

struct FileFacts {
  FileKind kind = FileKind::folder;
  std::int64_t size = -1;      // below 0 if unknown
  std::int64_t modified = -1;  // seconds since 1970; below 0 if unknown
};

// PhysicsFS has one tree for the whole process and mounts a path once only, so each of these is a branch of it,
// shared by all who opened that path. A `path` below is spelt as the tree has it; "" is its top.
class FileTree {
 public:
  static constexpr std::uint64_t max_zip_bytes = 4ULL << 30U;
  static constexpr std::int64_t max_zip_entries = 100'000;

  // Both throw an InputError for what is neither a folder nor a zip within the limits.
  static std::shared_ptr<FileTree> open(const std::string& place);
  FileTree(std::string place, std::optional<std::string> zip_bytes);
  ~FileTree();
  FileTree(const FileTree&) = delete;
  FileTree& operator=(const FileTree&) = delete;

  bool is_zip() const { return check_ != nullptr; }
  std::optional<FileFacts> facts(const std::string& path) const;
  // Through a link too.
  bool is_folder(const std::string& path) const;
  // The path of `steps` in any letter case, with one warning if that differs.
  std::optional<std::string> find(const std::string& root, std::span<const std::string> steps);
  // Throws an InputError that starts with `description`.
  std::string read(const std::string& path, std::string_view description,
                   std::size_t max_bytes = Folder::max_file_bytes) const;
  // Sorted by byte, without what desktops leave behind.
  std::vector<std::string> list(const std::string& path) const;

 private:
  // A folder's names, by their case-folded form. Without it, each look for a missing file would list the folder.
  struct CaseIndex {
    std::multimap<std::u32string, std::string> names;
    std::optional<std::filesystem::file_time_type> valid_for;  // the folder's time of change
  };

  void mount();
  std::optional<std::string> spelling(const std::string& folder, const std::string& step);
  const CaseIndex& case_index(const std::string& folder);

  std::string place_;
  std::optional<std::string> zip_bytes_;
  std::string branch_;
  std::unique_ptr<ZipCheck> check_;
  std::mutex mutex_;  // of the two below
  std::map<std::string, CaseIndex> case_indexes_;
  std::set<std::string> warned_;
};

// Either may be empty.
inline std::string joined_path(const std::string& folder, const std::string& name) {
  return folder.empty() || name.empty() ? folder + name : folder + "/" + name;
}

}  // namespace coinop
