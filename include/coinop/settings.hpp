/// @file
/// The player's saved volumes, display options, language and controls, a game's own settings, and the screens that edit
/// them. See docs/cabinet.md.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "coinop/menu.hpp"

namespace coinop {

/// A setting that a game declares for itself. Make one with toggle(), choice(), level() or mode().
struct Setting {
  /// Makes a switch that is on or off, for Settings::is_on.
  static Setting toggle(std::string name, bool initial = false);
  /// Makes a choice among names, for Settings::choice. It starts as `initial`, or else as the first. Menus show the
  /// names as they show those of actions.
  static Setting choice(std::string name, std::vector<std::string> choices, std::string_view initial = {});
  /// Makes a level from 0 to Settings::max_level, for Settings::level.
  static Setting level(std::string name, int initial);
  /// Makes the choice called "mode", which the cabinet offers on its title screen and not among the settings. Each mode
  /// has its own high scores. Throws unless each is named as a save must be, such as `two_players`.
  static Setting mode(std::vector<std::string> modes, std::string_view initial = {});
  /// Returns a copy that menus show as `text`, and not by its name.
  [[nodiscard]] Setting labelled(std::string text) const;
  /// Returns a copy with a line of text for each mode, which the title screen shows in place of the tagline. Throws
  /// unless there are as many lines as modes.
  [[nodiscard]] Setting described(std::vector<std::string> lines) const;

  std::string name{};                       ///< The name to read and save it by. Menus show `aim_help` as "Aim help".
  Data initial{};                           ///< The value until the player changes it: a boolean, a text or an integer.
  std::vector<std::string> choices{};       ///< The texts that a choice may be.
  std::string label{};                      ///< What menus show in place of the name, unless it is empty.
  std::vector<std::string> descriptions{};  ///< A line about each mode, or none.
  bool is_mode = false;                     ///< Whether mode() made it.
};

/// What a game adds to the Settings of every game.
struct SettingsOptions {
  std::vector<Setting> own{};   ///< The game's own settings, in the order of their rows.
  Translations translations{};  ///< The languages to choose among. Give the menus' Theme a copy too.
  bool rumble = false;  ///< Whether the game makes pads rumble, so that the settings screen offers its strength.
};

/// The player's settings. Each change is applied to the game and stored at once, in the save called `settings`.
///
/// Whatever that save holds that this version of the game does not know is kept there.
class Settings {
 public:
  /// The highest level of a volume or of the shake. The lowest, 0, is off.
  static constexpr int max_level = 10;

  /// The buttons of some actions, by name.
  using Bindings = std::map<std::string, std::vector<Button>>;

  /// Everything that the player can set.
  struct Values {
    int effects = 8;          ///< The volume of sound effects, from 0 to max_level.
    int music = 6;            ///< The volume of music, from 0 to max_level.
    int shake = max_level;    ///< The strength of screen shake, from 0 to max_level.
    bool fullscreen = false;  ///< Whether the game fills the display.
    Bindings keys{};          ///< The buttons of each action that the player has rebound.
    bool flashes = true;      ///< Whether flashing effects are allowed.
    bool distortion = true;   ///< Whether distorting effects are allowed.
    std::string language{};   ///< The code of the chosen Language. English shows if the game has no such language.
    int rumble = max_level;   ///< The strength of the pads' rumble, from 0 to max_level.
    /// What local players have rebound, under each ControlScheme::name.
    std::map<std::string, Bindings> player_keys{};

    /// Compares every setting, including the rebound buttons.
    friend bool operator==(const Values&, const Values&) = default;
  };

  /// Loads the saved settings, or else the defaults, and applies them. `setup` must outlive this object. Throws if two
  /// of the game's own settings have one name, or if one's initial value is not allowed.
  explicit Settings(Setup& setup, SettingsOptions options = {});

