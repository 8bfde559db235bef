#include <algorithm>

#include "love/keyboard/key_names.hpp"
#include "love/keyboard/keyboard.hpp"
#include "love/libraries.hpp"
#include "platform/desktop.hpp"
#include "platform/keys.hpp"

namespace coinop::love {
namespace {

std::string_view key_argument(const Call& call, int index) {
  const auto name = known_key_name(call.text(index));
  if (!name) fail("Invalid key constant: {}", call.text(index));
  return *name;
}

int scancode_argument(const Call& call, int index) {
  const auto scancode = scancode_named(call.text(index));
  if (!scancode) fail("Invalid scancode: {}", call.text(index));
  return *scancode;
}

bool is_key_down(Call& call, const Keyboard& keyboard) {
  return call.any_of(1, [&](int index) {
    return std::ranges::count(keyboard.held, key_argument(call, index), &Keyboard::HeldKey::key) > 0;
  });
}

bool is_scancode_down(Call& call, const Keyboard& keyboard) {
  return call.any_of(1, [&](int index) {
    return std::ranges::count(keyboard.held, scancode_argument(call, index), &Keyboard::HeldKey::scancode) > 0;
  });
}

std::string_view key_name_at(const Game& game, int scancode) { return key_name(game.environment.key_at(scancode)); }

std::string_view scancode_from_key(Call& call) {
  const std::string_view key = key_argument(call, 1);
  int scancode = 0;
  while (scancode < scancode_count && key_name_at(call.game, scancode) != key) ++scancode;
  return scancode_name(scancode);
}

void set_text_input_state(Call& call, Keyboard& keyboard, bool enabled) {
  const auto coordinate = [&](int index) { return static_cast<float>(std::clamp(call.integer(index), -32767, 32767)); };
  const std::optional<Rect> area =
      call.count() > 1 ? std::optional(Rect{coordinate(2), coordinate(3), coordinate(4), coordinate(5)}) : std::nullopt;
  keyboard.accepts_text = enabled;
  if (call.game.environment.outputs.window == nullptr) return;
  if (area) set_text_input_area(*area);
  set_text_input(enabled);
}

}  // namespace

Library keyboard_library() {
  return {"keyboard",
          {{"isDown", is_key_down},
           {"isScancodeDown", is_scancode_down},
           {"getKeyFromScancode", [](Call& call) { return key_name_at(call.game, scancode_argument(call, 1)); }},
           {"getScancodeFromKey", scancode_from_key},
           {"setKeyRepeat", [](Keyboard& keyboard, bool repeats) { keyboard.repeats = repeats; }},
           {"hasKeyRepeat", [](const Keyboard& keyboard) { return keyboard.repeats; }},
           {"setTextInput", set_text_input_state},
           {"hasTextInput", [](const Keyboard& keyboard) { return keyboard.accepts_text; }},
           {"hasScreenKeyboard", [] { return false; }}}};
}

}  // namespace coinop::love
