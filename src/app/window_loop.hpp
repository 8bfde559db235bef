// The main loop of a run in a window. Each step is one displayed frame: it polls the devices, applies the debug keys,
// runs as many updates as real time calls for, and then draws the game with any overlay or timeline on top.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "app/controls.hpp"
#include "app/frame_pacer.hpp"
#include "devtools/overlay/overlay.hpp"
#include "draw/renderer.hpp"
#include "replay/playhead.hpp"

namespace coinop {

class WindowLoop {
 public:
  WindowLoop(Window& window, Devices& devices, Renderer& renderer, Speaker* speaker, Playhead& playhead);

  // Returns false once the run is over or the window was closed.
  bool step();

 private:
  using Clock = std::chrono::steady_clock;

  bool is_over() const;
  void poll_devices();
  void point_at_timeline(const Event& event);
  void apply(const Controls::Requests& requests);
  void freeze_frame();
  // Returns the value of Canvas::progress to draw with.
  float run_updates(int requested_steps);
  void update_window();
  void update_text_input() const;
  void limit_frame_rate();

  // These three are in window_drawing.cpp.
  Rect viewport() const;
  void draw(float progress);
  void draw_tools(const Canvas& window, const View& view, bool shows_game) const;

  Window& window_;
  Renderer& renderer_;
  Speaker* speaker_;
  Playhead& playhead_;
  Devices& devices_;
  const WindowPolicy& policy_;
  FramePacer pacer_;
  Controls controls_;
  std::optional<Overlay> overlay_;
  Clock::time_point last_frame_ = Clock::now();
  Clock::time_point next_frame_ = last_frame_;
  float updates_due_ = 0;  // it has a fraction when a replay is slowed down
  bool fullscreen_ = false;

  DrawList tools_;
  std::optional<Image> frozen_frame_;  // shown during a long seek
  std::optional<std::int64_t> pointed_at_;
  Clock::time_point last_activity_ = last_frame_;
  std::string notice_;
  Clock::time_point notice_time_;
};

}  // namespace coinop
