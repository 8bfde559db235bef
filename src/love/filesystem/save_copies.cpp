#include "love/filesystem/save_copies.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <utility>

#include "coinop/error.hpp"
#include "coinop/folder.hpp"
#include "core/log.hpp"
#include "files/disk.hpp"

namespace coinop::love {
namespace {

constexpr std::size_t most_surveyed = 100'000;

// By path within the folder, through links, and without half-written files.
std::map<std::string, struct stat> entries_under(const std::string& folder) {
  using Options = std::filesystem::directory_options;
  std::map<std::string, struct stat> entries;
  std::error_code error;
  std::filesystem::recursive_directory_iterator entry(
      folder + "/", Options::follow_directory_symlink | Options::skip_permission_denied, error);
  for (; !error && entry != end(entry) && entries.size() < most_surveyed; entry.increment(error)) {
    struct stat status{};
    if (entry->path().filename().native().starts_with("._") || stat(entry->path().c_str(), &status) != 0) continue;
    if (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))
      entries[entry->path().native().substr(folder.size() + 1)] = status;
  }
  return entries;
}

void restore_save(const JournalEntry& save, const FileFacts& facts, const std::string& path,
                  const std::string& original) {
  if (facts.kind == FileKind::folder) {
    std::filesystem::create_directories(path);
    return;
  }
  // That of an identity inside this one is there already.
  if (std::filesystem::exists(path)) return;
  const bool is_whole = save.content && std::cmp_equal(save.content->size(), facts.size);
  if (std::error_code missing; is_whole || original.empty() || !std::filesystem::copy_file(original, path, missing))
    OutputFile(path).write_at(0, save.content.value_or(""));
  std::filesystem::resize_file(path, facts.size);
}

}  // namespace

void survey_saves(const std::string& folder, const std::string& name, SaveJournal& journal) {
  journal.record(name, {.facts = FileFacts()});
  const auto entries = entries_under(folder);
  if (entries.size() == most_surveyed)
    throw Error(folder + ": a run that must repeat can have at most " + std::to_string(most_surveyed) + " saves");
  for (const auto& [path, status] : entries) {
    const FileFacts facts = S_ISREG(status.st_mode)
                                ? FileFacts{FileKind::file, status.st_size, std::max<std::int64_t>(status.st_mtime, 0)}
                                : FileFacts();
    journal.record(joined_path(name, path), {.facts = facts, .seen = Seen::nothing});
  }
}

void restore_saves(const SaveJournal& journal, const std::string& name, const std::string& folder,
                   const std::string& original) {
  for (const auto& [whole_name, save] : journal.all(name)) {
    if (!save.facts || !(whole_name + "/").starts_with(name + "/")) continue;
    try {
      // A recording may come from anyone.
      const std::string path = path_of_steps(steps_of(whole_name.substr(name.size())));
      restore_save(save, *save.facts, joined_path(folder, path), original.empty() ? "" : joined_path(original, path));
    } catch (const std::exception& error) {
      warn(std::string("a save that the run began with cannot be restored: ") + error.what());
    }
  }
}

SaveMirror::SaveMirror(std::string copy, std::string original)
    : copy_(std::move(copy)), original_(std::move(original)), known_(stamps()) {}

std::map<std::string, SaveMirror::Stamp> SaveMirror::stamps() const {
  std::map<std::string, Stamp> stamps;
  for (const auto& [name, status] : entries_under(copy_)) {
    stamps[name] = S_ISDIR(status.st_mode)
                       ? Stamp()
                       : Stamp(status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
  }
  return stamps;
}

void SaveMirror::hand_on_changes() {
  std::map<std::string, Stamp> now = stamps();
  // Backwards, so that a folder is empty when its turn comes.
  for (const auto& [name, stamp] : std::views::reverse(known_)) {
    if (std::error_code ignored; !now.contains(name)) std::filesystem::remove(joined_path(original_, name), ignored);
  }
  for (const auto& [name, stamp] : now) {
    if (const auto known = known_.find(name); known == known_.end() || known->second != stamp)
      hand_on(name, stamp == Stamp());
  }
  known_ = std::move(now);
}

void SaveMirror::hand_on(const std::string& name, bool is_folder) const {
  try {
    const std::filesystem::path goal = joined_path(original_, name);
    std::filesystem::create_directories(is_folder ? goal : goal.parent_path());
    if (is_folder) return;
    write_atomically(goal, read_file(joined_path(copy_, name), Folder::max_file_bytes));
  } catch (const std::exception& error) {
    warn(name + " was not saved: " + error.what());
  }
}

}  // namespace coinop::love
