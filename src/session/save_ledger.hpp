// What a run found on the machine: the player's saves, other files that it read, and answers to its questions. A run
// that begins again starts from this, and a recording holds the part that the game has seen.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "files/file_tree.hpp"

namespace coinop {

// How much of an entry the game has seen. Each includes those before it.
enum class Seen : std::uint8_t { nothing, facts, content };

// A file or folder as it was before the run, or an answer.
struct FoundSave {
  std::optional<FileFacts> facts{};  // if the game can ask for them; of the kind `other` for a file that was missing
  std::optional<std::string> content{};
  Seen seen = Seen::content;
};

// By name. docs/replays.md says how names are made.
using FoundSaves = std::map<std::string, FoundSave>;

// How the names of what is not a save begin.
inline constexpr std::string_view game_file_prefix = "game/";
inline constexpr std::string_view disk_file_prefix = "disk/";
inline constexpr std::string_view answer_prefix = "answer/";

// Any thread may use it.
class SaveLedger {
 public:
  using Listener = std::function<void(const std::string& name, const FoundSave& news)>;

  // The listener hears of each part of an entry once the game has seen it, beginning with those of `known`.
  SaveLedger(const FoundSaves& known, Listener listener);

  // Adds what is not known yet: the first look at a file is the one that counts.
  void note(const std::string& name, FoundSave save);
  // Does nothing for a name that was never noted.
  void mark_seen(const std::string& name, Seen seen);
  std::optional<FoundSave> find(const std::string& name) const;
  std::optional<FileFacts> facts_of(const std::string& name) const;
  bool has_content(const std::string& name) const;
  // Those whose names begin so.
  FoundSaves all(std::string_view prefix = "") const;

 private:
  void update(FoundSaves::value_type& entry, std::optional<std::string> content, Seen seen);

  mutable std::mutex mutex_;
  FoundSaves found_;
  Listener listener_;
};

}  // namespace coinop
