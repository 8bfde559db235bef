// The developer's side of a run in a window. It takes the keys of the overlay, of a replay and of --watch, moves the
// playhead as they ask, and draws the overlay, the timeline, a notice or a failure over the game.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "app/tools.hpp"
#include "devtools/overlay/overlay.hpp"
#include "devtools/window/controls.hpp"

namespace coinop {

class WindowSteering final : public WindowTools {
 public:
  WindowSteering(Window& window, Renderer& renderer, Playhead& playhead);

  bool consume(const Event& event, const Rect& viewport) override;
  Pace steer() override;
  void run_update(Callback<void()> update) override;
  void run_drawing(Callback<int()> draw) override;
  bool draw_over(const View& view) override;

 private:
  using Clock = std::chrono::steady_clock;

  void point_at_timeline(const Event& event, const Rect& viewport);
  void apply(const Controls::Requests& requests);
  void freeze_frame();
  void draw_tools(const Canvas& window, const View& view, bool shows_game) const;

  Window& window_;
  Renderer& renderer_;
  Playhead& playhead_;
  Controls controls_;
  std::optional<Overlay> overlay_;
  DrawList tools_;
  std::optional<Image> frozen_frame_;  // shown during a long seek
  std::optional<std::int64_t> pointed_at_;
  Clock::time_point last_activity_ = Clock::now();
  std::string notice_;
  Clock::time_point notice_time_;
};

}  // namespace coinop
