#include "love/mouse/mouse_state.hpp"

#include <algorithm>
#include <cmath>

namespace coinop::love {
namespace {

constexpr double double_click_seconds = 0.5;
constexpr float double_click_distance = 32;

Vec2 floored(Vec2 point) { return {std::floor(point.x), std::floor(point.y)}; }

}  // namespace

MouseState::MouseState(Game& game)
    : window(game.module<GameWindow>()), queue_(game.module<EventQueue>()), clock_(game.clock) {}

MouseState::~MouseState() {
  if (window.real == nullptr) return;
  set_relative_mouse(false);
  show_cursor(true);
  window.real->grab_mouse(false);
  window.real->set_cursor({});
}

void MouseState::begin_frame(Tick& tick) {
  // A finger moves the mouse too.
  is_touch_ = std::ranges::count(tick.events, Event::Kind::touch, &Event::kind) > 0;
  for (const Event& event : tick.events) {
    switch (event.kind) {
      case Event::Kind::mouse:
        move(floored(event.amount), has_moved_ ? floored(event.amount) - position : Vec2{});
        break;
      case Event::Kind::motion: move(clamped(position + event.amount), event.amount); break;
      case Event::Kind::wheel: queue_.post("wheelmoved", event.amount.x, event.amount.y); break;
      case Event::Kind::button:
        if (event.button.device == Device::mouse) change(event.button.code, event.value >= 0.5F);
        break;
      case Event::Kind::blur:
        for (int index = 0; index < buttons; ++index) change(index, false);
        break;
      default: break;
    }
  }
}

void MouseState::warp(Vec2 to) {
  position = clamped(to);
  if (window.real != nullptr) window.real->warp_mouse(static_cast<int>(position.x), static_cast<int>(position.y));
}

Vec2 MouseState::clamped(Vec2 point) const {
  const auto within = [](float value, int size) {
    return value > 0 ? std::min(value, static_cast<float>(size - 1)) : 0;
  };
  return floored({within(point.x, window.size.width), within(point.y, window.size.height)});
}

void MouseState::move(Vec2 to, Vec2 delta) {
  position = to;
  has_moved_ = true;
  queue_.post("mousemoved", to.x, to.y, delta.x, delta.y, is_touch_);
}

void MouseState::change(int index, bool is_down) {
  Clicks& clicks = buttons_.at(index);
  if (!is_down && !clicks.is_down) return;
  clicks.is_down = is_down;
  if (is_down) {
    const bool follows = clock_.now() - clicks.time < double_click_seconds &&
                         distance(position, clicks.position) <= double_click_distance;
    clicks = {true, follows ? clicks.count + 1 : 1, clock_.now(), position};
  }
  queue_.post(is_down ? "mousepressed" : "mousereleased", position.x, position.y, index + 1, is_touch_, clicks.count);
}

}  // namespace coinop::love
