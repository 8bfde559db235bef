// The keys that control the debug overlay, a replay and --watch. Each event is offered here first, and the
// game never receives a key that is consumed. This class only keeps what the keys request; WindowSteering applies it.
#pragma once

#include <cstdint>
#include <set>

#include "coinop/event.hpp"

namespace coinop {

class Controls {
 public:
  Controls(bool is_replay, bool is_watching) : is_replay_(is_replay), is_watching_(is_watching) {}

  // Returns true if the event is not for the game.
  bool consume(const Event& event);

  // These settings last until they are changed.
  bool shows_overlay = false;
  bool shows_shapes = true;
  bool shows_inspector = false;
  bool shows_console = false;
  bool is_paused = false;
  float speed = 1;
  bool is_interactive = false;  // the user has controlled a replay, which therefore waits at its end

  // WindowSteering applies these once, and then clears them.
  struct Requests {
    int steps = 0;
    std::int64_t seek = 0;  // in frames from the current one
    bool rewind = false;    // takes the game back to the picture that is shown
    bool restart = false;
    bool quit = false;
  } requests;

 private:
  bool press(Key key);
  bool press_in_replay(Key key);
  void step();

  bool is_replay_;
  bool is_watching_;
  std::set<Key> shifts_;
  std::set<Key> consumed_;  // keys that are down, and whose press was consumed
};

}  // namespace coinop
