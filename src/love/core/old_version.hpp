// Which LÖVE before 11 the game runs as, if any. Most of what differs there is in the Lua files of src/love/old.
#pragma once

#include <atomic>
#include <optional>

#include "love/core/game.hpp"

namespace coinop::love {

struct OldVersion : Module {
  explicit OldVersion(const Game& game) {
    if (game.options.love_version == "0.9") number = 9;
    if (game.options.love_version == "0.10") number = 10;
  }
  // The 9 of 0.9 or the 10 of 0.10.
  std::optional<int> get() const { return number == 0 ? std::nullopt : std::optional(number.load()); }

  std::atomic<int> number = 0;  // threads read it too
};

}  // namespace coinop::love
