/// @file
/// The player's saved volumes, display options and controls, and the screens that edit them. See docs/cabinet.md.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "coinop/menu.hpp"

namespace coinop {

/// The player's settings. Each change is applied to the game and stored at once, in the save called `settings`.
class Settings {
 public:
  /// The highest level of a volume or of the shake. The lowest, 0, is off.
  static constexpr int max_level = 10;

  /// Everything that the player can set.
  struct Values {
    int effects = 8;                                    ///< The volume of sound effects, from 0 to max_level.
    int music = 6;                                      ///< The volume of music, from 0 to max_level.
    int shake = max_level;                              ///< The strength of screen shake, from 0 to max_level.
    bool fullscreen = false;                            ///< Whether the game fills the display.
    std::map<std::string, std::vector<Button>> keys{};  ///< The buttons of each action that the player has rebound.
    bool flashes = true;                                ///< Whether flashing effects are allowed.
    bool distortion = true;                             ///< Whether distorting effects are allowed.

    /// Compares every setting, including the rebound buttons.
    friend bool operator==(const Values&, const Values&) = default;
  };

  /// Loads the saved settings, or else the defaults, and applies them. `setup` must outlive this object.
  explicit Settings(Setup& setup);

  /// Returns the current settings. To change them, pass an edited copy to set().
  const Values& values() const { return values_; }
  /// Returns the game's configuration, which says whether to offer the settings for flashes and distortion.
  const Config& config() const { return setup_->config; }
  /// Applies and saves new settings, clamping the levels. Throws, and changes nothing, if a button has no name under
  /// which to save it.
  void set(Values values);
  /// Binds an action to `button`, in place of its other buttons on that device. Throws for an unknown action.
  ///
  /// Any other action loses the button. If that leaves it with none on the device, it receives the freed buttons in
  /// exchange. The keyboard and mouse count as one device, and each numbered pad as another.
  void rebind(const std::string& action, Button button);
  /// Returns the button to pass to rebind() when the player has pressed `pressed` to change an action. A press always
  /// comes from a numbered pad, but the result is on the pad that the game gave the action, or on any pad if the game
  /// named none.
  Button binding_for(const std::string& action, Button pressed) const;
  /// Copies these settings into another game's saves, leaving that game's own rebound buttons as they are.
  void share_with(Saves& saves) const;
  /// Applies the settings again. Call it after Input::bind, so that the player's own buttons override the new ones.
  void apply();
  /// Stores a change of full-screen mode made with F11. Call it once in each update.
  void update();

 private:
  Setup* setup_;
  Values values_;
  std::map<std::string, std::vector<Button>> defaults_;  // the game's own buttons for each rebound action
};

/// Lists those of `buttons` that are on a pad or, if `on_pad` is false, on the keyboard and mouse. The result reads
/// like "Up / W" or "Pad 2: A / X", or is "-" if there are none.
std::string button_labels(std::span<const Button> buttons, bool on_pad);
/// Returns an action's name as menus show it: `turn_left` becomes "Turn left".
std::string action_label(std::string_view name);

/// The screen on which the player rebinds the game's actions. Esc, F11 and a pad's Start cannot be bound there.
class KeysScreen {
 public:
  /// Makes a row for each of the input's actions. All three arguments must outlive the screen.
  KeysScreen(const Theme& theme, Settings& settings, const Input& input);

  /// Handles the player's input for one update. Returns false when the player leaves the screen.
  bool update(Tick& tick);
  /// Draws the screen on a canvas in page coordinates; see page_transform().
  void draw(const Canvas& page) const;

 private:
  void listen(Tick& tick);
  void refresh();

  const Theme* theme_;
  Settings* settings_;
  const Input* input_;
  Menu menu_;
  int listening_ = 0;  // the updates left in which to press the new button, or 0 if none is awaited
};

/// The screen on which the player edits the Settings. It opens a KeysScreen for the controls.
class SettingsScreen {
 public:
  /// Makes a row for each setting that applies to the game. All three arguments must outlive the screen.
  SettingsScreen(const Theme& theme, Settings& settings, const Input& input);

  /// Handles the player's input for one update. Returns false when the player leaves the screen.
  bool update(Tick& tick);
  /// Draws the screen, or the open KeysScreen, on a canvas in page coordinates; see page_transform().
  void draw(const Canvas& page) const;
  /// Returns `keys` while the KeysScreen is open, and otherwise `settings`, for a game's `report`.
  std::string_view name() const { return keys_ ? "keys" : "settings"; }

 private:
  enum class Item : std::uint8_t { effects, music, shake, flashes, distortion, fullscreen, keys, back };

  static std::vector<Item> items_for(const Config& config, const Input& input);
  static Menu menu_of(const Theme& theme, const std::vector<Item>& items);
  void change(Item item, int step);
  void refresh();

  const Theme* theme_;
  Settings* settings_;
  const Input* input_;
  std::vector<Item> items_;  // the setting that each row of the menu shows
  Menu menu_;
  std::optional<KeysScreen> keys_;
};

}  // namespace coinop
