// The inspector, the pinned values and the console, as windows over the game. This decides which events are theirs: the
// mouse over one of them, and the keyboard while text is being typed. The game never receives those, so they are in no
// recording.
#pragma once

#include <optional>
#include <set>
#include <tuple>

#include "coinop/session.hpp"
#include "devtools/inspector/console_panel.hpp"
#include "devtools/inspector/gui.hpp"
#include "devtools/inspector/inspector_panel.hpp"
#include "devtools/window/controls.hpp"
#include "platform/window.hpp"

namespace coinop {

class Panels {
 public:
  // The controls say which panels are open, and must outlive this.
  explicit Panels(Controls& controls) : controls_(controls) {}

  // Returns true if the event is not for the game, nor for the controls. `to_pixels` maps the game's coordinates to the
  // window's pixels.
  bool consume(const Event& event, const Transform& to_pixels);
  // Call this once in each frame. It frees the mouse from a game that has captured it, for as long as a panel is open.
  void borrow_mouse(Window& window);
  // `window` is a canvas in the window's pixels, of which `room` is free. `session` is null if the game did not start.
  void draw(const Canvas& window, const Rect& room, const Session* session);

  bool is_visible() const { return wants_mouse() || inspector_.has_pins(); }
  bool wants_mouse() const { return controls_.shows_inspector || controls_.shows_console; }
  bool wants_text() const {
    return controls_.shows_console || (controls_.shows_inspector && inspector_.is_editing_filter());
  }

 private:
  bool takes_press(Button button, bool is_pointed_at) const;
  void show_windows(const Gui& gui, const Rect& room, Debuggee& game);

  Controls& controls_;
  std::optional<Gui> gui_;  // made when a panel first opens
  InspectorPanel inspector_;
  ConsolePanel console_;
  MouseCapture borrowed_;
  Vec2 pointer_{};
  Rect room_{};                                        // of the last frame
  std::set<std::tuple<Device, std::uint16_t>> taken_;  // buttons that are down, and whose press was consumed
};

}  // namespace coinop
