// The part of Devices that translates the events of EventSet::raw, which only a game that owns its window receives.
#include <SDL.h>

#include "platform/devices.hpp"
#include "platform/keys.hpp"

namespace coinop {
namespace {

Event key_event(const SDL_KeyboardEvent& key) {
  const int scancode = key.keysym.scancode;
  const Key keycode = strict_key_of(key.keysym.sym, scancode);
  Event event = Event::tilt(keycode, key.state == SDL_PRESSED ? 1 : 0);
  if (key.repeat != 0) event.kind = Event::Kind::repeat;
  if (us_scancode_of(keycode) != scancode) event.index = static_cast<std::uint16_t>(scancode);
  return event;
}

std::optional<Event> window_event(const SDL_WindowEvent& window) {
  switch (window.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED: return Event{.kind = Event::Kind::focus};
    case SDL_WINDOWEVENT_FOCUS_LOST: return Event::blur();
    case SDL_WINDOWEVENT_ENTER: return Event{.kind = Event::Kind::enter};
    case SDL_WINDOWEVENT_LEAVE: return Event{.kind = Event::Kind::leave};
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED: return Event{.kind = Event::Kind::show};
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: return Event{.kind = Event::Kind::hide};
    // The event's own size may be stale, because the game may have set another since.
    case SDL_WINDOWEVENT_SIZE_CHANGED:
      return Event{.kind = Event::Kind::resize, .amount = window_size(window.windowID)};
    default: return std::nullopt;
  }
}

}  // namespace

bool Devices::translate_raw(const SDL_Event& event) {
  switch (event.type) {
    case SDL_QUIT:
      close_requested_ = true;
      events_.push_back({.kind = Event::Kind::close});
      break;
    case SDL_WINDOWEVENT:
      if (const auto found = window_event(event.window)) events_.push_back(*found);
      break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: events_.push_back(key_event(event.key)); break;
    case SDL_MOUSEWHEEL:
      if (event.wheel.x != 0 || event.wheel.y != 0)
        events_.push_back(Event::wheel(Size{event.wheel.x, event.wheel.y}.vec()));
      break;
    default: return joysticks_.translate(event, events_);
  }
  return true;
}

}  // namespace coinop
