#include "love/keyboard/keyboard.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "love/keyboard/key_names.hpp"
#include "platform/desktop.hpp"
#include "platform/keys.hpp"

namespace coinop::love {

Keyboard::Keyboard(Game& game) : queue_(game.module<EventQueue>()) {
  // The game may have turned text input off before a restart or a reload.
  if (game.environment.outputs.window != nullptr) set_text_input(accepts_text);
}

void Keyboard::begin_frame(Tick& tick) {
  for (const Event& event : tick.events) {
    switch (event.kind) {
      case Event::Kind::button:
      case Event::Kind::repeat:
        if (event.button.device == Device::keyboard) change(event);
        break;
      case Event::Kind::text:
        if (accepts_text) queue_.post("textinput", to_utf8(event.letter));
        break;
      case Event::Kind::compose:
        if (accepts_text) queue_.post("textedited", event.detail, event.amount.x, event.amount.y);
        break;
      case Event::Kind::blur:
        while (!held.empty()) release(held.front());
        break;
      default: break;
    }
  }
}

void Keyboard::change(const Event& event) {
  const auto keycode = static_cast<Key>(event.button.code);
  const HeldKey key{key_name(keycode), event.index != 0 ? event.index : us_scancode_of(keycode)};
  // A held key is found by its scancode if it has one, because the layout may have changed since it went down.
  const auto found =
      key.scancode != 0 ? std::ranges::find(held, key.scancode, &HeldKey::scancode) : std::ranges::find(held, key);
  if (event.value < 0.5F) {
    if (found != held.end()) release(*found);
    return;
  }
  if (found == held.end()) held.push_back(key);
  const bool is_repeat = event.kind == Event::Kind::repeat;
  if (repeats || !is_repeat) queue_.post("keypressed", key.key, scancode_name(key.scancode), is_repeat);
}

void Keyboard::release(HeldKey key) {
  std::erase(held, key);
  queue_.post("keyreleased", key.key, scancode_name(key.scancode));
}

}  // namespace coinop::love
