// A game's files: its source, its save folder and whatever it has mounted. Any thread may call any of this.
#pragma once

#include <mutex>

#include "files/search_path.hpp"
#include "love/core/game.hpp"
#include "love/filesystem/run_files.hpp"
#include "love/filesystem/save_folder.hpp"
#include "love/trust/code_guard.hpp"

namespace coinop::love {

// The folder of a game's tree that holds main.lua. In a zip, that may be further down.
std::optional<std::string> game_root(FileTree& tree);

class Filesystem : public Module {
 public:
  struct Settings {
    std::string identity{};
    std::string require_path = "?.lua;?/init.lua";
    std::string c_require_path = "??";
    bool follows_links = true;
  };

  enum class Place : std::uint8_t { saves, data, source, source_base, home, working, program };

  explicit Filesystem(Game& game);
  ~Filesystem() override;
  Filesystem(const Filesystem&) = delete;
  Filesystem& operator=(const Filesystem&) = delete;

  void begin_frame(Tick& tick) override;

  std::optional<FileFacts> facts(std::string_view name, bool in_any_case = true);
  // The folder or archive that a file is read from.
  std::optional<std::string> origin(std::string_view name);
  std::vector<std::string> list(std::string_view folder);

  // These throw an Error, in LÖVE's words where it has some.
  std::string read(std::string_view name);
  void write(std::string_view name, std::string_view bytes, bool appends);
  std::shared_ptr<SaveFile> open(std::string_view name, bool appends);

  bool make_folder(std::string_view name);
  bool remove(std::string_view name);

  // `archive` is a zip or a folder among the game's files.
  bool mount(std::string_view archive, std::string_view point, bool last);
  bool mount_bytes(const std::string& name, std::string_view zip, std::string_view point, bool last);
  bool unmount(std::string_view archive);
  // The player has dropped this on the window, so it may be read or mounted by its full path.
  void admit_dropped(const std::string& path);

  // With `last`, the save folder is searched after the source.
  void set_identity(std::string_view identity, bool last);
  // A game that restarts hands this on, before its code runs again.
  std::shared_ptr<RunFiles> run_files() const { return run_; }
  void set_run_files(std::shared_ptr<RunFiles> run);

  // These are in places.cpp. In a run that must repeat, the game is told fixed paths.
  std::string path_of(Place place);
  std::string with_real_paths(std::string_view text);
  // The rest are for such a run alone. This gives the path that Lua's own functions are to use.
  std::string io_path(const IoRequest& request);
  std::string new_temporary_file();
  // Throws for a file that a replay must not load as code.
  void vet_file(const std::string& name);

  Settings settings();
  void change(const std::function<void(Settings&)>& edit);
  void warn_once(const std::string& message);
  // So that it learns which keys the game uses.
  void show_to_monkey(std::string_view code) const;

  const std::string source;  // absolute

 private:
  // Locks, and brings the search path up to date with the save folder.
  std::unique_lock<std::mutex> look_at(std::string_view name, bool needs_content = true);
  std::optional<SearchPath::Found> find(std::string_view name, bool in_any_case = true);
  // The same, but it throws an InputError for a name that cannot be looked up.
  std::optional<SearchPath::Found> look_up(std::string_view name, bool in_any_case = true);
  bool is_own_layer(const std::string& name) const { return name == source || own_mounts_.contains(name); }
  std::shared_ptr<SaveFile> open_save(std::string_view name, bool appends);
  bool add_mount(const std::string& name, std::string_view point, bool last,
                 const std::function<std::shared_ptr<FileTree>()>& open_tree);
  static void finish_at_exit();

  // These are in places.cpp, and need the lock.
  std::string shown(const std::string& name, const std::string& real);
  std::string shown_folder(const std::string& name, const std::string& real);
  std::string shown_saves();
  std::string shown_source();
  std::string shown_layer(const std::string& name);
  std::optional<std::string> save_path_of(const std::string& name);
  bool is_temporary(const std::string& path);

  const Environment& environment_;
  Harness& harness_;
  const std::thread::id main_thread_ = std::this_thread::get_id();
  std::mutex mutex_;
  CodeGuard& guard_;
  Settings settings_;
  std::shared_ptr<RunFiles> run_;
  SaveFolder saves_;
  SearchPath layers_;
  bool saves_come_last_ = true;
  std::string searched_saves_;        // the name of their layer, once there is such a folder
  std::set<std::string> own_mounts_;  // zips that were read from the source
  std::set<std::string> warned_;
  std::set<std::string, std::less<>> dropped_;
};

}  // namespace coinop::love
