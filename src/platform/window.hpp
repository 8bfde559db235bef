#pragma once

#include <memory>
#include <span>
#include <string>

#include "coinop/math.hpp"
#include "platform/desktop.hpp"
#include "platform/window_mode.hpp"

namespace coinop {

// Where a game's picture goes in a window, in whole pixels. With `whole_multiples` it grows only by whole
// factors, so that all of a pixel-art game's pixels are the same size.
Rect letterbox(Size game, Size window, bool whole_multiples);

// A window with a current OpenGL 3.3 context.
class Window {
 public:
  // Throws an InputError when there is no display.
  static Window open(const std::string& title, Size game);
  // The same, for a game that shows it with set_mode.
  static Window hidden(const std::string& title, Size size);
  // A context that needs no display.
  static Window offscreen();
  // The same, on the software renderer if there is one, so that its pictures do not depend on the graphics card.
  static Window offscreen_in_software();
  Window(Window&&) noexcept;
  ~Window();

  Size pixels() const;
  // Mouse events count in points; a high-DPI display has several pixels to each.
  float pixels_per_point() const;
  int refresh_rate() const;

  void set_title(const std::string& title);
  void set_fullscreen(bool fullscreen);
  // Shows the frame, waiting for the display if it can.
  void present();

  // While a game goes through its past again, the window keeps its place, size and title. On release it takes the last
  // mode that the game set, unless it had that one before.
  void hold();
  void release();
  // These are for when the player must see and use the window, whatever the game has done to it.
  void show();
  void free_mouse();

  // For a game that owns its window. Sizes and places are in points.
  void set_mode(const WindowMode& mode);
  void set_vsync(int frames);
  int vsync() const;
  Size size() const;
  WindowPlace place() const;
  void move(WindowPlace place);
  void hide();
  void maximize();
  void minimize();
  void restore();
  bool is_hidden() const;
  bool is_maximized() const;
  void request_attention(bool until_focused);
  void set_icon(Size size, std::span<const char> rgba);
  void set_cursor(const CursorShape& shape);
  void grab_mouse(bool grabbed);
  void warp_mouse(int x, int y);

 private:
  struct Parts;
  explicit Window(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace coinop
