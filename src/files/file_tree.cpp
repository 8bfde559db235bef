#include "files/file_tree.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <utility>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"

namespace coinop {
namespace {

bool is_desktop_metadata(std::string_view name) {
  return name == "__MACOSX" || name == ".DS_Store" || name == "Thumbs.db" || name.starts_with("._");
}

// Windows cannot have such a name, and LÖVE refuses it on every system.
bool has_illegal_character(const std::string& path) { return path.find_first_of(":\\") != std::string::npos; }

// The step through upper case makes "ß" match "ss", and a final sigma match the other one. A name that is not UTF-8
// is left alone: in Shift-JIS, for example, half of a character can look like an ASCII letter.
std::string case_folded(const std::string& name) {
  return is_utf8(name) ? lowercase(uppercase(lowercase(name))) : name;
}

// Throws an InputError that gives only the cause.
std::string read_from_disk(const std::string& path, std::size_t max_bytes) {
  const auto info = os::file_info(path);
  if (info && info->kind == os::FileKind::folder) throw InputError("is a folder, not a file");
  // Opening a pipe would wait for ever.
  if (!info || info->kind != os::FileKind::file) throw InputError("is not an ordinary file");
  // The size must come from the open file, as another thread may rename a new one over the path at any moment.
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  if (!file) throw InputError(lowercase(std::strerror(errno)));
  const std::streamoff size = file.tellg();
  if (static_cast<std::uintmax_t>(size) > max_bytes)
    throw InputError(fmt::format("larger than {} MiB", max_bytes >> 20U));
  std::string bytes(size, '\0');
  if (!file.seekg(0).read(bytes.data(), size)) throw InputError("damaged: it cannot be read to its end");
  return bytes;
}

}  // namespace

std::shared_ptr<FileTree> FileTree::open(const std::string& location) {
  static std::mutex mutex;
  static std::map<std::string, std::weak_ptr<FileTree>> trees;
  const std::scoped_lock lock(mutex);
  std::error_code error;
  if (!exists(std::filesystem::status(location, error)))
    throw InputError(fmt::format("{}: {}", location, error.message()));
  const std::string real_path = resolved_path(location);
  auto tree = trees[real_path].lock();
  if (!tree) trees[real_path] = tree = std::make_shared<FileTree>(real_path, std::nullopt);
  return tree;
}

FileTree::FileTree(std::string location, std::optional<std::string> zip_bytes) : location_(std::move(location)) {
  if (zip_bytes || !std::filesystem::is_directory(location_))
    zip_ = std::make_unique<ZipReader>(location_, std::move(zip_bytes));
}

std::optional<os::FileInfo> FileTree::info(const std::string& path) const {
  if (path.empty()) return os::FileInfo{};
  if (has_illegal_character(path)) return std::nullopt;
  if (zip_) return zip_->info(path);
  // A file is found by the same names on every system.
  const auto info = has_allowed_names(path) ? os::link_info(joined_path(location_, path)) : std::nullopt;
  return info && os::is_spelt_as_on_disk(location_, path) ? info : std::nullopt;
}

bool FileTree::is_folder(const std::string& path) const {
  const auto found = zip_ ? info(path) : os::file_info(joined_path(location_, path));
  return found && found->kind == os::FileKind::folder;
}

std::optional<std::string> FileTree::find(const std::string& root, std::span<const std::string> components) {
  const std::scoped_lock lock(mutex_);
  std::string path = root;
  for (const std::string& component : components) {
    const auto entry = spelling(path, component);
    if (!entry) return std::nullopt;
    path = joined_path(path, *entry);
  }
  const std::string asked = fmt::to_string(fmt::join(components, "/"));
  if (path != joined_path(root, asked) && warned_.insert(asked).second) {
    const std::string found = path.substr(root.empty() ? 0 : root.size() + 1);
    warn(fmt::format("{}: {} is spelt {} there", location_, quote(asked), quote(found)));
  }
  return path;
}

std::optional<std::string> FileTree::spelling(const std::string& folder, const std::string& name) {
  if (info(joined_path(folder, name))) return name;
  const auto [first, last] = case_index(folder).names.equal_range(case_folded(name));
  if (first == last) return std::nullopt;
  if (const auto second = std::next(first); second != last) {
    throw InputError(
        fmt::format("{}: {} could be {} or {}", location_, quote(name), quote(first->second), quote(second->second)));
  }
  return first->second;
}

const FileTree::CaseIndex& FileTree::case_index(const std::string& folder) {
  const auto info = (is_zip() ? std::nullopt : os::file_info(joined_path(location_, folder))).value_or(os::FileInfo());
  const std::chrono::duration<double> changed(static_cast<double>(info.modified) +
                                              static_cast<double>(info.nanoseconds) / 1e9);
  CaseIndex& index = case_indexes_[folder];
  if (index.valid_for == info) return index;
  // File times are coarse, so a folder that has just changed may change again and keep its time.
  constexpr std::chrono::milliseconds time_resolution{20};
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  const bool has_settled = changed < now - time_resolution || changed > now + time_resolution;
  index = {.names = {}, .valid_for = has_settled ? std::optional(info) : std::nullopt};
  for (std::string& name : list(folder)) index.names.emplace(case_folded(name), std::move(name));
  return index;
}

std::string FileTree::read(const std::string& path, std::string_view description, std::size_t max_bytes) const try {
  if (has_illegal_character(path) || (!zip_ && !has_allowed_names(path)))
    throw InputError("filename is illegal or insecure");
  return zip_ ? zip_->read(path, max_bytes) : read_from_disk(joined_path(location_, path), max_bytes);
} catch (const InputError& cause) {
  throw InputError(fmt::format("{}: {}", description, cause.what()));
}

std::vector<std::string> FileTree::list(const std::string& path) const {
  std::vector<std::string> entries;
  if (std::error_code missing; zip_) {
    entries = zip_->list(path);
  } else {
    for (const auto& entry : std::filesystem::directory_iterator(joined_path(location_, path), missing))
      entries.push_back(entry.path().filename().string());
  }
  std::erase_if(entries, is_desktop_metadata);
  std::ranges::sort(entries);
  return entries;
}

}  // namespace coinop
