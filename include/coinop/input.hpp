/// @file
/// The state of the keyboard, mouse and pads in the current update. See docs/input.md.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/event.hpp"

namespace coinop {

/// A name for something that the player does, and the buttons that do it.
struct Action {
  std::string name{};             ///< The name to pass to Input. Menus show `turn_left` as "Turn left".
  std::vector<Button> buttons{};  ///< The buttons, any one of which performs the action.

  /// Compares the names, and the buttons in order.
  friend bool operator==(const Action&, const Action&) = default;
};

/// The state of the input devices in this update. A game reaches its own as `tick.input`.
///
/// Most queries accept either a button or an action's name. An unknown name throws, listing the known ones. A stick
/// direction or a trigger goes down at half of its travel, and comes up below 0.35 of it.
class Input {
 public:
  /// Makes an input with these actions and nothing pressed.
  explicit Input(std::vector<Action> actions = {}) : actions_(std::move(actions)) {}

  /// Returns whether a button is held. A tap that starts and ends between two updates counts as down for one.
  bool down(Button button) const;
  /// Returns whether any of an action's buttons is down.
  bool down(std::string_view action) const;
  /// Returns whether a button went down in this update.
  bool pressed(Button button) const;
  /// Returns whether any of an action's buttons went down in this update, even if another was already held.
  bool pressed(std::string_view action) const;
  /// Returns whether a button came up in this update.
  bool released(Button button) const;
  /// Returns whether one of an action's buttons came up in this update, with none still held from before.
  bool released(std::string_view action) const;
  /// Returns true when a button is pressed, again after 22 updates, and then every 6 while it is held, as menus need.
  bool repeated(Button button) const;
  /// Stops the held buttons from repeating until they are pressed again. Call it when a menu opens during play.
  void end_repeats();
  /// Returns how far a button is pressed, from 0 to 1. Sticks and triggers rise from 0 beyond a dead zone of 0.2.
  float value(Button button) const;
  /// Returns the highest value among an action's buttons.
  float value(std::string_view action) const;
  /// Returns the value of the action `positive` minus that of `negative`, from -1 to 1.
  float axis(std::string_view negative, std::string_view positive) const { return value(positive) - value(negative); }
  /// Returns the arrows, WASD, the d-pad and the left stick combined, as a vector of length at most 1 with y down.
  Vec2 direction() const;

  /// Returns the pointer's position in the game's coordinates, whatever the window's size.
  Vec2 mouse() const { return mouse_; }
  /// Returns whether the pointer moved in this update.
  bool mouse_moved() const { return mouse_moved_; }
  /// Returns how far the mouse wheel scrolled in this update. Positive y is away from the player.
  Vec2 wheel() const { return wheel_; }
  /// Returns what the player typed in this update, as UTF-8.
  ///
  /// The call is what turns on the system's text input, so make it in every update in which the player may type, and in
  /// no other. While text input is on, an input method may consume the letter and arrow keys.
  const std::string& text() const {
    wants_text_ = true;
    return text_;
  }
  /// Returns typed text as text() does, for a field that needs only unaccented letters, digits and spaces, such as
  /// initials or a command. No input method is turned on, so every key reaches the game.
  const std::string& plain_text() const {
    wants_plain_text_ = true;
    return text_;
  }
  /// Returns whether text() has been called in this update.
  bool wants_text() const { return wants_text_; }
  /// Returns whether plain_text() has been called in this update.
  bool wants_plain_text() const { return wants_plain_text_; }
  /// Returns the buttons that went down in this update, in order. A pad's button carries that pad's number.
  std::span<const Button> presses() const { return presses_; }
  /// Returns the device of the latest press, at first the keyboard. Use it to choose which prompts to show.
  Device last_device() const { return last_device_; }
  /// Returns whether the pad with this number, from 1 to max_pads, is plugged in. Any other number returns false.
  bool connected(int pad) const;
  /// Returns whether the window lost focus or a pad was unplugged in this update, which is a good moment to pause.
  bool interrupted() const { return interrupted_; }

  /// Returns every action with its current buttons, in order of declaration.
  std::span<const Action> actions() const { return actions_; }
  /// Returns the buttons that are bound to an action.
  std::span<const Button> buttons(std::string_view action) const;
  /// Replaces an action's buttons, adding the action if it is new. To save the change too, use Settings::rebind.
  void bind(std::string_view action, std::vector<Button> buttons);

  /// Starts an update, forgetting the last one's presses, releases, text and scrolling. The game loop calls this, and
  /// then apply() for each event. A unit test can do the same.
  void next_update();
  /// Applies one event to the state. Pad number 0 counts as pad 1, and a number above max_pads throws.
  void apply(const Event& event);

 private:
  struct Contact {
    Button button{};
    float value = 0;
    int updates_held = 0;
    bool held = false;
    bool pressed = false;
    bool released = false;
    bool repeats = false;
  };
  enum class Port : std::uint8_t { unseen, connected, unplugged };

  template <class Test>
  bool any(Button button, Test test) const;
  void set(Button button, float value);
  void release_all(int pad);
  Port& port(int pad);

  std::vector<Action> actions_;
  std::vector<Contact> contacts_;  // the state of only those buttons that are in use
  std::vector<Button> presses_;
  std::array<Port, max_pads> ports_{};
  std::string text_;
  Vec2 mouse_;
  Vec2 wheel_;
  Device last_device_ = Device::keyboard;
  bool mouse_moved_ = false;
  bool interrupted_ = false;
  mutable bool wants_text_ = false;
  mutable bool wants_plain_text_ = false;
};

}  // namespace coinop
