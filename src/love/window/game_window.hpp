// The state of love.window: the window as the game sees it, which exists even in a headless run. Commands are passed on
// to the real window if there is one. Questions go to the Environment, so that a repeatable run does not depend on a
// window manager. The size is copied to Host::size, where the loop reads it.
#pragma once

#include <memory>

#include "love/event/event_queue.hpp"
#include "love/image/image_data.hpp"
#include "platform/window.hpp"

namespace coinop::love {

class GameWindow : public Module {
 public:
  // This adds the rest of setMode's settings.
  struct Settings : WindowMode {
    bool centred = true;
    bool has_position = false;  // the game gave x or y
    bool high_dpi = false;
    bool uses_dpi_scale = true;
    bool stencil = true;
    int depth = 0;
    int msaa = 0;
  };

  explicit GameWindow(Game& game);

  void begin_frame(Tick& tick) override;

  void set_mode(Settings requested);
  void set_vsync(int frames);
  void close();
  WindowPosition position() const;
  void move(WindowPosition to);

  Window* const real;        // for commands only; null in a headless run
  Environment& environment;  // answers the questions about the window
  Settings settings;
  Size size{800, 600};
  std::shared_ptr<ImageData> icon;
  bool is_open = false;
  bool has_focus = true;
  bool has_mouse = true;
  bool is_maximized = false;
  bool is_minimized = false;
  bool lets_display_sleep = false;

 private:
  WindowPosition checked(WindowPosition position) const;
  void set_size(Size to);

  Host& host_;
  Harness& harness_;
  EventQueue& queue_;
};

// Throws unless the image is RGBA8 and at most 1024 pixels in each direction.
void check_icon_or_cursor(const ImageData& image, const std::string& what);

Functions mode_functions();
Functions message_box_functions();

}  // namespace coinop::love
