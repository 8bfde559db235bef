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

#include "lua/game.hpp"

namespace coinop::lua {

// Any thread may use the guard. It does nothing unless the run is a replay without --trust.
class CodeGuard : public Module {
 public:
  explicit CodeGuard(Game& game);

  void begin_frame(Tick& tick) override;

  bool is_on() const { return recording_ != nullptr; }

  // Marks content that the game has read from its own files, or has made from its own code.
  void trust(std::string_view content);
  void trust_file(const std::string& path);
  bool is_trusted(std::string_view content);
  // Says that the game has read a file whose content may have come from the recording.
  void record_untrusted_read(std::string_view name);

  // Throws an Error for code that must not run, and ends the run after this frame, whatever the game catches.
  void vet(std::string_view code, std::string_view chunk_name);
  // Does the same for the file at `path`, which the game calls `name`.
  void vet_file(const std::string& path, std::string_view name);

 private:
  struct TrustedText {
    std::string content;
    bool has_run = false;
    std::optional<std::string> literals{};  // its string literals, extracted on demand once it has run
  };

  // Describes where refused code came from, or returns "" if the code may run.
  std::string untrusted_origin(std::string_view code, std::string_view chunk_name);
  bool is_part_of_trusted_text(std::string_view code) const;
  bool is_in_a_template(std::string_view phrase);

  const Recording* recording_;
  GameReports& reports_;
  bool has_saves_ = false;

  std::mutex mutex_;
  std::string typed_;  // the text typed so far, the game's arguments, and the recorded answers that are text
  std::size_t keys_pressed_ = 0;
  std::int64_t frames_scanned_ = 0;
  std::string last_untrusted_;  // the last such file that was read, if any
  std::unordered_set<std::uint64_t> trusted_hashes_;
  std::set<std::string> trusted_paths_;
  std::map<std::uint64_t, TrustedText> trusted_texts_;  // by hash
};

}  // namespace coinop::lua
