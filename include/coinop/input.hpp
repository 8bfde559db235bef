/// @file
/// The state of the keyboard, mouse, pads and touch screen in the current update. See docs/input.md.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/callback.hpp"
#include "coinop/event.hpp"
#include "coinop/players.hpp"

namespace coinop {

/// A finger on a touch screen.
struct Finger {
  int id = 1;             ///< A number from 1 to max_fingers, which no other finger has while this one is down.
  Vec2 position{};        ///< Where it is, in the game's coordinates.
  Vec2 start{};           ///< Where it came down.
  Vec2 motion{};          ///< How far it moved in this update.
  float pressure = 1;     ///< How hard it presses, above 0 and up to 1. Most screens always report 1.
  bool pressed = false;   ///< Whether it came down in this update.
  bool released = false;  ///< Whether it was lifted in this update, which is then the last to list it.
};

/// A vibration of a pad's two motors.
struct Rumble {
  float low = 1;          ///< The strength of the heavy motor, which thuds, from 0 to 1.
  float high = 1;         ///< The strength of the light motor, which buzzes, from 0 to 1.
  float seconds = 0.15F;  ///< How long it lasts, in the game's time.

  /// Compares every field.
  friend bool operator==(const Rumble&, const Rumble&) = default;
};

/// One step of typing: either a character or the press of a key.
struct Keystroke {
  char32_t letter = 0;  ///< The Unicode code point that was typed, or 0 for the press of a key.
  // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): a typed letter has no key
  Key key{};  ///< The key that was pressed, if `letter` is 0.
};

/// The state of the input devices in this update. A game reaches its own as `tick.input`.
///
/// Most queries accept either a button or an action's name. An unknown name throws, listing the known ones. A stick
/// direction or a trigger goes down at half of its travel, and comes up below 0.35 of it.
class Input {
 public:
  /// Makes an input with these actions and nothing pressed.
  explicit Input(std::vector<Action> actions = {}) : actions_(std::move(actions)) {}
  /// Makes an input for local players, none of whom has joined. Throws if there are too many, or if a share of the
  /// keyboard has an unknown action, a pad's button or another share's key.
  Input(std::vector<Action> actions, const PlayerOptions& players);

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
  /// Returns the actions `left`, `right`, `up` and `down` combined in the same way, so that the player can rebind them.
  /// Returns nothing if the game has none of the four.
  std::optional<Vec2> direction_of_actions() const;

  /// Returns the pointer's position in the game's coordinates, whatever the window's size.
  Vec2 mouse() const { return mouse_; }
  /// Returns whether the pointer moved in this update.
  bool mouse_moved() const { return mouse_moved_; }
  /// Returns how far the mouse moved in this update while the cursor was CursorMode::captured. The unit is about a
  /// pixel of the desktop, whatever the window's size.
  Vec2 mouse_motion() const { return mouse_motion_; }
  /// Returns the fingers that are on the screen or were lifted in this update, in the order in which they came down.
  /// The first finger also acts as the mouse and its left button.
  std::span<const Finger> fingers() const {
    reads_fingers_ = true;
    return fingers_;
  }
  /// Returns whether fingers() has ever been called.
  bool reads_fingers() const { return reads_fingers_; }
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
  /// Returns this update's characters and key presses in the order in which they came, as an editor needs them. Call
  /// text() or plain_text() too, to turn text on. TextField does all of this.
  std::span<const Keystroke> keystrokes() const { return keystrokes_; }
  /// Returns the unfinished text that an input method is composing, as UTF-8. Show it at the caret.
  const std::string& composition() const { return composition_; }
  /// Says where on the game's screen the player types in this update, so that an input method's list appears beside it.
  void set_text_area(const Rect& area) { text_area_ = area; }
  /// Returns what set_text_area() was given in this update.
  const std::optional<Rect>& text_area() const { return text_area_; }
  /// Returns whether set_text_area() was called in the last update, so that this one's keys belong to a text field.
  bool is_editing_text() const { return is_editing_text_; }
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
  /// Replaces all of the actions, and the players, none of whom has then joined. Throws as the constructor does.
  void set_actions(std::vector<Action> actions, const PlayerOptions& players = {});

  /// Returns PlayerOptions::count, the most players that can join.
  int max_player_count() const { return static_cast<int>(slots_.size()); }
  /// Returns one player's input, whether or not they have joined. Throws unless the game has a player of that number.
  PlayerInput player(int number) const;
  /// Returns the players who have joined.
  PlayerList players() const;
  /// Gives each free device that was pressed in this update to a player. Call it in every update in which players may
  /// join. Any of a pad's buttons counts, and any key that is bound in a share of the keyboard.
  ///
  /// The device goes to a player who has joined but lacks one, if there is such a player. Otherwise the lowest number
  /// that is free joins with it.
  void admit_players();
  /// Makes a player join without a press. They get a device from admit_players(), and prefer the share of the keyboard
  /// that has their number. It does nothing if they have joined already.
  void join(int player);
  /// Makes a player leave, which frees their number and their device. The other players keep their numbers.
  void leave(int player);

