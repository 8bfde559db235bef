#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "app/controls.hpp"
#include "app/frame_pacer.hpp"
#include "devtools/overlay/overlay.hpp"
#include "draw/renderer.hpp"
#include "platform/devices.hpp"
#include "platform/window.hpp"
#include "replay/playhead.hpp"

namespace coinop {

// Plays a run in a window, in real time.
class WindowLoop {
 public:
  WindowLoop(Window& window, Devices& devices, Renderer& renderer, Speaker* speaker, Playhead& playhead);

  // One displayed frame. False once the run is over or the window was closed.
  bool step();

 private:
  using Clock = std::chrono::steady_clock;

  bool is_over() const;
  void read_devices();
  void point(const Event& event);
  void obey(const Controls::Orders& orders);
  void keep_picture();
  // Gives the progress to draw with.
  float play(int steps_ordered);
  void follow_game();
  void switch_text_input() const;
  void rest();

  // These are in window_drawing.cpp.
  Rect viewport() const;
  void show(float progress);
  void draw_over(const Canvas& window, const View& view, bool shows_game) const;

  Window& window_;
  Renderer& renderer_;
  Speaker* speaker_;
  Playhead& playhead_;
  Devices& devices_;
  FramePacer pacer_;
  Controls controls_;
  std::optional<Overlay> overlay_;
  Clock::time_point last_frame_ = Clock::now();
  Clock::time_point next_frame_ = last_frame_;
  float updates_due_ = 0;  // at another speed than the game's own
  bool fullscreen_ = false;

  DrawList over_;
  std::optional<Image> kept_picture_;  // to show during a long seek
  std::optional<std::int64_t> pointed_at_;
  Clock::time_point last_touch_ = last_frame_;
  std::string news_;
  Clock::time_point news_time_;
};

}  // namespace coinop
