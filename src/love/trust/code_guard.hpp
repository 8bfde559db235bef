// Keeps a replay from running code that came with its recording.
//
// A recording holds saves, and games load saves as Lua: `require` finds one before the game's own module, and most
// serialisers write source for `loadstring`. So in a replay without --trust, every chunk is vetted before it can run.
// Its origin cannot be traced, as the game may have unpacked or decoded it, so it is judged by its text. It passes if:
//
//   - it is one of the game's own files, or a part of one;
//   - it is only data (see data_chunk.hpp);
//   - nothing of the recording's can be in it, as no save has been read yet and too little was typed; or
//   - the game seems to have generated it: no save or typed text holds it, each of its words is in the game's own
//     files, and none of them leads to the system.
#pragma once

#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "love/core/game.hpp"
#include "runtime/outside.hpp"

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
  // The game has decoded or unpacked some bytes, which are its own or else may be the recording's.
  void note_decoded(std::string_view from, std::string_view content);

  // Throws an Error for code that must not run, and has the run end after this frame, whatever the game catches.
  void vet(std::string_view code, std::string_view chunk_name);

 private:
  // Where refused code came from, in words; empty if it passes.
  std::string foreign_origin(std::string_view code, std::string_view chunk_name);
  bool has_only_own_words(std::string_view code);

  const Recording* recording_;
  Bystander* bystander_;
  bool holds_saves_ = false;

  std::mutex mutex_;
  std::string typed_;  // so far, with the game's arguments and the answers that are text
  std::size_t keys_pressed_ = 0;
  std::int64_t frames_heard_ = 0;
  std::set<std::string, std::less<>> decoded_;
  std::unordered_set<std::uint64_t> own_hashes_;
  std::set<std::string> own_paths_;
  std::vector<std::string> own_texts_;
  std::set<std::string, std::less<>> own_words_;
  std::size_t texts_split_ = 0;  // into words
  std::string last_foreign_;     // empty until one is read
};

}  // namespace coinop::love
