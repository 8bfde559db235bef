#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "files/file_tree.hpp"
#include "files/temporary_folder.hpp"
#include "love/core/game.hpp"
#include "love/filesystem/save_copies.hpp"
#include "runtime/outside.hpp"

namespace coinop::love {

// Where a run's save folders are: the player's own, or temporary ones that begin as the run's ledger says. It tells the
// ledger what the player's hold. There a folder is named "love/IDENTITY", or "chosen" if --save-dir gave it.
class SaveHome {
 public:
  explicit SaveHome(const Game& game);
  ~SaveHome() { finish(); }
  SaveHome(const SaveHome&) = delete;
  SaveHome& operator=(const SaveHome&) = delete;

  bool is_temporary() const { return is_temporary_; }
  bool is_chosen() const { return is_chosen_; }
  // A replay keeps the one that it was recorded with, even if the game's folder has another name now.
  std::string first_identity(const std::string& by_name) const;
  // The folder that holds "love".
  std::string data_folder();
  std::string path_of(const std::string& identity);
  // Before each look at the folder or change to it. False if it cannot exist yet.
  bool prepare(const std::string& identity);

  // These take any path on disk.
  void note_read(const std::string& path);
  void note_write(const std::string& path);
  // When it was last changed, in a run that must repeat.
  std::int64_t repeatable_time(const std::string& path, const FileFacts& facts) const;

  void begin_frame(std::int64_t frame);
  // Hands the last changes to the player's folder, and removes a temporary one.
  void finish();

 private:
  std::string name_of(const std::string& identity) const { return is_chosen_ ? "chosen" : "love/" + identity; }
  std::optional<std::string> name_at(const std::string& path) const;
  std::string players_path(const std::string& name) const;
  void start_folder(const std::string& name);
  void start_mirrors();
  void hand_on_changes();

  const Outside* outside_;
  std::string chosen_;  // by --save-dir
  bool is_chosen_;
  bool has_players_;  // whether the player's saves belong to this run
  bool is_temporary_;
  std::optional<TemporaryFolder> temporary_;     // once it is needed
  std::map<std::string, std::string> prepared_;  // paths by name
  std::map<std::string, std::int64_t> written_;  // times by path
  std::map<std::string, SaveMirror> mirrors_;    // by name, once a run that began before has caught up
  std::int64_t frame_ = 0;
  bool has_news_ = false;
};

}  // namespace coinop::love
