// What the player has done in each level, saved as "progress". Ghosts are saved apart, so that this stays small.
#pragma once

#include <coinop/saves.hpp>

#include <array>
#include <optional>

#include "platformer/course.hpp"

namespace platformer {

class Progress {
 public:
  // The best of each, which may be from different goes.
  struct Record {
    int coins = 0;
    int hundredths = 0;
    bool has_gem = false;
  };

  // `saves` must outlive it.
  explicit Progress(coinop::Saves& saves);

  // Levels count from 1. One that has not been finished has no record.
  const std::optional<Record>& record(int level) const {
    return state_.records.at(static_cast<std::size_t>(level - 1));
  }
  // The last level that may be played.
  int reached() const { return state_.reached; }
  // The level that was finished most recently, or else the one that has been reached.
  int latest() const { return state_.latest; }
  void finish(int level, const Record& record);

 private:
  struct State {
    std::array<std::optional<Record>, level_count> records{};
    int reached = 1;
    int latest = 1;
  };

  static State read_version_1(const coinop::Data& data);
  static State read(const coinop::Data& data);

  coinop::Saves* saves_;
  State state_;
};

}  // namespace platformer
