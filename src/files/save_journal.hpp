// The journal of what a run found on the machine: the player's saves, other files that it read, and the answers to its
// questions, each as it was before the run changed it. A rerun starts from the whole journal. A recording holds only
// the part that the game has observed, so that it stays small and gives away no more than it must.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "os/file.hpp"

namespace coinop {

// How much of an entry the game has observed. Each level includes those before it.
enum class Observed : std::uint8_t { nothing, metadata, content };

// A file or folder as it was before the run, or an answer.
struct JournalEntry {
  std::optional<os::FileInfo> info{};  // set if the game can ask for it; a missing file has the kind `other`
  std::optional<std::string> content{};
  Observed observed = Observed::content;
};

// The key is the entry's name. docs/replays.md says how names are made.
using JournalEntries = std::map<std::string, JournalEntry>;

// An entry that is not a save has a name with one of these prefixes.
inline constexpr std::string_view game_file_prefix = "game/";
inline constexpr std::string_view disk_file_prefix = "disk/";
inline constexpr std::string_view answer_prefix = "answer/";
// The name of the save folder that --save-dir gave, whatever its path.
inline constexpr const char* save_dir_name = "chosen";

// The most content that a recording holds, of all its entries together.
inline constexpr std::size_t max_recorded_bytes = 8U << 20U;
// Reads a file of `size` bytes, but stops as soon as it is plainly too large for a recording.
std::string content_to_record(const std::string& path, std::int64_t size);
// Creates a recorded file or folder at `path`. Content that was not recorded is copied from the file `original`, if
// that is given, and is otherwise zeros.
void restore_file(const os::FileInfo& info, const std::optional<std::string>& content, const std::string& path,
                  const std::string& original = "");

// Any thread may use this class.
class SaveJournal {
 public:
  using Listener = std::function<void(const std::string& name, const JournalEntry& newly_observed)>;

  // The listener is called once for each part of an entry that the game has observed, starting with those in `known`.
  SaveJournal(const JournalEntries& known, Listener listener);

  // Adds only what is not known yet, because a later look at a file may show the run's own changes.
  void record(const std::string& name, JournalEntry entry);
  // Does nothing for a name that was never recorded.
  void mark_observed(const std::string& name, Observed observed);
  std::optional<JournalEntry> find(const std::string& name) const;
  std::optional<os::FileInfo> info_of(const std::string& name) const;
  bool has_content(const std::string& name) const;
  // Returns the entries whose names start with the prefix.
  JournalEntries all(std::string_view prefix = "") const;

 private:
  void update(JournalEntries::value_type& named, std::optional<std::string> content, Observed observed);

  mutable std::mutex mutex_;
  JournalEntries entries_;
  Listener listener_;
};

}  // namespace coinop
