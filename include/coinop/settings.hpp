// The player's volume, display and keys, and the screen that changes them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "coinop/menu.hpp"

namespace coinop {

// Loaded and applied when made; each change is applied and saved at once, as "settings".
class Settings {
 public:
  static constexpr int max_level = 10;

  struct Values {
    int effects = 8;
    int music = 6;
    int shake = max_level;
    bool fullscreen = false;
    std::map<std::string, std::vector<Button>> keys{};  // of the actions that the player has changed
    bool flashes = true;
    bool distortion = true;

    friend bool operator==(const Values&, const Values&) = default;
  };

  explicit Settings(Setup& setup);

  const Values& values() const { return values_; }
  const Config& config() const { return setup_->config; }
  // Throws, and changes nothing, if one of the buttons has no name by which to save it.
  void set(Values values);
  // Gives an action this button in place of its others on that device. An action that had only this button there
  // gets those in exchange. Each numbered pad is a device of its own.
  void rebind(const std::string& action, Button button);
  // What to give to rebind() when the player has pressed this button to change that action. A press always comes
  // from a numbered pad, but the action should stay on its own player's pad, or on any pad if it was on any.
  Button binding_for(const std::string& action, Button pressed) const;
  // Gives another game these settings, but for its keys.
  void share_with(Saves& saves) const;
  // Call after binding actions with Input::bind, to give them the player's own keys.
  void apply();
  // Call in each update, to keep a change made with F11.
  void update();

 private:
  Setup* setup_;
  Values values_;
  std::map<std::string, std::vector<Button>> defaults_;  // what the changed actions had before
};

// An action's buttons on the pad, or else on the keyboard and mouse: "Up / W", or "Pad 2: A / X".
std::string button_labels(std::span<const Button> buttons, bool on_pad);
// An action's name as menus show it: "turn_left" gives "Turn left".
std::string action_label(std::string_view name);

class KeysScreen {
 public:
  KeysScreen(const Theme& theme, Settings& settings, const Input& input);

  // False once the player has left.
  bool update(Tick& tick);
  void draw(const Canvas& page) const;

 private:
  void listen(Tick& tick);
  void refresh();

  const Theme* theme_;
  Settings* settings_;
  const Input* input_;
  Menu menu_;
  int listening_ = 0;  // updates left to press the new button
};

class SettingsScreen {
 public:
  SettingsScreen(const Theme& theme, Settings& settings, const Input& input);

  // False once the player has left.
  bool update(Tick& tick);
  void draw(const Canvas& page) const;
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
  std::vector<Item> items_;  // by row
  Menu menu_;
  std::optional<KeysScreen> keys_;
};

}  // namespace coinop
