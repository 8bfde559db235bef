// Keeps a replay from running code that came with its recording.
//
// A recording holds saves, and games load saves as Lua: `require` finds one before the game's own module, and most
// serialisers write source for `loadstring`. So in a replay without --trust, every chunk is vetted before it can run.
// Its origin cannot be traced, as the game may have unpacked or decoded it, so it is judged by its text. It passes if:
//
//   - it is one of the game's own files;
//   - it is only data (see data_chunk.hpp);
//   - nothing of the recording's can be in it, as no save has been read yet and too little was typed; or
//   - no save or typed text holds it, and it is a part of one of the game's files or was made from the game's own
//     templates (see templates.hpp).
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <unordered_set>

#include "love/core/game.hpp"

namespace coinop::love {

// Any thread may use it. Outside such a replay it does nothing.
class CodeGuard : public Module {
 public:
  explicit CodeGuard(Game& game);

  void begin_frame(Tick& tick) override;

  bool is_on() const { return recording_ != nullptr; }

  // The game has read this from its own files, or made it from its own code.
  void note_own(std::string_view content);
  void note_own_file(const std::string& path);
  bool is_own(std::string_view content);
  // The game has read a file that the recording may have filled.
  void note_foreign(std::string_view name);

  // Throws an Error for code that must not run, and has the run end after this frame, whatever the game catches.
  void vet(std::string_view code, std::string_view chunk_name);

 private:
  struct OwnText {
    std::string whole;
    bool has_run = false;
    std::optional<std::string> literals{};  // once it has run, and they are needed
  };

  // Where refused code came from, in words; empty if it passes.
  std::string foreign_origin(std::string_view code, std::string_view chunk_name);
  bool is_part_of_own_text(std::string_view code) const;
  bool is_in_a_template(std::string_view phrase);

  const Recording* recording_;
  GameReports& reports_;
  bool holds_saves_ = false;

  std::mutex mutex_;
  std::string typed_;  // so far, with the game's arguments and the answers that are text
  std::size_t keys_pressed_ = 0;
  std::int64_t frames_heard_ = 0;
  std::string last_foreign_;                  // empty until one is read
  std::unordered_set<std::uint64_t> passed_;  // hashes of all that is the game's own
  std::set<std::string> own_paths_;
  std::map<std::uint64_t, OwnText> own_texts_;  // by hash
};

}  // namespace coinop::love
