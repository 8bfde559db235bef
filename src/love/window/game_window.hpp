#pragma once

#include <memory>
#include <vector>

#include "love/core/binding.hpp"
#include "love/event/event_queue.hpp"
#include "love/image/image_data.hpp"
#include "platform/window.hpp"

namespace coinop::love {

// The window as the game sees it, whether or not there is a real one. Its size is also in Host::size.
class GameWindow : public Module {
 public:
  // All of setMode's settings.
  struct Settings : WindowMode {
    bool centred = true;
    bool is_placed = false;  // by x and y
    bool high_dpi = false;
    bool uses_dpi_scale = true;
    bool stencil = true;
    int depth = 0;
    int msaa = 0;
  };

  explicit GameWindow(Game& game);

  void begin_frame(Tick& tick) override;

  void set_mode(Settings wanted);
  void set_vsync(int frames);
  void close();
  WindowPlace place() const;
  void move(WindowPlace to);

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
  WindowPlace checked(WindowPlace place) const;
  void take_size(Size to);

  Host& host_;
  EventQueue& queue_;
};

// For an icon or a cursor. Throws unless it has a byte a channel and is at most 1024 pixels each way.
void check_desktop_picture(const ImageData& image, const std::string& what);

Functions mode_functions();
Functions message_box_functions();

}  // namespace coinop::love
