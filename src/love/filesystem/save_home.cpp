#include "love/filesystem/save_home.hpp"

#include <filesystem>
#include <utility>

#include "files/disk.hpp"
#include "runtime/recorder.hpp"

namespace coinop::love {
namespace {

// Of the game's own files, whose real times depend on when they were copied.
constexpr std::int64_t start_of_2020 = 1577836800;
constexpr Outside nothing_outside{};

}  // namespace

SaveHome::SaveHome(const Game& game)
    : outside_(game.setup.host.outside != nullptr ? game.setup.host.outside : &nothing_outside) {
  const RunOptions& options = game.options;
  const bool is_replay = !options.replay.empty();
  if (!is_replay && !options.save_dir.empty()) chosen_ = std::filesystem::absolute(options.save_dir);
  is_chosen_ = !chosen_.empty() || (outside_->saves != nullptr && outside_->saves->find("chosen"));
  has_players_ = !chosen_.empty() || !(is_replay || options.headless || options.monkey);
  is_temporary_ = !has_players_ || outside_->has_begun_before;
}

std::string SaveHome::first_identity(const std::string& by_name) const {
  SaveLedger* ledger = outside_->saves;
  if (ledger == nullptr) return by_name;
  ledger->note("identity", {.content = by_name});
  return ledger->find("identity").value_or(FoundSave()).content.value_or(by_name);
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
  if (!has_players_ && !temporary_ && (outside_->saves == nullptr || !outside_->saves->find(name_of(identity))))
    return false;
  path_of(identity);
  start_mirrors();
  return true;
}

void SaveHome::start_folder(const std::string& name) {
  SaveLedger* ledger = outside_->saves;
  if (ledger == nullptr) return;
  // One identity may lie inside another.
  for (const auto& [other, path] : prepared_) {
    if (name.starts_with(other + "/")) return;
  }
  if (has_players_ && !ledger->find(name)) survey_saves(players_path(name), name, *ledger);
  if (!is_temporary_) return;
  restore_saves(*ledger, name, data_folder() + "/" + name, has_players_ ? players_path(name) : "");
}

std::optional<std::string> SaveHome::name_at(const std::string& path) const {
  for (const auto& [name, folder] : prepared_) {
    if (path.starts_with(folder + "/")) return name + path.substr(folder.size());
  }
  return std::nullopt;
}

// A large file goes into the ledger only if it is read. What the game has added since is cut off again.
void SaveHome::note_read(const std::string& path) {
  const auto name = outside_->saves != nullptr && has_players_ ? name_at(path) : std::nullopt;
  const auto found = name ? outside_->saves->find(*name) : std::nullopt;
  if (!name || !found || found->content || !found->facts || found->facts->kind != FileKind::file) return;
  outside_->saves->note(
      *name, {.content = start_of_file(path, std::min<std::size_t>(found->facts->size, Recorder::max_save_bytes + 1))});
}

void SaveHome::note_write(const std::string& path) {
  if (!outside_->is_live) written_[path] = outside_->start_time + frame_ / updates_per_second;
  has_news_ = true;
}

std::int64_t SaveHome::repeatable_time(const std::string& path, const FileFacts& facts) const {
  const auto name = name_at(path);
  if (!name || facts.kind == FileKind::folder) return start_of_2020;
  if (const auto written = written_.find(path); written != written_.end()) return written->second;
  if (outside_->saves == nullptr) return is_temporary_ ? outside_->start_time : facts.modified;
  const auto found = outside_->saves->find(*name);
  return found && found->facts ? found->facts->modified : outside_->start_time;
}

void SaveHome::start_mirrors() {
  if (!is_temporary_ || !has_players_ || outside_->is_catching_up) return;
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
