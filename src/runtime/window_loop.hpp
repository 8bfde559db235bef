#pragma once

#include <chrono>

#include "graphics/renderer.hpp"
#include "platform/devices.hpp"
#include "platform/window.hpp"
#include "runtime/frame_pacer.hpp"
#include "runtime/runner.hpp"
#include "runtime/video/video.hpp"

namespace coinop {

// Plays a run in a window, in real time.
class WindowLoop {
 public:
  WindowLoop(Window& window, Devices& devices, Renderer& renderer, Runner& runner, Video* video);

  // One displayed frame. False once the run is over or the window was closed.
  bool step();

 private:
  using Clock = std::chrono::steady_clock;

  FramePacer::Step pace();
  Rect viewport() const;
  void read_devices();
  void follow_game();
  void rest();

  Window& window_;
  Renderer& renderer_;
  Runner& runner_;
  Devices& devices_;
  Video* video_;
  FramePacer pacer_;
  Clock::time_point last_frame_ = Clock::now();
  Clock::time_point next_frame_ = last_frame_;
  bool fullscreen_ = false;
};

}  // namespace coinop
