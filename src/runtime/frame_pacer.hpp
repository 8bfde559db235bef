#pragma once

#include <array>
#include <cstddef>

namespace coinop {

// Turns the uneven times between displayed frames into an even run of fixed updates.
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

  // All in updates, not seconds.
  std::array<double, 9> recent_{};
  std::size_t next_ = 0;
  double debt_ = 0;   // real time less the smoothed time
  double ahead_ = 0;  // of the display, by the last update
};

}  // namespace coinop
