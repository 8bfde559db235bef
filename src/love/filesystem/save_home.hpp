#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "files/file_tree.hpp"
#include "files/temporary_folder.hpp"
#include "love/core/game.hpp"
#include "love/filesystem/save_copies.hpp"

namespace coinop::love {

// Where a run's save folders are: the player's own, or temporary ones that begin as the run's journal says. It tells
// the journal what the player's hold. There a folder is named "love/IDENTITY", or "chosen" if --save-dir gave it.
class SaveHome {
 public:
  explicit SaveHome(const Game& game);

  bool is_temporary() const { return is_temporary_; }
  bool is_chosen() const { return is_chosen_; }
  // Whether --save-dir names the game's own folder. A file there counts as a save only once the run changes it.
  bool is_source() const { return is_source_; }
  // For what comes from the name of the game's folder. A replay keeps what it was recorded with, whatever that is now.
  std::string first_answer(const std::string& question, const std::string& answer) const;
  // Of a path with no links in it.
  bool is_in_temporary_folder(const std::string& path) const;
  // The folder that holds "love".
  std::string data_folder();
  std::string path_of(const std::string& identity);
  // Before each look at the folder or change to it. False if it cannot exist yet.
  bool prepare(const std::string& identity);

  // These take any path on disk. A recording holds only what the game has looked at or read.
  void note_look(const std::string& path);
  void note_read(const std::string& path);
  // Before a file changes, and after.
  void note_change(const std::string& path);
  void note_write(const std::string& path);
  // A replay has the file that a save links to, and not the link, so a recorded run must see the same.
  FileFacts facts_through_link(const std::string& path, const FileFacts& link) const;
  // When it was last changed, in a run that must repeat.
  std::int64_t repeatable_time(const std::string& path, const FileFacts& facts) const;

  void begin_frame(std::int64_t frame);
  // Hands the last changes to the player's folder, and removes a temporary one.
  void finish();

 private:
  std::string name_of(const std::string& identity) const { return is_chosen_ ? "chosen" : "love/" + identity; }
  std::optional<std::string> name_at(const std::string& path) const;
  std::string players_path(const std::string& name) const;
  bool is_a_save(const std::string& path) const { return !is_source_ || changed_in_source_.contains(path); }
  void note_content(const std::string& path, Seen seen);
  void start_folder(const std::string& name);
  void start_mirrors();
  void hand_on_changes();

  SaveJournal* const journal_;
  const CatchUp& catch_up_;
  const std::int64_t start_time_;
  std::string chosen_;  // by --save-dir
  bool is_chosen_;
  bool has_players_;  // whether the player's saves belong to this run
  bool hands_on_;     // whether its changes reach them
  bool is_temporary_;
  bool may_begin_again_;
  bool is_source_;
  std::set<std::string> read_in_source_;
  std::set<std::string> changed_in_source_;
  std::optional<TemporaryFolder> temporary_;     // once it is needed
  std::map<std::string, std::string> prepared_;  // paths by name
  std::map<std::string, std::int64_t> written_;  // times by path
  std::map<std::string, SaveMirror> mirrors_;    // by name, once a run that began before has caught up
  std::int64_t frame_ = 0;
  bool has_news_ = false;
};

}  // namespace coinop::love
