// Everything a player can press.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace coinop {

// A key is known by its label. One that types a character has that character's code, as in Key{'/'}; any other
// has 128 plus its USB usage number.
// clang-format off
enum class Key : std::uint16_t {
  backspace = 8, tab = 9, enter = 13, escape = 27, space = 32, del = 127,
  digit0 = '0', digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9,
  a = 'a', b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  caps_lock = 128 + 57, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, print_screen, scroll_lock, pause,
  insert, home, page_up, end = 128 + 77, page_down, right, left, down, up,
  num_lock, keypad_divide, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
  keypad1, keypad2, keypad3, keypad4, keypad5, keypad6, keypad7, keypad8, keypad9, keypad0, keypad_point,
  left_ctrl = 128 + 224, left_shift, left_alt, left_super, right_ctrl, right_shift, right_alt, right_super,
};

enum class Mouse : std::uint8_t { left, right, middle, back, forward };

// Named as on an Xbox pad. Each trigger and each direction of a stick is a button with a value from 0 to 1.
enum class Pad : std::uint8_t {
  a, b, x, y, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder, up, down, left, right,
  stick_left, stick_right, stick_up, stick_down,
  right_stick_left, right_stick_right, right_stick_up, right_stick_down,
  left_trigger, right_trigger,
};
// clang-format on

enum class Device : std::uint8_t { keyboard, mouse, pad };

inline constexpr int max_pads = 8;

struct Button {
  Device device = Device::keyboard;
  std::uint8_t pad = 0;  // 1 to max_pads, or 0 for whichever pad
  std::uint16_t code = 0;

  constexpr Button() = default;
  constexpr Button(Key key) : code(static_cast<std::uint16_t>(key)) {}
  constexpr Button(Mouse button) : device(Device::mouse), code(static_cast<std::uint16_t>(button)) {}
  constexpr Button(Pad button, int pad_number = 0)
      : device(Device::pad), pad(static_cast<std::uint8_t>(pad_number)), code(static_cast<std::uint16_t>(button)) {}

  // As in scripts and saves, in any letter case: "space", "mouse1", "pad:start", "pad2:leftx-".
  static std::optional<Button> named(std::string_view name);
  // Empty for a key that has no name.
  std::string name() const;
  // For the player: "Space", "Left mouse", "D-pad up".
  const std::string& label() const;

  friend constexpr bool operator==(Button, Button) = default;
};

}  // namespace coinop