  /// Returns the players' bindings: a scheme for each share of the keyboard, and then one for each player's pad.
  std::span<const ControlScheme> schemes() const { return schemes_; }
  /// Returns the schemes as the game declared them.
  std::span<const ControlScheme> default_schemes() const { return default_schemes_; }
  /// Replaces all of the schemes with an edited copy of schemes(), as when loading saved ones. Returns false, and
  /// changes nothing, if two shares would have the same key, or if a button is not on its scheme's device. Throws if
  /// the copy differs in anything but its buttons.
  [[nodiscard]] bool set_schemes(std::vector<ControlScheme> schemes);
  /// Makes `button` the only one for an action in one of schemes(). Another action of that scheme loses the button and,
  /// if that leaves it with none, gets the freed ones. No other scheme changes. Returns false, and changes nothing, if
  /// the button is another share's key or is not on the scheme's device. Throws for an unknown action.
  [[nodiscard]] bool rebind(const ControlScheme& scheme, std::string_view action, Button button);

  /// Vibrates the pad of the latest press, unless that press was a key's or the mouse's. Rumbles that overlap give each
  /// motor the highest of their strengths. A rumble never changes a run. Throws if a field is NaN.
  void rumble(const Rumble& effect);
  /// Vibrates a player's pad, if they have one.
  void rumble(const PlayerInput& player, const Rumble& effect) { rumble_pad(player.pad(), effect); }
  /// Vibrates the pad with this number, if it is plugged in.
  void rumble_pad(int pad, const Rumble& effect);
  /// Stops every rumble. Call it when the game pauses, as the cabinet does. Losing the focus does so too.
  void stop_rumble() { rumbles_.clear(); }
  /// Returns the strengths of a pad's motors and the time until both stop, all of which are 0 while it is still.
  Rumble rumbling(int pad) const;

  /// Starts an update, forgetting the last one's presses, releases, text and scrolling. The game loop calls this, and
  /// then apply() for each event. A unit test can do the same. `sixtieths` is how many 60ths of a second have passed,
  /// which times repeats and rumble where updates are of uneven length.
  void next_update(int sixtieths = 1);
  /// Applies one event to the state. Pad number 0 counts as pad 1, and a number above max_pads throws.
  void apply(const Event& event);

 private:
  friend class InputState;
  friend class PlayerInput;

  struct Contact {
    Button button{};
    float value = 0;
    int updates_held = 0;
    bool held = false;
    bool pressed = false;
    bool released = false;
    bool repeats = false;
    bool is_repeat_due = false;
  };
  enum class Port : std::uint8_t { unseen, connected, unplugged };
  // The place of one player. One who has left keeps the device until the next update, so that the press which made
  // them leave cannot also make them join.
  struct Slot {
    int keyboard = 0;
    int pad = 0;
    bool has_joined = false;
    bool just_joined = false;
  };
  struct ActiveRumble {
    int pad = 0;
    float low = 0;
    float high = 0;
    int updates_left = 0;
  };

  template <class Test>
  bool any(Button button, Test test) const;
  void set(Button button, float value);
  void release_all(int pad);
  Port& port(int pad);
  bool is_still_held(Button button) const;
  void touch(const Event& event);
  static std::size_t index_of(std::span<const Action> actions, std::string_view name);
  static std::optional<Vec2> direction_among(std::span<const Action> actions, Callback<float(std::string_view)> value);
  int keyboard_with(Button button) const;
  bool is_taken(const Slot& device) const;
  void admit(const Slot& device);

  std::vector<Action> actions_;
  std::vector<Contact> contacts_;  // the state of only those buttons that are in use
  std::vector<Button> presses_;
  std::array<Port, max_pads> ports_{};
  std::vector<Slot> slots_;
  std::vector<ControlScheme> schemes_;
  std::vector<ControlScheme> default_schemes_;
  std::vector<Finger> fingers_;
  std::vector<ActiveRumble> rumbles_;
  std::vector<Keystroke> keystrokes_;
  std::string text_;
  std::string composition_;
  std::optional<Rect> text_area_;
  Vec2 mouse_motion_;
  int last_pad_ = 0;  // of the latest press, or 0 if that was on another device
  Vec2 mouse_;
  Vec2 wheel_;
  Device last_device_ = Device::keyboard;
  bool mouse_moved_ = false;
  bool interrupted_ = false;
  bool is_editing_text_ = false;
  mutable bool wants_text_ = false;
  mutable bool wants_plain_text_ = false;
  mutable bool reads_fingers_ = false;
};

}  // namespace coinop
