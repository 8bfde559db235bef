#include "love/filesystem/io_overlay.hpp"

#include <algorithm>
#include <utility>

#include "coinop/error.hpp"
#include "coinop/random.hpp"
#include "core/log.hpp"
#include "files/disk.hpp"
#include "replay/recorder.hpp"

namespace coinop::love {
namespace {

namespace fs = std::filesystem;

JournalEntry file_as_it_is(const std::string& path, bool with_content) {
  std::error_code missing;
  if (!fs::is_regular_file(path, missing))
    return {.facts = FileFacts{fs::is_directory(path, missing) ? FileKind::folder : FileKind::other}};
  const auto size = static_cast<std::int64_t>(fs::file_size(path, missing));
  JournalEntry found{.facts = FileFacts{FileKind::file, size, 0}};
  if (!with_content) return found;
  // The files of /proc claim to be empty.
  constexpr std::size_t most_of_unknown_size = 1U << 16U;
  found.content =
      start_of_file(path, size == 0 ? most_of_unknown_size : std::min<std::size_t>(size, Recorder::max_save_bytes + 1));
  if (size == 0) found.facts->size = static_cast<std::int64_t>(found.content->size());
  return found;
}

}  // namespace

IoOverlay::IoOverlay(const Game& game, FixedPaths& paths)
    : environment_(game.environment),
      catch_up_(game.harness.catch_up),
      paths_(paths),
      source_(fs::canonical(game.path)),
      is_recorded_(!game.options.record.empty() || game.options.monkey),
      is_watched_(game.options.watch),
      is_catching_up_(catch_up_.is_active) {
  if (journal_ == nullptr) return;
  // These cannot wait for `resolve`, as love.filesystem may read them first.
  for (const auto& [key, found] : journal_->all(game_file_prefix)) {
    // A recording may come from anyone, and steps_of refuses a name that leads outside.
    const std::string real = joined_path(source_, path_of_steps(steps_of(key.substr(game_file_prefix.size()))));
    restore(files_[real] = {key}, real, found);
  }
}

std::string IoOverlay::resolve(const IoRequest& request) {
  const std::string& name = request.name;
  const bool changes = request.access >= Access::append;
  if (!changes && (name == "/dev/urandom" || name == "/dev/random")) return random_bytes();
  // /dev/stdout may lead to an ordinary file.
  if (name.empty() || (name.starts_with("/dev/") && !name.starts_with("/dev/shm/"))) return name;
  std::error_code error;
  const std::string real = real_path(request);
  if (real.empty() || paths_.is_scratch(real) || fs::is_other(real, error)) return name;

  File& file = file_at(real, name);
  note(file, real, request.access);
  if (changes && uses_copies() && !request.is_direct && file.copy.empty()) copy_real(file, real);
  if (file.copy.empty()) return name;
  if (changes && (request.makes_folders || fs::exists(fs::path(real).parent_path(), error)))
    fs::create_directories(fs::path(file.copy).parent_path(), error);
  return file.copy;
}

// Empty if the path cannot be followed.
std::string IoOverlay::real_path(const IoRequest& request) const {
  std::error_code error;
  const fs::path whole = fs::absolute(request.name, error);
  std::string itself = fs::weakly_canonical(whole.parent_path(), error) / whole.filename();
  const bool is_a_link = fs::is_symlink(whole, error);
  if (is_a_link && (request.access == Access::unlink || files_.contains(itself))) return itself;
  const fs::path real = fs::weakly_canonical(whole, error);
  return real.has_filename() ? real : real.parent_path();
}

IoOverlay::File& IoOverlay::file_at(const std::string& real, const std::string& name) {
  const auto [place, is_new] = files_.try_emplace(real);
  File& file = place->second;
  if (!is_new) return file;
  // The name as the game gave it is the one that a replay on another machine asks for.
  file.key = std::string(disk_file_prefix) + fs::path(name).lexically_normal().string();
  if (const auto found = journal_ != nullptr ? journal_->find(file.key) : std::nullopt) {
    restore(file, real, *found);
  } else if (real.starts_with(source_ + "/")) {
    file.key = std::string(game_file_prefix) + real.substr(source_.size() + 1);
  }
  // It may have come along with a folder that was renamed.
  if (std::error_code missing;
      has_copied_a_folder_ && uses_copies() && fs::is_regular_file(paths_.scratch("copies" + real), missing))
    place_copy(file, real);
  return file;
}

void IoOverlay::restore(File& file, const std::string& real, const JournalEntry& found) {
  if (!found.facts || !uses_copies()) return;
  const bool has_content = found.content && std::cmp_equal(found.content->size(), found.facts->size);
  const JournalEntry here = file_as_it_is(real, has_content);
  const bool is_as_it_was = here.facts && here.facts->kind == found.facts->kind &&
                            here.facts->size == found.facts->size && (!has_content || here.content == found.content);
  if (is_as_it_was) return;
  place_copy(file, real);
  if (found.facts->kind == FileKind::folder) fs::create_directories(file.copy);
  if (found.facts->kind != FileKind::file) return;
  fs::create_directories(fs::path(file.copy).parent_path());
  OutputFile(file.copy).write_at(0, found.content.value_or(""));
  fs::resize_file(file.copy, found.facts->size);
}

// The journal needs every file that the run changes. Of those that it only reads, it leaves out the game's own, so that
// a recording can be replayed on an edited game.
void IoOverlay::note(File& file, const std::string& real, Access access) const {
  if (journal_ == nullptr || !(is_recorded_ || is_watched_)) return;
  const bool changes = access >= Access::append;
  const bool reads = (access == Access::load || access == Access::read) && !file.was_replaced;
  file.seen = std::max(file.seen, reads ? Seen::content : Seen::facts);
  if (file.was_changed) {
    journal_->mark_seen(file.key, file.seen);
  } else if (changes || (is_recorded_ && access != Access::load && file.key.starts_with(disk_file_prefix))) {
    const bool lacks_content = (changes || reads) && !journal_->has_content(file.key);
    JournalEntry found = file_as_it_is(real, lacks_content);
    found.seen = file.seen;
    journal_->record(file.key, std::move(found));
  }
  file.was_changed = file.was_changed || changes;
  file.was_replaced = file.was_replaced || access >= Access::replace;
}

void IoOverlay::place_copy(File& file, const std::string& real) {
  file.copy = paths_.scratch("copies" + real);
  if (source_copies_ || !real.starts_with(source_ + "/")) return;
  source_copies_ = paths_.scratch("copies" + source_);
  fs::create_directories(*source_copies_);
}

void IoOverlay::copy_entry(File& file, const std::string& real) {
  place_copy(file, real);
  std::error_code error;
  if (fs::is_directory(real, error)) fs::create_directories(file.copy, error);
  if (!fs::is_regular_file(real, error)) return;
  fs::create_directories(fs::path(file.copy).parent_path(), error);
  fs::copy_file(real, file.copy, error);
}

// A folder takes its content along, so that it can be renamed, and cannot be removed unless it is empty.
void IoOverlay::copy_real(File& file, const std::string& real) {
  constexpr int most_entries = 1000;
  copy_entry(file, real);
  std::error_code error;
  if (!fs::is_directory(fs::symlink_status(real, error))) return;
  has_copied_a_folder_ = true;
  fs::recursive_directory_iterator entry(real, error);
  for (int count = 0; !error && entry != end(entry) && count < most_entries; ++count, entry.increment(error)) {
    File& inside = file_at(entry->path(), entry->path());
    if (inside.copy.empty()) copy_entry(inside, entry->path());
  }
}

bool IoOverlay::is_removed(const std::string& path) const {
  if (!source_copies_) return false;
  const auto found = files_.find(joined_path(source_, path));
  std::error_code missing;
  return found != files_.end() && !found->second.copy.empty() && !fs::exists(found->second.copy, missing);
}

void IoOverlay::note_source_read(const std::string& path) {
  if (journal_ == nullptr) return;
  const std::string real = joined_path(source_, path);
  note(file_at(real, real), real, Access::load);
}

void IoOverlay::note_new_in_source(const std::string& path) const {
  if (journal_ != nullptr)
    journal_->record(std::string(game_file_prefix) + path, {.facts = FileFacts{FileKind::other}});
}

// Games read these devices for a seed.
std::string IoOverlay::random_bytes() {
  constexpr std::size_t size = 1U << 20U;
  Random random(environment_.start_time(), ++random_files_);
  std::string bytes(size, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random.bits());
  std::string path = paths_.scratch("random");
  // Anew, as the game may still be reading the last one.
  fs::remove(path);
  OutputFile(path).write_at(0, bytes);
  return path;
}

IoOverlay::Stamp IoOverlay::stamp_of(const std::string& path) {
  if (std::error_code missing; !fs::is_regular_file(path, missing)) return std::nullopt;
  return std::pair(fs::file_size(path), fs::last_write_time(path));
}

void IoOverlay::leave_copies() {
  is_catching_up_ = false;
  for (auto& [real, file] : files_) {
    const std::string copy = std::exchange(file.copy, "");
    if (!stamp_of(copy)) continue;
    // Out of love.filesystem's sight, and with an old time, so that a change shows however soon it comes.
    const std::string moved = paths_.scratch("leftover-" + std::to_string(leftovers_.size()));
    fs::rename(copy, moved);
    fs::last_write_time(moved, fs::file_time_type::clock::now() - std::chrono::hours(1));
    leftovers_.push_back({moved, real, stamp_of(moved), !file.was_replaced});
  }
}

void IoOverlay::hand_on_changes() try {
  if (environment_.protects_files() || catch_up_.is_active) return;
  if (is_catching_up_) leave_copies();
  for (Leftover& file : leftovers_) {
    try {
      const Stamp now = stamp_of(file.copy);
      const Stamp before = std::exchange(file.handed_on, now);
      if (!now || !before || now == before) continue;
      const std::string bytes = read_file(file.copy, Folder::max_file_bytes);
      if (file.is_appended_to && bytes.size() > before->first) {
        OutputFile real(file.real, true);
        real.write_at(real.size(), std::string_view(bytes).substr(before->first));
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

}  // namespace coinop::love
