// The files behind Saves.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace coinop {

// Reads each file once and answers from memory after that, so a run sees nothing but the saves it started with
// and its own writes. That is what lets a recording stand in for the disk.
class SaveStore {
 public:
  // In memory only, without a folder.
  explicit SaveStore(std::string folder = "") : folder_(std::move(folder)) {}

  // Told of each file that is looked for on disk.
  std::function<void(const std::string& file, const std::optional<std::string>& content)> on_first_read;
  // While this is set, changes stay in memory.
  bool spares_disk = false;

  // The run starts with this, whatever the disk holds.
  void assume(const std::string& file, std::optional<std::string> content);
  const std::optional<std::string>& read(const std::string& file);
  void write(const std::string& file, std::string content);
  // Moves a file to a name that nothing uses, and says so.
  void set_aside(const std::string& file, const std::string& cause);
  // From now on, writes to this file stay in memory.
  void protect(const std::string& file, const std::string& cause);
  // Where a file is, for messages.
  std::string path_of(const std::string& file) const;

 private:
  struct Entry {
    std::optional<std::string> content;
    std::optional<std::string> on_disk;  // as this run last saw it
    bool is_protected = false;
    bool write_failed = false;
  };

  void read_disk(const std::string& file, Entry& entry);
  void keep_if_changed(const std::string& file, const Entry& entry) const;

  std::string folder_;
  std::map<std::string, Entry> entries_;
};

}  // namespace coinop
