#pragma once

#include <cstdint>
#include <set>

#include "coinop/event.hpp"

namespace coinop {

// The keys that work the overlay, a replay and --watch, and what they ask for. The game never hears them.
class Controls {
 public:
  Controls(bool is_replay, bool is_watching) : is_replay_(is_replay), is_watching_(is_watching) {}

  // True if the event is not for the game.
  bool take(const Event& event);

  // These stand until they are changed.
  bool shows_overlay = false;
  bool shows_shapes = true;
  bool is_paused = false;
  float speed = 1;
  bool has_steered = false;  // a replay, which then waits at its end

  // These are done once.
  struct Orders {
    int steps = 0;
    std::int64_t leap = 0;  // in frames, either way
    bool starts_afresh = false;
    bool quits = false;
  } orders;

 private:
  bool press(Key key);
  bool press_in_replay(Key key);
  void step();

  bool is_replay_;
  bool is_watching_;
  std::set<Key> shifts_;
  std::set<Key> taken_;  // those that are down
};

}  // namespace coinop
