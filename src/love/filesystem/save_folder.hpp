// LÖVE's rules for the save folder, on top of the save store: the folder is named after the game's identity, it is
// created at the first write, and a name that is refused gets LÖVE's message. No name leads out of the folder, except
// through a symbolic link that the player has put there.
#pragma once

#include <memory>
#include <string>

#include "files/save_store.hpp"

namespace coinop::love {

// Returns the path of an identity's save folder within the user's data folder.
std::string save_folder_name(const std::string& identity, bool is_on_windows);

class SaveFolder {
 public:
  SaveFolder(SaveStore& store, bool is_on_windows) : store(&store), is_on_windows_(is_on_windows) {}

  // Throws for an identity that would lead out of the folder for saves.
  void set_identity(std::string_view identity);
  std::string path() const { return store->folder_path(name_); }
  bool exists() const;

  std::shared_ptr<SaveFile> open(std::string_view name, bool appends);
  bool make_folder(std::string_view name) const;
  bool remove(std::string_view name) const;

  SaveStore* store;
  PendingSaves pending;
  bool follows_links = true;

 private:
  // Returns the path on disk, whose last component may be a link. Throws the reason why it cannot be written.
  std::string writable_path(std::string_view name) const;

  bool is_on_windows_;
  std::string name_;  // "love/IDENTITY", or "LOVE/IDENTITY" on Windows
};

}  // namespace coinop::love
