#include "love/filesystem/save_home.hpp"

#include <filesystem>
#include <utility>

#include "files/disk.hpp"
#include "replay/recorder.hpp"

namespace coinop::love {
namespace {

// Of the game's own files, whose real times depend on when they were copied.
constexpr std::int64_t start_of_2020 = 1577836800;

}  // namespace

SaveHome::SaveHome(const Game& game)
    : journal_(game.environment.journal()),
      catch_up_(game.harness.catch_up),
      start_time_(game.environment.start_time()) {
  const RunOptions& options = game.options;
  const bool is_replay = !options.replay.empty();
  if (!is_replay && !options.save_dir.empty()) {
    const std::filesystem::path whole = std::filesystem::weakly_canonical(std::filesystem::absolute(options.save_dir));
    chosen_ = whole.has_filename() ? whole : whole.parent_path();
  }
  is_chosen_ = !chosen_.empty() || (journal_ != nullptr && journal_->find("chosen"));
  has_players_ = !chosen_.empty() || !(is_replay || options.headless || options.monkey);
  hands_on_ = has_players_ && !options.only_reads_saves;
  is_temporary_ = !hands_on_ || catch_up_.is_rerun;
  may_begin_again_ = options.watch;
  std::error_code missing;
  is_source_ = !chosen_.empty() && std::filesystem::equivalent(chosen_, game.path, missing);
}

std::string SaveHome::first_answer(const std::string& question, const std::string& answer) const {
  if (journal_ == nullptr) return answer;
  journal_->record(question, {.content = answer});
  return journal_->find(question).value_or(JournalEntry()).content.value_or(answer);
}

bool SaveHome::is_in_temporary_folder(const std::string& path) const {
  return temporary_ && path.starts_with((std::filesystem::canonical(temporary_->path()) / "").string());
}

std::string SaveHome::data_folder() {
  if (!is_temporary_) return user_data_folder();
  if (!temporary_) temporary_.emplace();
  return temporary_->path();
}

std::string SaveHome::players_path(const std::string& name) const {
  return is_chosen_ ? chosen_ : user_data_folder() + "/" + name;
}

std::string SaveHome::path_of(const std::string& identity) {
  const std::string name = name_of(identity);
  const auto [place, is_new] = prepared_.try_emplace(name);
  if (is_new) {
    place->second = is_temporary_ ? data_folder() + "/" + name : players_path(name);
    start_folder(name);
  }
  return place->second;
}

bool SaveHome::prepare(const std::string& identity) {
  // Most headless runs never save, and need no folder.
  if (!has_players_ && !temporary_ && (journal_ == nullptr || !journal_->find(name_of(identity)))) return false;
  path_of(identity);
  start_mirrors();
  return true;
}

void SaveHome::start_folder(const std::string& name) {
  if (journal_ == nullptr) return;
  // One identity may lie inside another.
  for (const auto& [other, path] : prepared_) {
    if (name.starts_with(other + "/")) return;
  }
  if (has_players_ && !journal_->find(name)) survey_saves(players_path(name), name, *journal_);
  if (!is_temporary_) return;
  restore_saves(*journal_, name, data_folder() + "/" + name, has_players_ ? players_path(name) : "");
}

std::optional<std::string> SaveHome::name_at(const std::string& path) const {
  for (const auto& [name, folder] : prepared_) {
    if (path.starts_with(folder + "/")) return name + path.substr(folder.size());
  }
  return std::nullopt;
}

void SaveHome::note_look(const std::string& path) {
  if (!is_a_save(path)) return;
  const auto name = journal_ != nullptr && has_players_ ? name_at(path) : std::nullopt;
  for (std::filesystem::path part = name.value_or(""); !part.empty(); part = part.parent_path())
    journal_->mark_seen(part, Seen::facts);
}

void SaveHome::note_read(const std::string& path) {
  if (!is_a_save(path)) {
    read_in_source_.insert(path);
    return;
  }
  note_look(path);
  note_content(path, Seen::content);
}

// An edited game may read a file that this one only writes.
void SaveHome::note_change(const std::string& path) {
  if (is_source_) changed_in_source_.insert(path);
  read_in_source_.erase(path) > 0 ? note_read(path) : note_look(path);
  if (may_begin_again_) note_content(path, Seen::nothing);
}

// What the game has appended since the run began is cut off again.
void SaveHome::note_content(const std::string& path, Seen seen) {
  const auto name = journal_ != nullptr && has_players_ ? name_at(path) : std::nullopt;
  const auto facts = name ? journal_->facts_of(*name) : std::nullopt;
  if (!name || !facts || facts->kind != FileKind::file) return;
  JournalEntry found{.seen = seen};
  if (!journal_->has_content(*name))
    found.content = start_of_file(path, std::min<std::size_t>(facts->size, Recorder::max_save_bytes + 1));
  journal_->record(*name, std::move(found));
}

FileFacts SaveHome::facts_through_link(const std::string& path, const FileFacts& link) const {
  std::error_code missing;
  if (journal_ == nullptr || !name_at(path) || !std::filesystem::exists(path, missing)) return link;
  if (std::filesystem::is_directory(path, missing)) return {FileKind::folder, 0, link.modified};
  return {FileKind::file, static_cast<std::int64_t>(std::filesystem::file_size(path, missing)), link.modified};
}

void SaveHome::note_write(const std::string& path) {
  written_[path] = start_time_ + frame_ / updates_per_second;
  has_news_ = true;
}

std::int64_t SaveHome::repeatable_time(const std::string& path, const FileFacts& facts) const {
  const auto name = name_at(path);
  if (!name || facts.kind == FileKind::folder) return start_of_2020;
  if (const auto written = written_.find(path); written != written_.end()) return written->second;
  if (journal_ == nullptr) return is_temporary_ ? start_time_ : facts.modified;
  const auto found = journal_->facts_of(*name);
  return found ? found->modified : start_time_;
}

void SaveHome::start_mirrors() {
  if (!is_temporary_ || !hands_on_ || catch_up_.is_active) return;
  for (const auto& [name, path] : prepared_) mirrors_.try_emplace(name, path, players_path(name));
}

void SaveHome::hand_on_changes() {
  for (auto& [name, mirror] : mirrors_) mirror.hand_on_changes();
}

void SaveHome::begin_frame(std::int64_t frame) {
  frame_ = frame;
  start_mirrors();
  // A file that stays open, or that `io` writes, changes unannounced.
  if (std::exchange(has_news_, false) || frame % updates_per_second == 0) hand_on_changes();
}

void SaveHome::finish() {
  hand_on_changes();
  mirrors_.clear();
  temporary_.reset();
}

}  // namespace coinop::love
