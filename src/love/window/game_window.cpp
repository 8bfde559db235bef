#include "love/window/game_window.hpp"

#include <algorithm>

namespace coinop::love {

GameWindow::GameWindow(Game& game)
    : real(game.environment.outputs.window),
      environment(game.environment),
      host_(game.setup.host),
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
        take_size(clamped_window_size(event.amount));
        if (!settings.fullscreen) settings.size = size;
        queue_.post("resize", size.width, size.height);
        break;
      case Event::Kind::close: queue_.post("quit"); break;
      default: break;
    }
  }
}

void GameWindow::set_mode(Settings wanted) {
  wanted.place = checked(wanted.place);
  const Size desktop = environment.displays().at(wanted.place.display).size;
  wanted.min_size = clamped_window_size(wanted.min_size);
  wanted.size =
      clamped_window_size(wanted.size.width == 0 || wanted.size.height == 0 ? desktop : wanted.size, wanted.min_size);
  if (!wanted.is_placed) {
    wanted.place.x = (desktop.width - wanted.size.width) / 2;
    wanted.place.y = (desktop.height - wanted.size.height) / 2;
  }
  const Size expected = wanted.fullscreen == settings.fullscreen || wanted.size != settings.size ? wanted.size : size;
  settings = wanted;
  is_open = true;
  is_maximized = false;
  if (real != nullptr) {
    real->set_title(host_.title.value_or(""));
    real->set_mode(settings);
    set_vsync(settings.vsync);
  }
  const bool fills_desktop = settings.fullscreen && settings.fullscreen_kind == Fullscreen::desktop;
  take_size(clamped_window_size(environment.window_state({.size = fills_desktop ? desktop : settings.size}).size));
  // A game hears only of a size that it did not name itself.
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

WindowPlace GameWindow::place() const {
  const WindowPlace requested = settings.fullscreen ? WindowPlace{} : settings.place;
  return is_open ? environment.window_state({.place = requested}).place : requested;
}

void GameWindow::move(WindowPlace to) {
  settings.place = checked(to);
  settings.is_placed = true;
  if (real != nullptr) real->move(settings.place);
}

WindowPlace GameWindow::checked(WindowPlace place) const {
  constexpr int furthest = 32767;
  return {std::clamp(place.x, -furthest, furthest), std::clamp(place.y, -furthest, furthest),
          std::clamp(place.display, 0, static_cast<int>(environment.displays().size()) - 1)};
}

void GameWindow::take_size(Size to) { host_.size = size = to; }

void check_desktop_picture(const ImageData& image, const std::string& what) {
  if (image.format != TexelFormat::rgba8) throw Error("The " + what + " must be an ImageData of the rgba8 format.");
  if (std::max(image.size.width, image.size.height) > 1024) {
    throw Error("The " + what + " may be at most 1024 pixels wide and high.");
  }
}

}  // namespace coinop::love
