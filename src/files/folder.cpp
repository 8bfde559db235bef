#include "coinop/folder.hpp"

#include <fmt/core.h>
#include <physfs.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include "coinop/error.hpp"
#include "core/log.hpp"
#include "core/owned.hpp"
#include "core/strings.hpp"
#include "files/zip_check.hpp"

namespace coinop {
namespace {

const char* physfs_error() { return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()); }

bool is_directory(const std::string& path) {
  PHYSFS_Stat stat;
  return PHYSFS_stat(path.c_str(), &stat) != 0 && stat.filetype == PHYSFS_FILETYPE_DIRECTORY;
}

bool is_desktop_litter(std::string_view name) {
  return name == "__MACOSX" || name == ".DS_Store" || name == "Thumbs.db" || name.starts_with("._");
}

std::vector<std::string> sorted_entries(const std::string& directory) {
  const Owned<char*, PHYSFS_freeList> names(PHYSFS_enumerateFiles(directory.c_str()));
  std::vector<std::string> entries;
  for (char** name = names.get(); name != nullptr && *name != nullptr; ++name) {
    if (!is_desktop_litter(*name)) entries.emplace_back(*name);
  }
  std::ranges::sort(entries);
  return entries;
}

std::vector<std::string> steps_of(std::string_view name) {
  std::vector<std::string> steps;
  for (std::string_view rest = name; !rest.empty();) {
    const std::string_view step = rest.substr(0, rest.find_first_of("/\\"));
    rest.remove_prefix(std::min(rest.size(), step.size() + 1));
    if (step == "..") {
      if (steps.empty()) throw InputError(fmt::format("{} leads out of its folder", quote(name)));
      steps.pop_back();
    } else if (!step.empty() && step != ".") {
      steps.emplace_back(step);
    }
  }
  return steps;
}

}  // namespace

// PhysicsFS has one tree for the whole process and mounts a path once only, so each path gets a branch of its
// own, shared by the Folders that opened it.
class Folder::Mount {
 public:
  static std::shared_ptr<Mount> open(const std::string& path) {
    static std::mutex mutex;
    static std::map<std::string, std::weak_ptr<Mount>> mounts;
    static int branches = 0;
    const std::scoped_lock lock(mutex);
    std::error_code error;
    const std::string real_path = std::filesystem::canonical(path, error);
    if (error) throw InputError(fmt::format("{}: {}", path, error.message()));
    auto mount = mounts[real_path].lock();
    if (!mount) mounts[real_path] = mount = std::make_shared<Mount>(real_path, std::to_string(++branches));
    return mount;
  }

  Mount(std::string path, const std::string& branch) : path_(std::move(path)), roots_{branch} {
    if (PHYSFS_isInit() == 0) PHYSFS_init(nullptr);
    PHYSFS_permitSymbolicLinks(1);
    if (PHYSFS_mount(path_.c_str(), branch.c_str(), 1) == 0) {
      throw InputError(fmt::format("{}: not a folder or a readable zip ({})", path_, physfs_error()));
    }
    if (std::filesystem::is_directory(path_)) return;
    check_.emplace(path_);
    // A zip's only folder may be a wrapper or a real part of its names, so both are tried.
    const auto top = sorted_entries(branch);
    if (top.size() == 1 && is_directory(branch + "/" + top[0])) roots_.insert(roots_.begin(), branch + "/" + top[0]);
  }
  ~Mount() { PHYSFS_unmount(path_.c_str()); }
  Mount(const Mount&) = delete;
  Mount& operator=(const Mount&) = delete;

  std::optional<std::string> find(std::string_view name) {
    const auto steps = steps_of(name);
    for (const std::string& root : roots_) {
      if (auto path = walk(root, steps)) return path;
    }
    return std::nullopt;
  }

  // `path` is one that find() gave.
  bool is_intact(const std::string& path, std::string_view bytes) const {
    return !check_ || check_->accepts(path.substr(path.find('/') + 1), bytes);
  }

 private:
  std::optional<std::string> walk(const std::string& root, const std::vector<std::string>& steps) {
    std::string path = root;
    std::string asked;
    for (const std::string& step : steps) {
      const auto entry = spelling(path, step);
      if (!entry) return std::nullopt;
      path += "/" + *entry;
      asked += "/" + step;
    }
    if (path != root + asked && warned_.insert(asked).second) {
      warn(fmt::format("{}: {} is spelt {} there", path_, quote(asked.substr(1)), quote(path.substr(root.size() + 1))));
    }
    return path;
  }

  std::optional<std::string> spelling(const std::string& directory, const std::string& step) const {
    if (PHYSFS_exists((directory + "/" + step).c_str()) != 0) return step;
    auto matches = sorted_entries(directory);
    std::erase_if(matches,
                  [&](const std::string& entry) { return PHYSFS_utf8stricmp(entry.c_str(), step.c_str()) != 0; });
    if (matches.size() > 1) {
      throw InputError(
          fmt::format("{}: {} could be {} or {}", path_, quote(step), quote(matches[0]), quote(matches[1])));
    }
    return matches.empty() ? std::nullopt : std::optional(matches[0]);
  }

  std::string path_;
  std::vector<std::string> roots_;
  std::set<std::string> warned_;
  std::optional<ZipCheck> check_;
};

Folder::Folder(const std::string& path) : path_(path), mount_(Mount::open(path)) {}

bool Folder::contains(std::string_view name) const { return mount_->find(name).has_value(); }

std::string Folder::read(std::string_view name) const {
  const auto refusal = [&](std::string_view cause) { return InputError(fmt::format("{}: {}", describe(name), cause)); };
  const auto path = mount_->find(name);
  if (!path) throw refusal("no such file");
  if (is_directory(*path)) throw refusal("is a folder, not a file");
  const Owned<PHYSFS_File, PHYSFS_close> file(PHYSFS_openRead(path->c_str()));
  if (!file) throw refusal(physfs_error());
  const PHYSFS_sint64 size = PHYSFS_fileLength(file.get());
  if (size < 0) throw refusal(physfs_error());
  if (std::cmp_greater(size, max_file_bytes)) throw refusal(fmt::format("larger than {} MiB", max_file_bytes >> 20U));
  std::string bytes(size, '\0');
  if (PHYSFS_readBytes(file.get(), bytes.data(), size) != size) throw refusal("damaged: it cannot be read to its end");
  if (!mount_->is_intact(*path, bytes)) throw refusal("damaged: it does not match the zip's checksum");
  return bytes;
}

std::vector<std::string> Folder::list(std::string_view folder) const {
  const auto path = mount_->find(folder);
  if (!path || !is_directory(*path)) throw InputError(fmt::format("{}: no such folder", describe(folder)));
  return sorted_entries(*path);
}

std::string Folder::describe(std::string_view name) const { return fmt::format("{}/{}", path_, name); }

}  // namespace coinop
