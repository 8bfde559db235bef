// The one place where love.filesystem writes.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "files/disk.hpp"
#include "love/filesystem/save_home.hpp"

namespace coinop::love {

// A file that is open for writing. Unless it appends, the old content stays until it is published.
class SaveFile {
 public:
  SaveFile(std::string name, const std::string& path, bool appends, bool syncs);

  // After a failure it is never published.
  void write_at(std::size_t offset, std::string_view bytes);
  std::size_t size();
  // Throws if that fails.
  void publish();
  // For a file that the game has left open, where there is no caller to tell.
  void publish_or_warn();
  // An error has cut the writing short. Unless the game goes on with the file, the old content stays.
  void abandon();
  bool is_abandoned();
  // Whether the old content is still in place.
  bool is_pending();

  const std::string name;
  const std::thread::id writer = std::this_thread::get_id();
  const bool replaces_a_file;
  std::atomic<bool> takes_frames = false;  // so it is left open for up to a second
  int frames_open = 0;

 private:
  OutputFile& output() { return replacement_ ? *replacement_ : *appended_; }

  std::mutex mutex_;
  std::unique_ptr<Replacement> replacement_;
  std::unique_ptr<OutputFile> appended_;
  bool syncs_;
  bool has_failed_ = false;
  bool is_published_ = false;
  bool is_abandoned_ = false;
};

// It is made when first written to. No name leads out of it, but for a link that the player has put there.
class SaveFolder {
 public:
  explicit SaveFolder(std::shared_ptr<SaveHome> home) : home(std::move(home)) {}
  ~SaveFolder() { publish_all(); }
  SaveFolder(const SaveFolder&) = delete;
  SaveFolder& operator=(const SaveFolder&) = delete;

  // Throws for one that would lead elsewhere.
  void set_identity(std::string_view identity);
  std::string path();
  bool exists();

  std::shared_ptr<SaveFile> open(std::string_view name, bool appends);
  bool make_folder(std::string_view name);
  bool remove(std::string_view name);

  // A game need not close a file. These publish the calling thread's at or under a name, as far as that is needed to
  // read it or to see that it is there; the calling thread's at a frame's end; and all of them.
  void publish(std::string_view name, bool for_reading);
  void publish_own();
  void publish_all();
  // Of the calling thread's file of that name, if it is not yet published.
  std::optional<std::size_t> pending_size(std::string_view name);

  std::shared_ptr<SaveHome> home;
  bool follows_links = true;

 private:
  // Throws the reason why that cannot be written. The last step may be a link.
  std::string place_of(std::string_view name);
  void publish_if(const std::function<bool(SaveFile&)>& is_due);

  std::vector<std::string> identity_;
  std::vector<std::weak_ptr<SaveFile>> unpublished_;
};

}  // namespace coinop::love
