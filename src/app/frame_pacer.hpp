// Turns the uneven times between displayed frames into an even run of fixed updates that keeps real time.
//
// The clock is read a little early or late in each frame, though the display shows the frames evenly. So each frame
// is taken to last the typical time, and what really passed beyond that is owed. Small debts are left standing, since
// most of them cancel out and paying one would be a visible jerk. Anything beyond a limit is paid at once.
#pragma once

#include <array>
#include <cstddef>

namespace coinop {

class FramePacer {
 public:
  struct Step {
    int updates = 0;
    float progress = 1;  // for Canvas::progress
  };

  explicit FramePacer(int refresh_rate);

  // `seconds` have passed since the last frame.
  Step advance(double seconds);

 private:
  double typical_frame() const;
  // How far to move the game on, for a frame that really took this long.
  double smoothed(double real);

  // All in updates, not seconds.
  double refresh_period_;
  std::array<double, 31> recent_{};
  std::size_t next_ = 0;
  double missed_ = 0;  // the debt from whole refreshes that were missed
  double drift_ = 0;   // the rest of the debt: the clock's jitter, and any error in the typical time
  double ahead_ = 0;   // of the display, by the last update
  bool was_stalled_ = false;
};

}  // namespace coinop
