#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>

#include "core/hash.hpp"
#include "files/disk.hpp"
#include "runtime/recording.hpp"

namespace coinop {

// The file is a whole recording at every moment, so it survives any crash or kill. Any thread may call it.
class Recorder {
 public:
  static constexpr std::size_t max_save_bytes = 8U << 20U;  // of all saves together

  Recorder(const std::string& path, const RunStart& start);

  void note_save(const std::string& name, const FoundSave& save);
  // Before the update runs, so that a replay reaches one that crashes.
  void note_update(std::span<const Event> events);
  void note_checkpoint(const Checkpoint& checkpoint);

 private:
  void add_line(const std::string& line);
  void flush();
  void replace_file(const std::string& end_line);

  std::mutex mutex_;
  std::string path_;
  std::unique_ptr<Replacement> file_;
  std::string packed_;       // the file's first line, and its packs
  std::string plain_;        // the lines from there to the end line
  std::size_t written_ = 0;  // of those
  Hash checksum_;
  std::int64_t frames_ = 0;
  std::size_t save_bytes_ = 0;
};

}  // namespace coinop
