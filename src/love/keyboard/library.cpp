#include <algorithm>

#include "love/event/any_of.hpp"
#include "love/keyboard/key_names.hpp"
#include "love/keyboard/keyboard.hpp"
#include "love/libraries.hpp"
#include "platform/desktop.hpp"
#include "platform/keys.hpp"

namespace coinop::love {
namespace {

std::string_view key_argument(const Call& call, int index) {
  const auto name = known_key_name(call.text(index));
  if (!name) throw Error("Invalid key constant: " + std::string(call.text(index)));
  return *name;
}

int scancode_argument(const Call& call, int index) {
  const auto place = scancode_named(call.text(index));
  if (!place) throw Error("Invalid scancode: " + std::string(call.text(index)));
  return *place;
}

bool is_key_down(Call& call, const Keyboard& keyboard) {
  return any_of_arguments(call, 1, [&](int index) {
    return std::ranges::count(keyboard.held, key_argument(call, index), &Keyboard::Held::key) > 0;
  });
}

bool is_scancode_down(Call& call, const Keyboard& keyboard) {
  return any_of_arguments(call, 1, [&](int index) {
    return std::ranges::count(keyboard.held, scancode_argument(call, index), &Keyboard::Held::place) > 0;
  });
}

std::string_view label_at(const Game& game, int place) { return key_name(game.environment.key_at(place)); }

std::string_view scancode_from_key(Call& call) {
  const std::string_view key = key_argument(call, 1);
  int place = 0;
  while (place < key_places && label_at(call.game, place) != key) ++place;
  return scancode_name(place);
}

void take_text(Call& call, Keyboard& keyboard, bool enabled) {
  const auto coordinate = [&](int index) { return static_cast<float>(std::clamp(call.integer(index), -32767, 32767)); };
  const std::optional<Rect> area =
      call.count() > 1 ? std::optional(Rect{coordinate(2), coordinate(3), coordinate(4), coordinate(5)}) : std::nullopt;
  keyboard.takes_text = enabled;
  if (call.game.environment.outputs.window == nullptr) return;
  if (area) set_text_input_area(*area);
  set_text_input(enabled);
}

}  // namespace

Library keyboard_library() {
  return {"keyboard",
          {{"isDown", is_key_down},
           {"isScancodeDown", is_scancode_down},
           {"getKeyFromScancode", [](Call& call) { return label_at(call.game, scancode_argument(call, 1)); }},
           {"getScancodeFromKey", scancode_from_key},
           {"setKeyRepeat", [](Keyboard& keyboard, bool repeats) { keyboard.repeats = repeats; }},
           {"hasKeyRepeat", [](const Keyboard& keyboard) { return keyboard.repeats; }},
           {"setTextInput", take_text},
           {"hasTextInput", [](const Keyboard& keyboard) { return keyboard.takes_text; }},
           {"hasScreenKeyboard", [] { return false; }}}};
}

}  // namespace coinop::love
