// Connects Dear ImGui to Coinop. Its input is Coinop's events, and it draws on a Canvas, so it calls neither SDL nor
// OpenGL. Positions are in the window's pixels.
#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <vector>

#include "coinop/canvas.hpp"
#include "coinop/event.hpp"
#include "os/non_copyable.hpp"

struct ImGuiContext;

namespace coinop {

class Gui : NonCopyable {
 public:
  Gui();
  ~Gui();

  // Queues an event for a later frame.
  void send(const Event& event);
  // Runs a frame, in which `widgets` calls ImGui, and draws the result. It runs more if events are waiting.
  void run(const Canvas& window, Callback<void()> widgets);

  // Whether a panel was at this point in the last frame. One that ignores the mouse covers nothing.
  bool covers(Vec2 point) const;
  // Whether the next event is a key or text. It stays in the queue for as long as `waits_for_field` is set and no text
  // field is active, because a field takes a frame or two to gain the focus.
  bool has_typing() const;

  bool waits_for_field = false;

 private:
  using Clock = std::chrono::steady_clock;

  bool is_editing_text() const;
  void set_scale(float scale);
  void feed_events();
  void draw(const Canvas& window) const;

  ImGuiContext* context_;
  std::deque<Event> events_;
  bool is_ctrl_down_ = false;
  float scale_ = 0;
  std::optional<Image> font_;
  Clock::time_point last_frame_ = Clock::now();
};

}  // namespace coinop
