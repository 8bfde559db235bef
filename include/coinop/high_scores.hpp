/// @file
/// A saved table of the best scores, and formatting for scores and times. See docs/cabinet.md.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/saves.hpp"

namespace coinop {

/// The ten best scores. Each change is stored at once, in the save called `scores` unless the table has another name.
class HighScores {
 public:
  static constexpr std::size_t capacity = 10;    ///< The most entries that the table holds.
  static constexpr std::size_t name_length = 3;  ///< How many initials the cabinet asks for; rename() allows any.

  /// One row of the table.
  struct Entry {
    std::string name;        ///< The player's initials.
    std::int64_t score = 0;  ///< The score that the player reached.
    std::string run{};       ///< The name under which the SavedRun that earned it is stored, or empty.

    /// Compares the name and the score.
    friend bool operator==(const Entry& a, const Entry& b) { return a.name == b.name && a.score == b.score; }
  };

  /// Loads the table, which is empty if there is no usable save. `saves` must outlive it.
  ///
  /// `name` is that of the save. A table with a `day` holds only that day's scores: it starts empty on any other.
  explicit HighScores(Saves& saves, std::string name = "scores", std::optional<int> day = {});

  /// Returns the entries, best first. Of two equal scores, the earlier comes first.
  std::span<const Entry> entries() const { return entries_; }
  /// Returns the highest score, or 0 if the table is empty.
  std::int64_t best() const { return entries_.empty() ? 0 : entries_.front().score; }
  /// Enters a score under the name last used, at first "AAA", and returns its index in entries(). Returns nothing if
  /// the score is 0 or less, or too low for a full table. `run` names a stored SavedRun, which is deleted when the last
  /// entry that has it leaves the table.
  std::optional<std::size_t> add(std::int64_t score, std::string run = {});
  /// Returns whether add() would enter a score.
  bool accepts(std::int64_t score) const;
  /// Renames the entry at index `place`, and uses that name for later scores too. Throws if there is no such entry.
  void rename(std::size_t place, const std::string& name);

 private:
  void store();

  Saves* saves_;
  std::string name_;
  std::optional<int> day_;
  std::vector<Entry> entries_;
  std::vector<Entry> dropped_;  // until the save no longer has them
  std::string last_name_ = "AAA";
};

/// Formats a score with `separator` between the thousands, in any locale: 1234567 becomes "1,234,567".
std::string score_text(std::int64_t score, std::string_view separator = ",");
/// Formats a time as minutes and seconds, with no hours: 75 becomes "1:15".
std::string clock_text(int seconds);

}  // namespace coinop
