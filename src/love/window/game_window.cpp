#include "love/window/game_window.hpp"

#include <algorithm>

#include "session/outside.hpp"

namespace coinop::love {
namespace {

Size within(Size size, Size least) {
  return {std::clamp(size.width, least.width, GameWindow::max_side),
          std::clamp(size.height, least.height, GameWindow::max_side)};
}

Size size_in(const Event& event) {
  return within({static_cast<int>(event.amount.x), static_cast<int>(event.amount.y)}, {1, 1});
}

}  // namespace

GameWindow::GameWindow(Game& game)
    : real(outside_of(game.setup).window),
      live(outside_of(game.setup).is_live ? real : nullptr),
      host_(game.setup.host),
      queue_(game.module<EventQueue>()),
      desktop_(outside_of(game.setup).desktop) {}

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
        if (!is_open || size_in(event) == size) break;
        take_size(size_in(event));
        if (!settings.fullscreen) settings.size = size;
        queue_.post("resize", size.width, size.height);
        break;
      case desktop: desktop_ = size_in(event); break;
      case Event::Kind::close: queue_.post("quit"); break;
      default: break;
    }
  }
}

void GameWindow::set_mode(Settings wanted) {
  wanted.place = checked(wanted.place);
  const Size desktop = displays().at(wanted.place.display).size;
  wanted.min_size = within(wanted.min_size, {1, 1});
  wanted.size = within(wanted.size.width == 0 || wanted.size.height == 0 ? desktop : wanted.size, wanted.min_size);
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
  take_size(within(live != nullptr ? live->size() : (fills_desktop ? desktop : settings.size), {1, 1}));
  // A game hears only of a size that it did not name itself.
  if (size != expected) queue_.post("resize", size.width, size.height);
}

// A run that must repeat is paced by the display, whatever the game asks.
void GameWindow::set_vsync(int frames) {
  settings.vsync = frames;
  if (real != nullptr) real->set_vsync(live != nullptr ? frames : 1);
}

void GameWindow::close() {
  is_open = false;
  if (real != nullptr) real->hide();
}

WindowPlace GameWindow::place() const {
  if (live != nullptr && is_open) return live->place();
  return settings.fullscreen ? WindowPlace{} : settings.place;
}

void GameWindow::move(WindowPlace to) {
  settings.place = checked(to);
  settings.is_placed = true;
  if (real != nullptr) real->move(settings.place);
}

std::vector<Display> GameWindow::displays() const {
  return live != nullptr ? coinop::displays() : std::vector<Display>{{"Display", desktop_, {desktop_}}};
}

WindowPlace GameWindow::checked(WindowPlace place) const {
  constexpr int furthest = 32767;
  return {std::clamp(place.x, -furthest, furthest), std::clamp(place.y, -furthest, furthest),
          std::clamp(place.display, 0, static_cast<int>(displays().size()) - 1)};
}

void GameWindow::take_size(Size to) { host_.size = size = to; }

void check_desktop_picture(const ImageData& image, const std::string& what) {
  if (image.format != TexelFormat::rgba8) throw Error("The " + what + " must be an ImageData of the rgba8 format.");
  if (std::max(image.size.width, image.size.height) > 1024) {
    throw Error("The " + what + " may be at most 1024 pixels wide and high.");
  }
}

}  // namespace coinop::love
