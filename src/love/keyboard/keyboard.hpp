// The state of love.keyboard. It turns the frame's key and text events into LÖVE's, and keeps track of which keys are
// down.
#pragma once

#include <string_view>
#include <vector>

#include "love/event/event_queue.hpp"

namespace coinop::love {

class Keyboard : public Module {
 public:
  struct HeldKey {
    std::string_view key;
    int scancode = 0;

    friend bool operator==(const HeldKey&, const HeldKey&) = default;
  };

  explicit Keyboard(Game& game);

  void begin_frame(Tick& tick) override;

  std::vector<HeldKey> held;
  bool repeats = false;
  bool accepts_text = true;

 private:
  void change(const Event& event);
  void release(HeldKey key);

  EventQueue& queue_;
};

}  // namespace coinop::love