  /// Returns whether one of the game's own switches is on. Like choice() and level(), it throws for an unknown name or
  /// for a setting of another kind.
  bool is_on(std::string_view name) const { return value(name, Data::Kind::boolean, "switch").boolean(); }
  /// Returns the name that is chosen for one of the game's own choices. It is valid until a setting changes.
  const std::string& choice(std::string_view name) const { return value(name, Data::Kind::text, "choice").text(); }
  /// Returns one of the game's own levels, from 0 to max_level.
  int level(std::string_view name) const { return value(name, Data::Kind::integer, "level").integer(); }
  /// Returns the value of any of the game's own settings. It is valid until a setting changes.
  const Data& value(std::string_view name) const;
  /// Changes and saves one of the game's own settings. Throws for an unknown name or a value that is not allowed.
  void set(std::string_view name, Data value);
  /// Returns the settings that the game declared.
  std::span<const Setting> own() const { return options_.own; }
  /// Returns the one that Setting::mode made, or null.
  const Setting* mode() const;
  /// @private
  /// Returns a copy for a round that follows a saved run, with the table `own` as the game's own settings. Nothing is
  /// applied or saved, and the copy must not be changed.
  Settings with_own(Data own) const;
  /// Returns SettingsOptions::rumble.
  bool offers_rumble() const { return options_.rumble; }
  /// Returns the game's translations, in which the player's language is selected.
  const Translations& translations() const { return options_.translations; }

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
  /// Binds an action for one local player, as Input::rebind does, and saves that. No other scheme changes. Returns
  /// false if the button is another player's key, or is not on the scheme's device.
  [[nodiscard]] bool rebind(const ControlScheme& scheme, const std::string& action, Button button);
  /// Restores one scheme's default buttons, and saves that. Returns false if another player now has one of its keys.
  [[nodiscard]] bool reset(const ControlScheme& scheme);
  /// Returns the button to pass to rebind() when the player has pressed `pressed` to change an action. A press always
  /// comes from a numbered pad, but the result is on the pad that the game gave the action, or on any pad if the game
  /// named none.
  Button binding_for(const std::string& action, Button pressed) const;
  /// Copies these settings into another game's saves, leaving that game's rebound buttons and own settings as they are.
  void share_with(Saves& saves) const;
  /// Applies the settings again. Call it after Input::bind, so that the player's own buttons override the new ones.
  void apply();
  /// Stores a change of full-screen mode made with F11. Call it once in each update.
  void update();

 private:
  void check_own() const;
  const Setting& declared(std::string_view name) const;
  const Data& value(std::string_view name, Data::Kind kind, std::string_view kind_name) const;
  void store();
  static void require_name(const std::string& action, Button button);
  void store_scheme(const std::string& name);
  void apply_schemes();

  Setup* setup_;
  SettingsOptions options_;
  Values values_;
  Data stored_ = Data::table();  // the save, which also holds the game's own settings and whatever is unknown
  Bindings defaults_;            // the game's own buttons for each rebound action
  bool has_changed_schemes_ = false;
};

/// Lists those of `buttons` that are on a pad or, if `on_pad` is false, on the keyboard and mouse. The result reads
/// like "Up / W" or "Pad 2: A / X", or is "-" if there are none.
std::string button_labels(std::span<const Button> buttons, bool on_pad, const Translations& translations = {});
/// Returns an action's name as menus show it: `turn_left` becomes "Turn left", which is then translated.
std::string action_label(std::string_view name, const Translations& translations = {});

/// The screen on which the player rebinds the game's actions. Esc, F11 and a pad's Start cannot be bound there.
///
/// In a game with local players it shows one ControlScheme at a time, and its first row chooses which.
class KeysScreen {
 public:
  /// Makes a row for each of the input's actions. All three arguments must outlive the screen.
  KeysScreen(const Theme& theme, Settings& settings, const Input& input);

  /// Handles the player's input for one update. Returns false when the player leaves the screen.
  bool update(Tick& tick);
  /// Draws the screen on a canvas in page coordinates; see page_transform().
  void draw(const Canvas& page) const;

 private:
  const ControlScheme* scheme() const;  // null in a game without local players
  std::span<const Action> actions() const;
  int first_action_row() const { return scheme() != nullptr ? 1 : 0; }
  void listen(Tick& tick);
  void refresh();

  const Theme* theme_;
  Settings* settings_;
  const Input* input_;
  Menu menu_;
  std::size_t scheme_;
  int refusal_ = 0;    // the updates left in which to say that a key was refused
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
  enum class Item : std::uint8_t {
    language,
    own,
    effects,
    music,
    shake,
    rumble,
    flashes,
    distortion,
    fullscreen,
    keys,
    back
  };

  const Setting& own_setting(std::size_t row) const;
  void change(std::size_t row, int step);
  void refresh();

  const Theme* theme_;
  Settings* settings_;
  const Input* input_;
  std::vector<Item> items_;          // the setting that each row of the menu shows
  std::vector<const Setting*> own_;  // those of the game's own that have a row
  Menu menu_;
  std::optional<KeysScreen> keys_;
};

}  // namespace coinop
