#include "files/file_overlay.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "coinop/error.hpp"
#include "coinop/folder.hpp"
#include "coinop/random.hpp"
#include "core/log.hpp"
#include "files/disk.hpp"
#include "files/path.hpp"

namespace coinop {
namespace {

namespace fs = std::filesystem;

JournalEntry current_entry(const std::string& path, bool with_content) {
  const os::FileInfo info = os::file_info(path).value_or(os::FileInfo{os::FileKind::other});
  if (info.kind != os::FileKind::file) return {.info = os::FileInfo{info.kind}};
  JournalEntry entry{.info = os::FileInfo{os::FileKind::file, info.size, 0}};
  if (!with_content) return entry;
  // The files of /proc claim to be empty.
  constexpr std::int64_t max_unknown_size = 1U << 16U;
  entry.content = content_to_record(path, info.size == 0 ? max_unknown_size : info.size);
  if (info.size == 0) entry.info->size = std::ssize(*entry.content);
  return entry;
}

std::optional<os::FileInfo> regular_file_info(const std::string& path) {
  const auto info = os::file_info(path);
  return info && info->kind == os::FileKind::file ? info : std::nullopt;
}

// Such as a pipe or, on Windows, "NUL".
bool is_special_file(const std::string& path) {
  const auto info = os::file_info(path);
  return info && info->kind == os::FileKind::other;
}

}  // namespace

FileOverlay::FileOverlay(const FilePolicy& policy, FixedPaths& paths)
    : policy_(policy), paths_(paths), game_folder_(resolved_path(policy.game_folder)) {
  if (journal_ == nullptr) return;
  // The game's own files are restored at once, because love.filesystem may read them without calling `resolve`.
  for (const auto& [key, entry] : journal_->all(game_file_prefix)) {
    // A recording may come from anyone, and path_within refuses a name that leads outside.
    const std::string real = path_within(game_folder_, key.substr(game_file_prefix.size()));
    restore(files_[real] = {key}, real, entry);
  }
}

// The name decides, because /dev/stdout may lead to an ordinary file.
bool FileOverlay::is_device(const std::string& name) { return is_under(name, "/dev") && !is_under(name, "/dev/shm"); }

std::string FileOverlay::resolve(const FileRequest& request) {
  const std::string& name = request.name;
  const bool changes = request.changes();
  if (!changes && (name == "/dev/urandom" || name == "/dev/random")) return random_bytes();
  if (name.empty() || is_device(name)) return name;
  const std::string real = real_path(request);
  if (real.empty() || paths_.is_scratch(real) || is_special_file(real)) return name;

  File& file = file_at(real, name);
  record(file, real, request);
  if (changes && uses_copies() && !request.is_direct && file.copy.empty()) copy_tree(file, real);
  if (file.copy.empty()) return name;
  if (std::error_code error; changes && (request.makes_folders || fs::exists(fs::path(real).parent_path(), error)))
    fs::create_directories(fs::path(file.copy).parent_path(), error);
  return file.copy;
}

// Returns "" if the path cannot be followed. A link that the game removes or renames stands for itself from then on.
std::string FileOverlay::real_path(const FileRequest& request) const {
  const std::string path = paths_.on_disk(request.name);
  if (is_link(path)) {
    const std::string absolute = os::absolute_path(path);
    std::string unresolved = joined_path(os::real_path(parent_folder(absolute)).value_or(""), file_name(absolute));
    if (request.access == FileAccess::unlink || files_.contains(unresolved)) return unresolved;
  }
  return os::real_path(path).value_or("");
}

FileOverlay::File& FileOverlay::file_at(const std::string& real, const std::string& name) {
  const auto [position, is_new] = files_.try_emplace(real);
  File& file = position->second;
  if (!is_new) return file;
  // The name as the game gave it is the one that a replay on another machine asks for.
  file.key = std::string(disk_file_prefix) + os::lexically_normal(name);
  if (const auto entry = journal_ != nullptr ? journal_->find(file.key) : std::nullopt) {
    restore(file, real, *entry);
  } else if (is_under(real, game_folder_)) {
    file.key = std::string(game_file_prefix) + real.substr(game_folder_.size() + 1);
  }
  // A copy may exist already, if the file was in a folder that the game renamed.
  if (std::error_code missing; has_copied_a_folder_ && uses_copies() && fs::is_regular_file(copy_path(real), missing))
    assign_copy(file, real);
  return file;
}

// Gives the game a copy of the file as it was recorded, unless the real file is still like that.
void FileOverlay::restore(File& file, const std::string& real, const JournalEntry& entry) {
  if (!entry.info || !uses_copies()) return;
  const bool has_content = entry.content && std::cmp_equal(entry.content->size(), entry.info->size);
  const JournalEntry current = current_entry(real, has_content);
  const bool is_unchanged = current.info && current.info->kind == entry.info->kind &&
                            current.info->size == entry.info->size &&
                            (!has_content || current.content == entry.content);
  if (is_unchanged) return;
  assign_copy(file, real);
  if (entry.info->kind == os::FileKind::other) return;
  fs::create_directories(fs::path(file.copy).parent_path());
  restore_file(*entry.info, entry.content, file.copy);
}

// The journal needs every file that the run changes. Of the files that are only read, it leaves out the game's own, so
// that a recording can be replayed on an edited game.
void FileOverlay::record(File& file, const std::string& real, const FileRequest& request) const {
  if (journal_ == nullptr || !(policy_.is_recorded || policy_.is_watched)) return;
  const bool changes = request.changes();
  const bool reads = request.reads() && !file.was_replaced;
  file.observed = std::max(file.observed, reads ? Observed::content : Observed::metadata);
  if (file.was_changed) {
    journal_->mark_observed(file.key, file.observed);
  } else if (changes ||
             (policy_.is_recorded && request.access != FileAccess::load && file.key.starts_with(disk_file_prefix))) {
    const bool lacks_content = (changes || reads) && !journal_->has_content(file.key);
    JournalEntry entry = current_entry(real, lacks_content);
    entry.observed = file.observed;
    journal_->record(file.key, std::move(entry));
  }
  file.was_changed = file.was_changed || changes;
  file.was_replaced = file.was_replaced || request.access >= FileAccess::replace;
}

// The copies mirror the whole disk. A drive such as "C:" becomes the folder "C".
std::string FileOverlay::copy_path(const std::string& real) {
  return paths_.scratch("copies" + (real.starts_with('/') ? real : "/" + real.substr(0, 1) + real.substr(2)));
}

void FileOverlay::assign_copy(File& file, const std::string& real) {
  file.copy = copy_path(real);
  if (game_copies_ || !is_under(real, game_folder_)) return;
  game_copies_ = copy_path(game_folder_);
  fs::create_directories(*game_copies_);
}

void FileOverlay::copy_entry(File& file, const std::string& real) {
  assign_copy(file, real);
  std::error_code error;
  if (fs::is_directory(real, error)) fs::create_directories(file.copy, error);
  if (!fs::is_regular_file(real, error)) return;
  fs::create_directories(fs::path(file.copy).parent_path(), error);
  fs::copy_file(real, file.copy, error);
}

// A folder is copied with its content, so that it can be renamed, and cannot be removed unless it is empty.
void FileOverlay::copy_tree(File& file, const std::string& real) {
  constexpr int max_entries = 1000;
  copy_entry(file, real);
  std::error_code error;
  if (!fs::is_directory(real, error) || is_link(real)) return;
  has_copied_a_folder_ = true;
  fs::recursive_directory_iterator entry(real, error);
  for (int count = 0; !error && entry != end(entry) && count < max_entries; ++count, entry.increment(error)) {
    const std::string path = os::with_slashes(entry->path().string());
    File& inside = file_at(path, path);
    if (inside.copy.empty()) copy_entry(inside, path);
  }
}

bool FileOverlay::is_removed(const std::string& path) const {
  if (!game_copies_) return false;
  const auto entry = files_.find(joined_path(game_folder_, path));
  std::error_code missing;
  return entry != files_.end() && !entry->second.copy.empty() && !fs::exists(entry->second.copy, missing);
}

void FileOverlay::record_game_read(const std::string& path) {
  if (journal_ == nullptr) return;
  const std::string real = joined_path(game_folder_, path);
  record(file_at(real, real), real, {real, FileAccess::load});
}

void FileOverlay::record_new_game_file(const std::string& path) const {
  if (journal_ != nullptr)
    journal_->record(std::string(game_file_prefix) + path, {.info = os::FileInfo{os::FileKind::other}});
}

// Games read /dev/urandom for a seed, so each opening gets a file of seeded bytes instead.
std::string FileOverlay::random_bytes() {
  constexpr std::size_t size = 1U << 20U;
  Random random(policy_.start_time, ++random_files_);
  std::string bytes(size, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random.bits());
  std::string path = paths_.scratch("random");
  // The last file is replaced and not overwritten, as the game may still be reading it.
  Replacement file(path);
  file.write_at(0, bytes);
  file.commit(false);
  return path;
}

void FileOverlay::retire_copies() {
  is_catching_up_ = false;
  for (auto& [real, file] : files_) {
    const std::string copy = std::exchange(file.copy, "");
    if (!regular_file_info(copy)) continue;
    // The copy moves out of love.filesystem's sight. It gets an old time, so that a change shows however soon it comes.
    const std::string moved = paths_.scratch("retired-" + std::to_string(retired_.size()));
    if (const std::error_code error = os::rename_file(copy, moved)) throw Error(copy + ": " + error.message());
    fs::last_write_time(moved, fs::file_time_type::clock::now() - std::chrono::hours(1));
    retired_.push_back({moved, real, regular_file_info(moved), !file.was_replaced});
  }
}

void FileOverlay::copy_back() try {
  if (policy_.protects_files || policy_.is_catching_up()) return;
  if (is_catching_up_) retire_copies();
  for (RetiredCopy& file : retired_) {
    try {
      const auto now = regular_file_info(file.copy);
      const auto before = std::exchange(file.last_info, now);
      if (!now || !before || now == before) continue;
      const std::string bytes = read_file(file.copy, Folder::max_file_bytes);
      if (file.is_appended_to && std::ssize(bytes) > before->size) {
        os::OutputFile real(file.real, true);
        real.write_at(real.size(), std::string_view(bytes).substr(before->size));
      } else {
        write_atomically(file.real, bytes);
      }
    } catch (const std::exception& error) {
      warn(file.real + " was not saved: " + error.what());
    }
  }
} catch (const std::exception& error) {
  // This also runs as the game is destroyed, where nothing may be thrown.
  warn(std::string("a file that the game holds open may not be saved: ") + error.what());
}

}  // namespace coinop
