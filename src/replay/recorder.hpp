// Writes a recording while the run goes on. The most useful recording is that of a crash, so the file must be complete
// at every moment, even if the process is killed.
//
// A recording ends in an end line with a checksum. Each flush overwrites that line with the new lines and a new end
// line, in one write. A kill can cut a write short only between two pages of the file, so a write that would cross a
// page boundary replaces the whole file atomically instead. That is also when older lines are compressed.
//
// The recording that a shipped game keeps of itself has other needs. It must never stop the game, fill the disk, or
// rewrite hours of play every few seconds. After a crash it is written afresh from memory, so its file matters less.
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
#include "os/crash.hpp"
#include "os/fixed_text.hpp"
#include "replay/recording.hpp"

namespace coinop {

struct RecorderOptions {
  std::string game_nearby{};
  bool is_held = false;       // the file is left alone until `publish` or `move_to` is called
  bool is_kept = false;       // by a shipped game
  bool is_in_memory = false;  // there is no file, and `bytes` gives the result
  // A kept recording ends when its lines, before compression, exceed this size.
  std::size_t max_kept_bytes = 32U << 20U;
};

// Any thread may use this class.
class Recorder {
 public:
  Recorder(const std::string& path, const RunStart& start, RecorderOptions options = {});

  void publish();
  // Publishes a kept recording at an absolute path, whose folder need not exist, and removes it from any other.
  void move_to(const std::string& path);

  void add_save(const std::string& name, const JournalEntry& save);
  // Call this before the update runs, so that a replay reaches an update that crashes.
  void add_update(std::span<const Event> events);
  void add_checkpoint(const Checkpoint& checkpoint);
  // Only a run's first failure is recorded, at the update that began last.
  void add_failure(const RunFailure& failure);

  // The lines so far will not be compressed, so that they can be read at the start of the file.
  void end_header();
  // Returns the whole recording, as its file would hold it.
  std::string bytes() const;

  // These two are async-signal-safe. After add_crash, a thread that tries to record more waits for the process to end.
  void add_crash(const os::Crash& crash);
  // Writes a kept recording as os::write_crash_file does. Returns false if it cannot, or if the recording has ended.
  bool write_copy(const char* path, const char* earlier_path);

  // Describes what the recording holds, beyond input and saves, that the player may not want to share.
  std::vector<std::string> personal_content() const;

 private:
  void add_line(const std::string& line);
  bool lock_in_a_crash();
  void flush();
  void write_tail();
  void replace_file(std::string_view end_line);

  mutable std::mutex mutex_;
  const RecorderOptions options_;
  std::string path_;
  std::unique_ptr<Replacement> file_;
  std::string packed_;       // the file's first line and its compressed blocks
  std::string plain_;        // the lines between those and the end line
  std::size_t written_ = 0;  // how many bytes of `plain_` are in the file
  Hash checksum_;
  std::int64_t frames_ = 0;
  std::size_t line_bytes_ = 0;
  std::size_t save_bytes_ = 0;
  os::FixedText<8192> crash_lines_;  // the failure and the end line, once the process has crashed
  std::set<std::string> personal_;
  bool is_published_ = false;
  bool has_failure_ = false;
  bool has_write_failed_ = false;
  bool is_full_ = false;
  bool is_by_monkey_;
};

// Writes a whole recording in one step, as made by this version of Coinop.
void write_recording(const std::string& path, const Recording& recording);

}  // namespace coinop
