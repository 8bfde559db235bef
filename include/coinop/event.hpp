/// @file
/// The input event, which is the one form in which devices, scripts, recordings and bots reach a game. Most games read
/// Input and never look at events. See docs/input.md.
#pragma once

#include <cstdint>
#include <string>

#include "coinop/buttons.hpp"
#include "coinop/math.hpp"

namespace coinop {

/// One change of input. Its `kind` decides which of the other fields have a meaning.
struct Event {
  // clang-format off
  /// What happened. Devices send `repeat`, and the kinds from `joystick_button` onwards, only to a game that owns its
  /// window, as a LÖVE game does, and Input ignores those. A game with ScreenFit::expand gets `resize` too, and every
  /// game gets `drop`.
  enum class Kind : std::uint8_t {
    button,           ///< `button` changed to `value`.
    mouse,            ///< The pointer moved to `amount`, in the game's coordinates.
    wheel,            ///< The mouse wheel scrolled by `amount`.
    text,             ///< The player typed `letter`.
    connect,          ///< The pad numbered `button.pad` was plugged in.
    disconnect,       ///< The pad numbered `button.pad` was unplugged.
    blur,             ///< The window lost the keyboard focus.
    repeat,           ///< The held key `button` auto-repeated.
    motion,           ///< The mouse moved by `amount`, in relative mode.
    compose,          ///< An input method is composing `detail`; `amount` is its selection's start and length.
    touch,            ///< The finger `index` is at `amount` with pressure `value`, or was lifted if that is 0.
    joystick_button,  ///< The button `index` of joystick `button.pad` changed to `value`, 0 or 1.
    joystick_axis,    ///< The axis `index` of joystick `button.pad` moved to `value`, from -1 to 1.
    joystick_hat,     ///< The hat `index` moved to `value`, a sum of 1 (up), 2 (right), 4 (down) and 8 (left).
    focus,            ///< The window gained the keyboard focus.
    enter,            ///< The pointer entered the window.
    leave,            ///< The pointer left the window.
    show,             ///< The window was shown or restored.
    hide,             ///< The window was hidden or minimised.
    resize,           ///< The window's size changed to `amount`.
    desktop,          ///< The desktop's size is `amount`.
    close,            ///< The player asked to close the window.
    drop,             ///< The file at the path `detail` was dropped on the window.
  };
  // clang-format on

  Kind kind = Kind::button;  ///< What happened.
  Button button{};           ///< The button. For connect, disconnect and joystick events, only its `pad` counts.
  float value = 0;           ///< How far the button is pressed, from 0 to 1, or the value that the kind describes.
  Vec2 amount{};             ///< A position, a movement or a size, as the kind describes.
  char32_t letter = 0;       ///< The Unicode code point that was typed.
  /// The number of a finger, or of a joystick's button, axis or hat, from 0. For a key it is the scancode (a USB usage
  /// number), or 0 if the key is where a US keyboard has it.
  std::uint16_t index = 0;
  std::string detail{};  ///< The text being composed, a dropped file's path, or the model of a connected joystick.

  /// Returns the event of a button going fully down.
  static Event press(Button button) { return tilt(button, 1); }
  /// Returns the event of a button coming fully up.
  static Event release(Button button) { return tilt(button, 0); }
  /// Returns the event of a stick direction or a trigger moving to `value`, from 0 to 1.
  static Event tilt(Button button, float value) { return {.button = button, .value = value}; }
  /// Returns the event of the pointer moving to `position`, in the game's coordinates.
  static Event mouse(Vec2 position) { return {.kind = Kind::mouse, .amount = position}; }
  /// Returns the event of the wheel scrolling by `travel`. Positive y is away from the player.
  static Event wheel(Vec2 travel) { return {.kind = Kind::wheel, .amount = travel}; }
  /// Returns the event of one Unicode code point being typed.
  static Event text(char32_t letter) { return {.kind = Kind::text, .letter = letter}; }
  /// Returns the event of a pad, numbered from 1, being plugged in.
  static Event connect(int pad) { return {.kind = Kind::connect, .button = {Pad::a, pad}}; }
  /// Returns the event of a pad being unplugged, which releases its buttons.
  static Event disconnect(int pad) { return {.kind = Kind::disconnect, .button = {Pad::a, pad}}; }
  /// Returns the event of the window losing the keyboard focus, which releases every button.
  static Event blur() { return {.kind = Kind::blur}; }
  /// Returns the event of the mouse moving by `travel` while the cursor is captured.
  static Event motion(Vec2 travel) { return {.kind = Kind::motion, .amount = travel}; }
  /// Returns the event of a finger, numbered from 1, coming down at `position` or moving there.
  static Event touch(int finger, Vec2 position, float pressure = 1) {
    return {
        .kind = Kind::touch, .value = pressure, .amount = position, .index = static_cast<std::uint16_t>(finger - 1)};
  }
  /// Returns the event of a finger being lifted at `position`.
  static Event lift(int finger, Vec2 position) { return touch(finger, position, 0); }
  /// Returns the event of the window's size changing.
  static Event resize(Size window) { return {.kind = Kind::resize, .amount = window.vec()}; }

  /// Compares every field, even those that the kind does not use.
  friend bool operator==(const Event&, const Event&) = default;
};

}  // namespace coinop
