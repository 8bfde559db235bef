// The system watches one folder at a time, so each folder of a tree gets its own watch, and a new folder gets one when
// it appears. Changes collect in `changed_` until none has come for `settling_time`. Paths are made canonical so that
// they can be compared, and a set named `seen` stops a cycle of symbolic links.
#include "devtools/file_watcher.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/log.hpp"
#include "os/paths.hpp"

namespace coinop {
namespace {

namespace fs = std::filesystem;

// Resolves symbolic links, so that each file has only one name.
fs::path canonical_path(const fs::path& path) { return os::real_path(path.string()).value_or(""); }

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(path, folder).in2 == folder.end();
}

// Recognises hidden files, editors' temporary files and logs. Vim creates the file 4913 to test a folder.
bool is_never_an_edit(const std::string& name) {
  constexpr std::array endings{"~",     ".swp",         ".swx", ".tmp", ".bak",      ".orig",
                               ".part", "___jb_tmp___", ".log", ".rec", ".kate-swp", "___jb_old___"};
  const auto ends_it = [lower = lowercase(name)](std::string_view ending) { return lower.ends_with(ending); };
  return name.starts_with('.') || name.starts_with('#') || name == "4913" || std::ranges::any_of(endings, ends_it);
}

}  // namespace

FileWatcher::FileWatcher(const std::vector<std::string>& paths, std::function<bool(const Path&)> is_left_out)
    : is_left_out_(std::move(is_left_out)) {
  std::set<Path> seen;
  for (const std::string& path : paths) {
    const Path& root = roots_.emplace_back(canonical_path(path));
    // Only a watch on the parent folder reports that the root itself was replaced.
    add_watch(root.parent_path());
    add_tree(root, seen);
  }
}

void FileWatcher::ignore(const std::string& path) {
  if (path.empty()) return;
  const Path found = canonical_path(path);
  if (std::ranges::none_of(roots_, [&](const Path& root) { return is_within(root, found); })) ignored_.insert(found);
}

bool FileWatcher::add_watch(const Path& folder) try { return folders_.add(folder); } catch (const Error& error) {
  warn(error.what());
  return false;
}

bool FileWatcher::add_tree(const Path& folder, std::set<Path>& seen) {
  const bool is_root = std::ranges::find(roots_, folder) != roots_.end();
  if (is_left_out_ && !is_root && is_left_out_(folder)) return false;
  if (!seen.insert(folder).second || !add_watch(folder)) return false;
  trees_.insert(folder);
  bool has_file = false;
  std::error_code unreadable;
  for (fs::directory_iterator entry(folder, unreadable); entry != fs::end(entry); entry.increment(unreadable)) {
    if (!matters(entry->path())) continue;
    // `has_file` comes last, so that every subfolder is still added after a file has been found.
    has_file = !entry->is_directory(unreadable) || add_tree(canonical_path(entry->path()), seen) || has_file;
  }
  return has_file;
}

bool FileWatcher::matters(const Path& path) const {
  if (std::ranges::find(roots_, path) != roots_.end()) return true;
  return trees_.contains(path.parent_path()) && !is_never_an_edit(path.filename().string()) &&
         std::ranges::none_of(ignored_, [&](const Path& other) { return is_within(path, other); });
}

void FileWatcher::on_change(os::FolderChange change, const Path& path) {
  if (!matters(path)) return;
  std::set<Path> seen;
  const bool has_files = change != os::FolderChange::changed && add_tree(canonical_path(path), seen);
  // A new file is still being written, and a new folder may be empty, so neither is an edit yet.
  if (change == os::FolderChange::created && !has_files) return;
  changed_.insert(path);
  last_change_ = std::chrono::steady_clock::now();
}

std::set<fs::path> FileWatcher::take_settled_changes() {
  folders_.poll([this](os::FolderChange change, const Path& path) {
    // An overflow means that changes were lost, so it counts as a change to the first root.
    on_change(change, change == os::FolderChange::overflow ? roots_.front() : path);
  });
  if (std::chrono::steady_clock::now() - last_change_ < settling_time) return {};
  return std::exchange(changed_, {});
}

std::optional<std::string> FileWatcher::poll() {
  const std::set<Path> changed = take_settled_changes();
  return changed.empty() ? std::nullopt : std::optional(name_of_edit(changed));
}

std::string name_of_edit(const std::set<fs::path>& files) {
  // An editor that saves by renaming also changes a name that no longer exists.
  std::error_code unreadable;
  const auto saved = std::ranges::find_if(files, [&](const fs::path& path) { return fs::exists(path, unreadable); });
  return (saved == files.end() ? *files.begin() : *saved).filename().string();
}

void FileWatcher::add_files(const Path& path, std::set<Path>& files) const {
  const Path real = canonical_path(path);
  if (!files.insert(real).second || !trees_.contains(real)) return;
  std::error_code unreadable;
  for (fs::directory_iterator entry(real, unreadable); entry != fs::end(entry); entry.increment(unreadable)) {
    if (matters(entry->path())) add_files(entry->path(), files);
  }
}

std::set<fs::path> FileWatcher::poll_files() {
  std::set<Path> files;
  for (const Path& path : take_settled_changes()) add_files(path, files);
  std::erase_if(files, [this](const Path& path) { return trees_.contains(path); });
  return files;
}

GameWatcher::GameWatcher(const std::vector<std::string>& paths, const RunOptions& options) : FileWatcher(paths) {
  for (const std::string& output : {options.save_dir, options.screenshot, options.record, options.profile})
    ignore(output);
  if (const auto data = os::data_folder()) ignore(*data);
}

void GameWatcher::ignore_written_files(GameReports& reports) {
  for (const std::string& file : reports.take_written_files()) ignore(file);
}

EditPoller watch_game(const std::vector<std::string>& paths, const RunOptions& options) {
  return [watcher = std::make_shared<GameWatcher>(paths, options)](GameReports& reports) {
    watcher->ignore_written_files(reports);
    return watcher->poll();
  };
}

}  // namespace coinop
