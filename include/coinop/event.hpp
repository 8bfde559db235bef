// The one form in which devices, scripts, recordings and bots reach a game.
#pragma once

#include <cstdint>

#include "coinop/buttons.hpp"
#include "coinop/math.hpp"

namespace coinop {

struct Event {
  enum class Kind : std::uint8_t { button, mouse, wheel, text, connect, disconnect, blur };

  Kind kind = Kind::button;
  Button button{};  // for connect and disconnect, only its `pad` counts
  float value = 0;
  Vec2 amount{};  // the mouse's place, or the wheel's travel
  char32_t letter = 0;

  static constexpr Event press(Button button) { return tilt(button, 1); }
  static constexpr Event release(Button button) { return tilt(button, 0); }
  static constexpr Event tilt(Button button, float value) { return {.button = button, .value = value}; }
  static constexpr Event mouse(Vec2 position) { return {.kind = Kind::mouse, .amount = position}; }
  static constexpr Event wheel(Vec2 travel) { return {.kind = Kind::wheel, .amount = travel}; }
  static constexpr Event text(char32_t letter) { return {.kind = Kind::text, .letter = letter}; }
  static constexpr Event connect(int pad) { return {.kind = Kind::connect, .button = {Pad::a, pad}}; }
  static constexpr Event disconnect(int pad) { return {.kind = Kind::disconnect, .button = {Pad::a, pad}}; }
  // The window lost the keyboard.
  static constexpr Event blur() { return {.kind = Kind::blur}; }

  friend constexpr bool operator==(const Event&, const Event&) = default;
};

}  // namespace coinop
