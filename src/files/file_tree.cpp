#include "files/file_tree.hpp"

#include <fmt/format.h>
#include <physfs.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <map>
#include <mutex>
#include <utility>

#include "coinop/error.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"
#include "core/unique_c_ptr.hpp"
#include "files/disk.hpp"
#include "files/zip_check.hpp"
#include "files/zip_names.hpp"

namespace coinop {
namespace {

const char* physfs_error() { return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()); }

bool is_desktop_litter(std::string_view name) {
  return name == "__MACOSX" || name == ".DS_Store" || name == "Thumbs.db" || name.starts_with("._");
}

std::u32string case_folded(std::string_view name) {
  std::u32string folded;
  while (!name.empty()) {
    std::array<PHYSFS_uint32, 3> letters{};
    folded.append(letters.begin(), letters.begin() + PHYSFS_caseFold(take_code_point(name), letters.data()));
  }
  return folded;
}

std::string new_branch() {
  static std::atomic<int> branches = 0;
  return std::to_string(++branches);
}

}  // namespace

std::vector<std::string> steps_of(std::string_view name) {
  constexpr std::size_t max_name_bytes = 4096;
  if (name.size() > max_name_bytes) throw InputError(fmt::format("{} is too long for a file's name", quote(name)));
  std::vector<std::string> steps;
  // The system would stop at a zero byte, so the checks must too.
  for (std::string_view rest = name.substr(0, name.find('\0')); !rest.empty();) {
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

std::string path_of_steps(std::span<const std::string> steps) {
  std::string path;
  for (const std::string& step : steps) path += path.empty() ? step : "/" + step;
  return path;
}

std::shared_ptr<FileTree> FileTree::open(const std::string& place) {
  static std::mutex mutex;
  static std::map<std::string, std::weak_ptr<FileTree>> trees;
  const std::scoped_lock lock(mutex);
  std::error_code error;
  const std::string real_place = std::filesystem::canonical(place, error);
  if (error) throw InputError(fmt::format("{}: {}", place, error.message()));
  auto tree = trees[real_place].lock();
  if (!tree) trees[real_place] = tree = std::make_shared<FileTree>(real_place, std::nullopt);
  return tree;
}

FileTree::FileTree(std::string place, std::optional<std::string> zip_bytes)
    : place_(std::move(place)), zip_bytes_(std::move(zip_bytes)), branch_(new_branch()) {
  if (zip_bytes_) {
    check_ = std::make_unique<ZipCheck>(std::span(*zip_bytes_));
  } else if (!std::filesystem::is_directory(place_)) {
    if (!std::filesystem::is_regular_file(place_)) throw InputError(place_ + ": not a folder or a readable zip");
    if (std::filesystem::file_size(place_) > max_zip_bytes)
      throw InputError(fmt::format("{}: larger than {} GiB", place_, max_zip_bytes >> 30U));
    check_ = std::make_unique<ZipCheck>(place_);
  }
  if (check_ && !check_->is_open()) throw InputError(place_ + ": not a folder or a readable zip");
  if (check_) check_->require_limits(place_);
  if (check_ && check_->has_rooted_names()) {
    check_.reset();
    zip_bytes_ = with_plain_names(zip_bytes_ ? *zip_bytes_ : read_file(place_, Folder::max_file_bytes), place_);
    check_ = std::make_unique<ZipCheck>(std::span(*zip_bytes_));
  }
  mount();
}

FileTree::~FileTree() { PHYSFS_unmount((zip_bytes_ ? branch_ : place_).c_str()); }

void FileTree::mount() {
  if (PHYSFS_isInit() == 0) PHYSFS_init(nullptr);
  PHYSFS_permitSymbolicLinks(1);
  const char* branch = branch_.c_str();
  const int mounted = zip_bytes_
                          ? PHYSFS_mountMemory(zip_bytes_->data(), zip_bytes_->size(), nullptr, branch, branch, 1)
                          : PHYSFS_mount(place_.c_str(), branch, 1);
  if (mounted == 0) throw InputError(fmt::format("{}: not a folder or a readable zip ({})", place_, physfs_error()));
}

std::optional<FileFacts> FileTree::facts(const std::string& path) const {
  if (path.empty()) return FileFacts{};
  PHYSFS_Stat stat;
  if (PHYSFS_stat(joined_path(branch_, path).c_str(), &stat) == 0) return std::nullopt;
  static_assert(static_cast<int>(FileKind::link) == PHYSFS_FILETYPE_SYMLINK);
  return FileFacts{static_cast<FileKind>(stat.filetype), stat.filesize, stat.modtime};
}

bool FileTree::is_folder(const std::string& path) const {
  if (std::error_code missing; !is_zip()) return std::filesystem::is_directory(joined_path(place_, path), missing);
  const auto found = facts(path);
  return found && found->kind == FileKind::folder;
}

std::optional<std::string> FileTree::find(const std::string& root, std::span<const std::string> steps) {
  const std::scoped_lock lock(mutex_);
  std::string path = root;
  for (const std::string& step : steps) {
    const auto entry = spelling(path, step);
    if (!entry) return std::nullopt;
    path = joined_path(path, *entry);
  }
  const std::string asked = path_of_steps(steps);
  if (path != joined_path(root, asked) && warned_.insert(asked).second) {
    const std::string found = path.substr(root.empty() ? 0 : root.size() + 1);
    warn(fmt::format("{}: {} is spelt {} there", place_, quote(asked), quote(found)));
  }
  return path;
}

std::optional<std::string> FileTree::spelling(const std::string& folder, const std::string& step) {
  if (facts(joined_path(folder, step))) return step;
  if (!is_utf8(step)) return std::nullopt;
  const auto [first, last] = case_index(folder).names.equal_range(case_folded(step));
  if (first == last) return std::nullopt;
  if (const auto second = std::next(first); second != last) {
    throw InputError(
        fmt::format("{}: {} could be {} or {}", place_, quote(step), quote(first->second), quote(second->second)));
  }
  return first->second;
}

const FileTree::CaseIndex& FileTree::case_index(const std::string& folder) {
  using Time = std::filesystem::file_time_type;
  std::error_code missing;
  const Time changed = is_zip() ? Time() : std::filesystem::last_write_time(joined_path(place_, folder), missing);
  CaseIndex& index = case_indexes_[folder];
  if (index.valid_for == changed) return index;
  // File times advance in steps, so a folder that has just changed may change again and keep its time.
  constexpr std::chrono::milliseconds time_step{20};
  const Time now = Time::clock::now();
  const bool has_settled = changed < now - time_step || changed > now + time_step;
  index = {.names = {}, .valid_for = has_settled ? std::optional(changed) : std::nullopt};
  for (std::string& name : list(folder)) {
    if (is_utf8(name)) index.names.emplace(case_folded(name), std::move(name));
  }
  return index;
}

std::string FileTree::read(const std::string& path, std::string_view description, std::size_t max_bytes) const {
  const auto refusal = [&](std::string_view cause) { return InputError(fmt::format("{}: {}", description, cause)); };
  if (is_folder(path)) throw refusal("is a folder, not a file");
  // Opening a pipe would wait for ever.
  if (std::error_code missing; !is_zip() && !std::filesystem::is_regular_file(joined_path(place_, path), missing))
    throw refusal("is not an ordinary file");
  if (check_ && !check_->can_unpack(path)) throw refusal("zipped by a method other than Deflate; zip it again");
  const UniqueCPtr<PHYSFS_File, PHYSFS_close> file(PHYSFS_openRead(joined_path(branch_, path).c_str()));
  if (!file) throw refusal(physfs_error());
  const PHYSFS_sint64 size = PHYSFS_fileLength(file.get());
  if (size < 0) throw refusal(physfs_error());
  if (std::cmp_greater(size, max_bytes)) throw refusal(fmt::format("larger than {} MiB", max_bytes >> 20U));
  std::string bytes(size, '\0');
  if (PHYSFS_readBytes(file.get(), bytes.data(), size) != size) throw refusal("damaged: it cannot be read to its end");
  if (check_ && !check_->accepts(path, bytes)) throw refusal("damaged: it does not match the zip's checksum");
  return bytes;
}

std::vector<std::string> FileTree::list(const std::string& path) const {
  std::vector<std::string> entries;
  if (is_zip()) {
    const UniqueCPtr<char*, PHYSFS_freeList> names(PHYSFS_enumerateFiles(joined_path(branch_, path).c_str()));
    for (char** name = names.get(); name != nullptr && *name != nullptr; ++name) entries.emplace_back(*name);
  } else {
    // PhysicsFS lists nothing for a link to a folder.
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(joined_path(place_, path), missing))
      entries.push_back(entry.path().filename());
  }
  std::erase_if(entries, is_desktop_litter);
  std::ranges::sort(entries);
  return entries;
}

}  // namespace coinop
