// The state of love.touch. It turns the frame's touch events into LÖVE's, and keeps track of the fingers that are down.
#pragma once

#include <array>
#include <vector>

#include "love/event/event_queue.hpp"

namespace coinop::love {

class Touches : public Module {
 public:
  // The ID that the game sees for a touch is the address of this struct, as a light userdata.
  struct Touch {
    Vec2 position;
    float pressure = 0;
  };

  explicit Touches(Game& game) : queue_(game.module<EventQueue>()) {}

  void begin_frame(Tick& tick) override;

  std::vector<Touch*> active;  // oldest first

 private:
  EventQueue& queue_;
  std::array<Touch, 10> slots_{};
};

}  // namespace coinop::love
