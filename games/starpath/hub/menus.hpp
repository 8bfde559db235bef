// The screens made of the kit's menus.
#pragma once

#include "starpath/hub/hub.hpp"

namespace starpath {

class SettingsMenu {
 public:
  explicit SettingsMenu(Hub& hub) : hub_(hub), screen_(hub.look.theme(), hub.settings, hub.setup.input) {}

  void update(coinop::Tick& tick);
  void draw(const coinop::Canvas& canvas) const;
  void report(coinop::Data& values) const { values.set("scene", screen_.name()); }
  static void autoplay(coinop::Bot& bot) { bot.tap(coinop::Key::escape); }

 private:
  Hub& hub_;
  coinop::SettingsScreen screen_;
};

// The flights that have kept their recordings, and the way to a friend's file.
class RunsMenu {
 public:
  explicit RunsMenu(Hub& hub);

  void update(coinop::Tick& tick);
  void draw(const coinop::Canvas& canvas) const;
  static void report(coinop::Data& values) { values.set("scene", "flights"); }
  static void autoplay(coinop::Bot& bot) { bot.tap(coinop::Key::escape); }

 private:
  void list(const coinop::HighScores& table, std::string_view label);

  Hub& hub_;
  std::vector<std::string> stored_;  // the run of each row, but for the last row
  coinop::Menu menu_;
};

class Flight;

class PauseMenu {
 public:
  static constexpr bool overlay = true;

  PauseMenu(Hub& hub, Flight& flight);

  void update(coinop::Tick& tick);
  void draw(const coinop::Canvas& canvas) const;
  static void report(coinop::Data& values) { values.set("scene", "pause"); }
  void autoplay(coinop::Bot& bot) const;

 private:
  Hub& hub_;
  Flight& flight_;
  coinop::Menu menu_;
  int age_ = 0;
};

}  // namespace starpath
