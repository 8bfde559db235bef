#include "devtools/file_watcher.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <string_view>
#include <utility>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/log.hpp"

namespace coinop {
namespace {

namespace fs = std::filesystem;

// With its links followed, so that a file has one name.
fs::path true_path(const fs::path& path) {
  std::error_code unreadable;
  const fs::path found = fs::weakly_canonical(fs::absolute(path, unreadable), unreadable);
  return found.has_filename() ? found : found.parent_path();
}

bool lies_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(path, folder).in2 == folder.end();
}

// 4913 is the file with which Vim tests a folder.
bool is_clutter(const std::string& name) {
  constexpr std::array endings{"~",     ".swp",         ".swx", ".tmp", ".bak",      ".orig",
                               ".part", "___jb_tmp___", ".log", ".rec", ".kate-swp", "___jb_old___"};
  const auto ends_it = [lower = lowercase(name)](std::string_view ending) { return lower.ends_with(ending); };
  return name.starts_with('.') || name.starts_with('#') || name == "4913" || std::ranges::any_of(endings, ends_it);
}

}  // namespace

FileWatcher::FileWatcher(const std::vector<std::string>& paths) : inotify_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
  if (inotify_.number() < 0) throw Error(fmt::format("--watch cannot start inotify: {}", std::strerror(errno)));
  std::set<Path> seen;
  for (const std::string& path : paths) {
    const Path& root = roots_.emplace_back(true_path(path));
    // Only the folder round it hears that it was replaced.
    add_watch(root.parent_path());
    add_tree(root, seen);
  }
}

void FileWatcher::ignore(const std::string& path) {
  if (path.empty()) return;
  const Path found = true_path(path);
  if (std::ranges::none_of(roots_, [&](const Path& root) { return lies_within(root, found); })) ignored_.insert(found);
}

bool FileWatcher::add_watch(const Path& folder) {
  const int watch = inotify_add_watch(inotify_.number(), folder.c_str(),
                                      IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ONLYDIR);
  if (watch >= 0) folders_[watch] = folder;
  if (watch < 0 && errno == ENOSPC)
    warn(fmt::format("{} is not watched: raise fs.inotify.max_user_watches", folder.string()));
  return watch >= 0;
}

bool FileWatcher::add_tree(const Path& folder, std::set<Path>& seen) {
  if (!seen.insert(folder).second || !add_watch(folder)) return false;
  trees_.insert(folder);
  bool has_file = false;
  std::error_code unreadable;
  for (fs::directory_iterator entry(folder, unreadable); entry != fs::end(entry); entry.increment(unreadable)) {
    if (!matters(entry->path())) continue;
    has_file = !entry->is_directory(unreadable) || add_tree(true_path(entry->path()), seen) || has_file;
  }
  return has_file;
}

bool FileWatcher::matters(const Path& path) const {
  if (std::ranges::find(roots_, path) != roots_.end()) return true;
  return trees_.contains(path.parent_path()) && !is_clutter(path.filename()) &&
         std::ranges::none_of(ignored_, [&](const Path& other) { return lies_within(path, other); });
}

void FileWatcher::take(const inotify_event& event) {
  const auto folder = folders_.find(event.wd);
  const bool has_overflowed = (event.mask & IN_Q_OVERFLOW) != 0;
  if (!has_overflowed && (folder == folders_.end() || event.len == 0)) return;
  const Path path = has_overflowed ? roots_.front() : folder->second / static_cast<const char*>(event.name);
  if (!matters(path)) return;
  std::set<Path> seen;
  const bool has_files =
      (event.mask & (IN_CREATE | IN_MOVED_TO | IN_Q_OVERFLOW)) != 0 && add_tree(true_path(path), seen);
  // A new file is still being written, and a new folder may be empty.
  if ((event.mask & IN_CREATE) != 0 && !has_files) return;
  changed_.insert(path);
  last_change_ = std::chrono::steady_clock::now();
}

std::optional<std::string> FileWatcher::poll() {
  alignas(inotify_event) std::array<char, 4096> bytes{};
  for (ssize_t size = 0; (size = read(inotify_.number(), bytes.data(), bytes.size())) > 0;) {
    for (const char* at = bytes.data(); at < bytes.data() + size;) {
      const auto& event = *reinterpret_cast<const inotify_event*>(at);
      take(event);
      at += sizeof event + event.len;
    }
  }
  if (changed_.empty() || std::chrono::steady_clock::now() - last_change_ < settling_time) return std::nullopt;
  const std::set<Path> changed = std::exchange(changed_, {});
  // A save by renaming leaves a name that is gone, too.
  std::error_code unreadable;
  const auto saved = std::ranges::find_if(changed, [&](const Path& path) { return fs::exists(path, unreadable); });
  return (saved == changed.end() ? *changed.begin() : *saved).filename();
}

EditPoller watch_game(const std::vector<std::string>& paths, const RunOptions& options) {
  const auto watcher = std::make_shared<FileWatcher>(paths);
  for (const std::string& output : {options.save_dir, options.screenshot, options.record}) watcher->ignore(output);
  if (const char* data = std::getenv("XDG_DATA_HOME")) watcher->ignore(data);
  return [watcher](GameReports& reports) {
    for (const std::string& file : reports.take_written_files()) watcher->ignore(file);
    return watcher->poll();
  };
}

}  // namespace coinop
