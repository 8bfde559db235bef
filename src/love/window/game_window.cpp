#include "love/window/game_window.hpp"

#include <algorithm>

namespace coinop::love {

GameWindow::GameWindow(Game& game)
    : real(game.environment.outputs.window),
      environment(game.environment),
      host_(game.setup.host),
      harness_(game.harness),
      queue_(game.module<EventQueue>()) {}

void GameWindow::begin_frame(Tick& tick) {
  using enum Event::Kind;
  for (const Event& event : tick.events) {
    switch (event.kind) {
      case focus:
      case blur:
        has_focus = event.kind == focus;
        queue_.post("focus", has_focus);
        break;
      case enter:
      case leave:
        has_mouse = event.kind == enter;
        queue_.post("mousefocus", has_mouse);
        break;
      case show:
      case hide:
        is_minimized = event.kind == hide;
        queue_.post("visible", !is_minimized);
        break;
      case resize:
        if (!is_open || clamped_window_size(event.amount) == size) break;
        set_size(clamped_window_size(event.amount));
        if (!settings.fullscreen) settings.size = size;
        queue_.post("resize", size.width, size.height);
        break;
      case Event::Kind::close: queue_.post("quit"); break;
      default: break;
    }
  }
}

void GameWindow::set_mode(Settings requested) {
  requested.position = checked(requested.position);
  const Size desktop = environment.displays().at(requested.position.display).size;
  requested.min_size = clamped_window_size(requested.min_size);
  requested.size = clamped_window_size(
      requested.size.width == 0 || requested.size.height == 0 ? desktop : requested.size, requested.min_size);
  if (!requested.has_position) {
    requested.position.x = (desktop.width - requested.size.width) / 2;
    requested.position.y = (desktop.height - requested.size.height) / 2;
  }
  const Size expected =
      requested.fullscreen == settings.fullscreen || requested.size != settings.size ? requested.size : size;
  settings = requested;
  is_open = true;
  is_maximized = false;
  if (harness_.monkey) {
    const bool is_resizable = settings.resizable && !settings.fullscreen;
    harness_.monkey->allow_resizing(is_resizable ? std::optional(settings.min_size) : std::nullopt);
  }
  if (real != nullptr) {
    real->set_title(host_.title.value_or(""));
    real->set_mode(settings);
    set_vsync(settings.vsync);
  }
  const bool fills_desktop = settings.fullscreen && settings.fullscreen_kind == Fullscreen::desktop;
  set_size(clamped_window_size(environment.window_state({.size = fills_desktop ? desktop : settings.size}).size));
  // As in LÖVE, the game gets a resize event only for a size that it did not request.
  if (size != expected) queue_.post("resize", size.width, size.height);
}

void GameWindow::set_vsync(int frames) {
  settings.vsync = frames;
  environment.set_vsync(frames);
}

void GameWindow::close() {
  is_open = false;
  if (real != nullptr) real->hide();
}

WindowPosition GameWindow::position() const {
  const WindowPosition requested = settings.fullscreen ? WindowPosition{} : settings.position;
  return is_open ? environment.window_state({.position = requested}).position : requested;
}

void GameWindow::move(WindowPosition to) {
  settings.position = checked(to);
  settings.has_position = true;
  if (real != nullptr) real->move(settings.position);
}

WindowPosition GameWindow::checked(WindowPosition position) const {
  constexpr int furthest = 32767;
  return {std::clamp(position.x, -furthest, furthest), std::clamp(position.y, -furthest, furthest),
          std::clamp(position.display, 0, static_cast<int>(environment.displays().size()) - 1)};
}

void GameWindow::set_size(Size to) { host_.size = size = to; }

void check_icon_or_cursor(const ImageData& image, const std::string& what) {
  if (image.format != TexelFormat::rgba8) fail("The {} must be an ImageData of the rgba8 format.", what);
  if (std::max(image.size.width, image.size.height) > 1024)
    fail("The {} may be at most 1024 pixels wide and high.", what);
}

}  // namespace coinop::love
