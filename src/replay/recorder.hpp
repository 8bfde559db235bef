// Writes a recording while the run goes on. The most useful recording is that of a crash, so the file must be complete
// at every moment, even if the process is killed.
//
// A recording ends in an end line with a checksum. Each flush overwrites that line with the new lines and a new end
// line, in one write. A kill can cut a write short only between two pages of the file, so a write that would cross a
// page boundary replaces the whole file atomically instead. That is also when older lines are compressed.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/hash.hpp"
#include "files/disk.hpp"
#include "replay/recording.hpp"

namespace coinop {

// Any thread may use this class.
class Recorder {
 public:
  // A recorder that is held leaves the file at `path` alone until `publish` is called.
  Recorder(const std::string& path, const RunStart& start, const std::string& game_nearby = "", bool is_held = false);

  void publish();

  void add_save(const std::string& name, const JournalEntry& save);
  // Call this before the update runs, so that a replay reaches an update that crashes.
  void add_update(std::span<const Event> events);
  void add_checkpoint(const Checkpoint& checkpoint);

  // Describes what the recording holds, beyond input and saves, that the player may not want to share.
  std::vector<std::string> personal_content() const;

 private:
  void add_line(const std::string& line);
  void flush();
  void replace_file(const std::string& end_line);

  mutable std::mutex mutex_;
  std::string path_;
  std::unique_ptr<Replacement> file_;
  std::string packed_;       // the file's first line and its compressed blocks
  std::string plain_;        // the lines between those and the end line
  std::size_t written_ = 0;  // how many bytes of `plain_` are in the file
  Hash checksum_;
  std::int64_t frames_ = 0;
  std::size_t save_bytes_ = 0;
  std::set<std::string> personal_;
  bool is_published_ = false;
  bool is_by_monkey_;
};

}  // namespace coinop
