// The escape: the keys open the way, the story closes and a new loop begins.
#pragma once

#include <coinop/impact.hpp>
#include <coinop/timers.hpp>

#include "starpath/hub/hub.hpp"

namespace starpath {

class Ending {
 public:
  explicit Ending(Hub& hub);

  void update(coinop::Tick& tick);
  void draw(const coinop::Canvas& canvas) const;
  static void report(coinop::Data& values) { values.set("scene", "ending"); }
  void autoplay(coinop::Bot& bot) const;

 private:
  void turn_to(std::size_t page);
  void leave();
  void draw_helm(const coinop::Canvas& canvas) const;
  void draw_voyage(const coinop::Canvas& canvas) const;
  void draw_words(const coinop::Canvas& canvas) const;

  Hub& hub_;
  coinop::Timers timers_;
  coinop::Timer page_timer_;
  coinop::Flash flash_;
  std::size_t page_ = 0;  // of the story; one past its end is the last card
  float page_age_ = 0;
  float travel_ = 0;
  // Each goes from 0 to 1 when its page comes.
  float gathered_ = 0;
  float woken_ = 0;
  float plotted_ = 0;
  float under_way_ = 0;
  float sunrise_ = 0;
  float turned_ = 0;
  float closed_ = 0;
};

}  // namespace starpath
