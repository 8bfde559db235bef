#pragma once

#include <string_view>
#include <vector>

#include "love/event/event_queue.hpp"

namespace coinop::love {

class Keyboard : public Module {
 public:
  struct Held {
    std::string_view key;
    int place = 0;

    friend bool operator==(const Held&, const Held&) = default;
  };

  explicit Keyboard(Game& game);

  void begin_frame(Tick& tick) override;

  std::vector<Held> held;
  bool repeats = false;
  bool takes_text = true;

 private:
  void change(const Event& event);
  void release(Held key);

  EventQueue& queue_;
};

}  // namespace coinop::love
