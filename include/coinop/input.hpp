// The keyboard, the mouse and the pads, as they stand in this update.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/event.hpp"

namespace coinop {

// Something that a player does, and the buttons that do it.
struct Action {
  std::string name{};
  std::vector<Button> buttons{};

  friend bool operator==(const Action&, const Action&) = default;
};

// Each question takes a button or an action's name. An unknown name throws, listing the known ones.
class Input {
 public:
  explicit Input(std::vector<Action> actions = {}) : actions_(std::move(actions)) {}

  // A tap too quick to span an update still counts as down for one.
  bool down(Button button) const;
  bool down(std::string_view action) const;
  bool pressed(Button button) const;
  bool pressed(std::string_view action) const;
  bool released(Button button) const;
  bool released(std::string_view action) const;
  // True when pressed, and again at intervals while held: for moving through menus.
  bool repeated(Button button) const;
  // What is held now repeats no more until it is pressed again: call this when a menu opens in mid-play.
  void end_repeats();
  // From 0 to 1. Sticks and triggers give the values between, beyond a dead zone.
  float value(Button button) const;
  float value(std::string_view action) const;
  float axis(std::string_view negative, std::string_view positive) const { return value(positive) - value(negative); }
  // The arrows, WASD, the d-pad and the left stick together, at most 1 long.
  Vec2 direction() const;

  // In the game's own coordinates.
  Vec2 mouse() const { return mouse_; }
  bool mouse_moved() const { return mouse_moved_; }
  // Positive y is away from the player.
  Vec2 wheel() const { return wheel_; }
  // What was typed in this update, as UTF-8. Call it in every update in which the player may type, and only then:
  // the call is what turns on text input, and with it any input method, which takes letter and arrow keys for itself.
  const std::string& text() const {
    wants_text_ = true;
    return text_;
  }
  // The same, for a field that needs only unaccented letters, digits and spaces, such as initials or a command. Input
  // methods stay off, so every key reaches the game.
  const std::string& plain_text() const {
    wants_plain_text_ = true;
    return text_;
  }
  // Whether text() or plain_text() has been called in this update.
  bool wants_text() const { return wants_text_; }
  bool wants_plain_text() const { return wants_plain_text_; }
  // What was pressed in this update, in order.
  std::span<const Button> presses() const { return presses_; }
  // The device of the latest press, to choose which prompts to show.
  Device last_device() const { return last_device_; }
  bool connected(int pad) const;
  // The window lost focus or a pad was unplugged in this update: a good moment to pause.
  bool interrupted() const { return interrupted_; }

  std::span<const Action> actions() const { return actions_; }
  std::span<const Button> buttons(std::string_view action) const;
  // Gives an action new buttons, adding the action if it is new.
  void bind(std::string_view action, std::vector<Button> buttons);

  // The loop calls next_update(), then apply() for each event. A unit test can do the same.
  void next_update();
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
  std::vector<Contact> contacts_;  // only the buttons in use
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
