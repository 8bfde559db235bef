#include "files/save_mirror.hpp"

#include <filesystem>
#include <ranges>
#include <utility>

#include "coinop/folder.hpp"
#include "core/log.hpp"
#include "files/disk.hpp"
#include "files/path.hpp"
#include "os/paths.hpp"

namespace coinop {

FolderScan scan_folder(const std::string& folder) {
  using Options = std::filesystem::directory_options;
  FolderScan scan;
  std::error_code error;
  std::filesystem::recursive_directory_iterator entry(
      folder + "/", Options::follow_directory_symlink | Options::skip_permission_denied, error);
  for (; !error && entry != end(entry) && scan.size() < max_scanned_files; entry.increment(error)) {
    const std::string path = os::with_slashes(entry->path().string());
    const auto info = os::file_info(path);
    if (!info || info->kind == os::FileKind::other || entry->path().filename().string().starts_with("._")) continue;
    scan[path.substr(folder.size() + 1)] = info->kind == os::FileKind::file ? *info : os::FileInfo();
  }
  return scan;
}

SaveMirror::SaveMirror(std::string copy, std::string original)
    : copy_(std::move(copy)), original_(std::move(original)), last_scan_(scan_folder(copy_)) {}

void SaveMirror::copy_back() {
  FolderScan scan = scan_folder(copy_);
  // The removals go in reverse order, so that a folder is empty when its turn comes.
  for (const auto& [name, info] : std::views::reverse(last_scan_)) {
    if (std::error_code ignored; !scan.contains(name)) std::filesystem::remove(joined_path(original_, name), ignored);
  }
  for (const auto& [name, info] : scan) {
    if (const auto last = last_scan_.find(name); last == last_scan_.end() || last->second != info)
      copy_entry(name, info.kind == os::FileKind::folder);
  }
  last_scan_ = std::move(scan);
}

void SaveMirror::copy_entry(const std::string& name, bool is_folder) const try {
  const std::filesystem::path target = joined_path(original_, name);
  std::filesystem::create_directories(is_folder ? target : target.parent_path());
  if (!is_folder) write_atomically(target.string(), read_file(joined_path(copy_, name), Folder::max_file_bytes));
} catch (const std::exception& error) {
  warn(name + " was not saved: " + error.what());
}

}  // namespace coinop
