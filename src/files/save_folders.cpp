// The part of SaveStore that serves games which use their saves as a folder.
//
// When a folder is first used in a run with a journal, the name, size and time of every file in it are recorded as not
// yet observed. Content is recorded later, just before the game reads it. A replay or a rerun builds its temporary
// folder from those entries.
#include <algorithm>
#include <filesystem>
#include <utility>

#include "coinop/error.hpp"
#include "core/log.hpp"
#include "files/path.hpp"
#include "files/save_store.hpp"

namespace coinop {
namespace {

namespace fs = std::filesystem;

void record_folder(const std::string& folder, const std::string& name, SaveJournal& journal) {
  journal.record(name, {.info = os::FileInfo()});
  const FolderScan files = scan_folder(folder);
  if (files.size() == max_scanned_files)
    throw Error(folder + ": a repeatable run can have at most " + std::to_string(max_scanned_files) + " saves");
  for (auto [path, info] : files) {
    if (info.kind == os::FileKind::file) info.modified = std::max<std::int64_t>(info.modified, 0);
    journal.record(joined_path(name, path), {.info = info, .observed = Observed::nothing});
  }
}

// A file whose content the journal lacks is copied from the player's folder `original`, if the run has one.
void restore_folder(const SaveJournal& journal, const std::string& name, const std::string& folder,
                    const std::string& original) {
  for (const auto& [entry_name, entry] : journal.all(name)) {
    if (!entry.info || !is_at_or_under(entry_name, name)) continue;
    try {
      // A recording may come from anyone, and path_within refuses a name that leads out of the folder.
      const std::string relative = normal_path(entry_name.substr(name.size()));
      const std::string path = path_within(folder, relative);
      // The file is there already if it belongs to a save folder that lies inside this one.
      if (entry.info->kind == os::FileKind::folder || !fs::exists(path))
        restore_file(*entry.info, entry.content, path, original.empty() ? "" : joined_path(original, relative));
    } catch (const std::exception& error) {
      warn(std::string("a save that the run began with cannot be restored: ") + error.what());
    }
  }
}

}  // namespace

std::string SaveStore::journal_name(const std::string& name) const { return has_save_dir_ ? save_dir_name : name; }

std::string SaveStore::player_path(const std::string& name) const {
  return has_save_dir_ ? policy_.save_dir : user_data_folder() + "/" + name;
}

std::optional<std::string> SaveStore::journal_name_at(const std::string& path) const {
  for (const auto& [name, folder] : folders_) {
    if (is_under(path, folder)) return name + path.substr(folder.size());
  }
  return std::nullopt;
}

bool SaveStore::is_temporary(const std::string& path) const {
  return temporary_ && is_under(path, resolved_path(temporary_->path()));
}

std::string SaveStore::data_folder() {
  if (!uses_temporary_folder_) return user_data_folder();
  if (!temporary_) temporary_.emplace();
  return temporary_->path();
}

std::string SaveStore::folder_path(const std::string& name) {
  const auto [found, is_new] = folders_.try_emplace(journal_name(name));
  auto& [key, path] = *found;
  if (is_new) {
    path = uses_temporary_folder_ ? data_folder() + "/" + key : player_path(key);
    start_folder(key);
  }
  return path;
}

bool SaveStore::prepare(const std::string& name) {
  // Most headless runs never save, and need no temporary folder.
  if (!policy_.has_player_saves() && !temporary_ && (journal_ == nullptr || !journal_->find(journal_name(name))))
    return false;
  folder_path(name);
  start_mirrors();
  return true;
}

void SaveStore::start_folder(const std::string& name) {
  // A folder inside one that is already in use has been recorded and restored with it.
  if (journal_ == nullptr ||
      std::ranges::any_of(folders_, [&](const auto& other) { return is_under(name, other.first); }))
    return;
  const std::string original = policy_.has_player_saves() ? player_path(name) : "";
  if (!original.empty() && !journal_->find(name)) record_folder(original, name, *journal_);
  if (uses_temporary_folder_) restore_folder(*journal_, name, data_folder() + "/" + name, original);
}

std::shared_ptr<SaveFile> SaveStore::open(std::string file_name, const std::string& path, bool appends) {
  // Opening a file to append creates it, so the journal must be told first.
  record_change(path);
  // Nothing in a temporary folder needs to survive a crash.
  auto file = std::make_shared<SaveFile>(std::move(file_name), path, appends, !uses_temporary_folder_);
  // The time is set last, so that a file that cannot be opened keeps its time.
  record_write(path);
  return file;
}

bool SaveStore::remove(const std::string& path) {
  record_change(path);
  std::error_code error;
  // A folder that is not empty stays, so the recording must hold one of its files for a replay to fail in the same way.
  if (const fs::directory_iterator inside(path, error); inside != end(inside))
    record_lookup(joined_path(path, inside->path().filename().string()));
  return !os::remove_file(path);
}

void SaveStore::record_lookup(const std::string& path) {
  if (journal_ == nullptr || !policy_.has_player_saves() || !is_save(path)) return;
  for (std::string name = journal_name_at(path).value_or(""); !name.empty(); name = parent_folder(name))
    journal_->mark_observed(name, Observed::metadata);
}

void SaveStore::record_read(const std::string& path) {
  if (!is_save(path)) {
    read_in_game_folder_.insert(path);
    return;
  }
  record_lookup(path);
  record_content(path, Observed::content);
}

void SaveStore::record_change(const std::string& path) {
  if (is_game_folder_) changed_in_game_folder_.insert(path);
  read_in_game_folder_.erase(path) > 0 ? record_read(path) : record_lookup(path);
  // After an edit, the game may read a file that it has so far only written, so the old content must be kept.
  if (policy_.is_watched) record_content(path, Observed::nothing);
}

void SaveStore::record_write(const std::string& path) {
  record_change(path);
  write_times_[path] = policy_.start_time + seconds_;
  was_written_ = true;
}

// Reading only the recorded size leaves out whatever the game has appended since the run began.
void SaveStore::record_content(const std::string& path, Observed observed) {
  const auto name = journal_ != nullptr && policy_.has_player_saves() ? journal_name_at(path) : std::nullopt;
  const auto info = name ? journal_->info_of(*name) : std::nullopt;
  if (!name || !info || info->kind != os::FileKind::file) return;
  JournalEntry entry{.observed = observed};
  if (!journal_->has_content(*name)) entry.content = content_to_record(path, info->size);
  journal_->record(*name, std::move(entry));
}

os::FileInfo SaveStore::info_through_link(const std::string& path, const os::FileInfo& link) const {
  const auto target = journal_ != nullptr && journal_name_at(path) ? os::file_info(path) : std::nullopt;
  if (!target) return link;
  if (target->kind == os::FileKind::other) return {os::FileKind::file, -1, link.modified};
  return {target->kind, target->size, link.modified};
}

std::int64_t SaveStore::simulated_time(const std::string& path, const os::FileInfo& info) const {
  // The real times of folders and of the game's own files depend on when they were copied.
  constexpr std::int64_t start_of_2020 = 1577836800;
  const auto name = journal_name_at(path);
  if (!name || info.kind == os::FileKind::folder) return start_of_2020;
  if (const auto written = write_times_.find(path); written != write_times_.end()) return written->second;
  if (journal_ == nullptr) return uses_temporary_folder_ ? policy_.start_time : info.modified;
  const auto recorded = journal_->info_of(*name);
  return recorded ? recorded->modified : policy_.start_time;
}

void SaveStore::start_mirrors() {
  if (!uses_temporary_folder_ || !policy_.may_write_saves()) return;
  for (const auto& [name, path] : folders_) mirrors_.try_emplace(name, path, player_path(name));
}

void SaveStore::copy_back() {
  for (auto& [name, mirror] : mirrors_) mirror.copy_back();
}

void SaveStore::begin_frame(std::int64_t seconds) {
  start_mirrors();
  // The mirrors also look once a second, since a file that stays open changes without the store being told.
  const bool is_new_second = std::exchange(seconds_, seconds) != seconds;
  if (std::exchange(was_written_, false) || is_new_second) copy_back();
}

void SaveStore::finish() {
  copy_back();
  mirrors_.clear();
  temporary_.reset();
}

}  // namespace coinop
