// The ten best scores, saved as "scores" at each change.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "coinop/saves.hpp"

namespace coinop {

class HighScores {
 public:
  static constexpr std::size_t capacity = 10;
  static constexpr std::size_t name_length = 3;

  struct Entry {
    std::string name;
    std::int64_t score = 0;

    friend bool operator==(const Entry&, const Entry&) = default;
  };

  // `saves` must outlive the table.
  explicit HighScores(Saves& saves);

  // Best first; of equal scores, the earlier.
  std::span<const Entry> entries() const { return entries_; }
  std::int64_t best() const { return entries_.empty() ? 0 : entries_.front().score; }
  // Enters a score under the name last used. Returns its place, from 0, if it made the table.
  std::optional<std::size_t> add(std::int64_t score);
  void rename(std::size_t place, const std::string& name);

 private:
  void store() const;

  Saves* saves_;
  std::vector<Entry> entries_;
  std::string last_name_ = "AAA";
};

// 1234567 gives "1,234,567".
std::string score_text(std::int64_t score);
// 75 gives "1:15".
std::string clock_text(int seconds);

}  // namespace coinop
