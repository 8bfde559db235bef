// The card that tells how a flight went, and what it paid.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "starpath/hub/hub.hpp"

namespace starpath {

// What a flight came to, beyond its own outcome.
struct Verdict {
  std::string standing{};              // in the high scores
  std::optional<Earnings> earnings{};  // if it counts for the career
  std::vector<const Achievement*> achievements{};
  std::string remark{};  // for a flight that pays nothing
  bool has_run = false;  // to watch, race or save
};

class Debrief {
 public:
  // In the order of the menu, but for the last.
  enum class Next : std::uint8_t { console, again, watch, race, save, stay };

  Debrief(Hub& hub, const Outcome& outcome, const Verdict& verdict);

  Next update(coinop::Tick& tick);
  // A line at the foot of the card.
  void note(std::string line) { note_ = std::move(line); }
  void draw(const coinop::Canvas& canvas) const;
  void autoplay(coinop::Bot& bot) const;

 private:
  struct Row {
    std::string label;
    std::string value;
    coinop::Color color;
  };

  void add_row(std::string_view label, std::string value, coinop::Color color = palette::white);
  void account(const Earnings& earnings, std::span<const Achievement* const> achievements);

  Hub* hub_;
  Outcome outcome_;
  std::string score_;
  std::string standing_;
  std::vector<Row> rows_;
  std::string goal_;
  std::string honours_;
  std::string note_;
  coinop::Menu menu_;
  int age_ = 0;
};

}  // namespace starpath
