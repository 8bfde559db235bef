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

// The file is a whole recording at every moment, so it survives any crash or kill. Any thread may call it.
class Recorder {
 public:
  // While it is held, which lasts until `publish`, the file at that path is left alone.
  Recorder(const std::string& path, const RunStart& start, const std::string& game_nearby = "", bool is_held = false);

  void publish();

  void add_save(const std::string& name, const JournalEntry& save);
  // Before the update runs, so that a replay reaches one that crashes.
  void add_update(std::span<const Event> events);
  void add_checkpoint(const Checkpoint& checkpoint);

  // What it holds beyond input and saves that the player may not want to pass on, in words.
  std::vector<std::string> personal_content() const;

 private:
  void add_line(const std::string& line);
  void flush();
  void replace_file(const std::string& end_line);

  mutable std::mutex mutex_;
  std::string path_;
  std::unique_ptr<Replacement> file_;
  std::string packed_;       // the file's first line, and its packs
  std::string plain_;        // the lines from there to the end line
  std::size_t written_ = 0;  // of those
  Hash checksum_;
  std::int64_t frames_ = 0;
  std::size_t save_bytes_ = 0;
  std::set<std::string> personal_;
  bool is_published_ = false;
  bool is_by_monkey_;
};

}  // namespace coinop
