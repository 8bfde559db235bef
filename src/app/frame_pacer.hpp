// Decides how many fixed 1/60 s updates to run for each displayed frame, so that the game keeps real time and moves
// smoothly at any refresh rate.
//
// The display shows frames at even intervals, but the measured intervals jitter, because the clock is read a little
// early or late. So each frame is assumed to last the typical time, and the difference from the measured time is
// accumulated as a debt. A small debt is left unpaid, because most of it cancels out and paying it would be a visible
// jerk. Any debt beyond a limit is paid at once.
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

  // `seconds` is the measured time since the last frame.
  Step advance(double seconds);

 private:
  double typical_frame() const;
  // Returns how far to advance the game, for a frame that was measured to take this long.
  double smoothed(double measured_frame);

  // All of these times are in updates, not in seconds.
  double refresh_period_;
  std::array<double, 31> recent_{};
  std::size_t next_ = 0;
  double missed_ = 0;  // the debt from whole refreshes that were missed
  double drift_ = 0;   // the rest of the debt: the clock's jitter, and any error in the typical time
  double ahead_ = 0;   // how far the last update is ahead of the display
  bool was_stalled_ = false;
};

}  // namespace coinop
