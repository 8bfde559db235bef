// The card that holds a new player's ship still until they have read the controls.
#pragma once

#include <string>
#include <utility>

#include "starpath/hub/hub.hpp"

namespace starpath {

class Briefing {
 public:
  // Without a heading, it shows only until the player has outlasted a round.
  Briefing(const Hub& hub, std::string heading)
      : hub_(hub), heading_(std::move(heading)), is_showing_(!heading_.empty() || hub.career.best_round() < 2) {}

  bool is_showing() const { return is_showing_; }
  // Any button ends it, and nothing else does.
  void update(const coinop::Input& input) { is_showing_ = is_showing_ && input.presses().empty(); }
  void draw(const coinop::Canvas& canvas) const;

 private:
  const Hub& hub_;
  std::string heading_;
  bool is_showing_;
};

}  // namespace starpath
