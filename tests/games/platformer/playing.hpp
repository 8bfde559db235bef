// The whole game in its cabinet, with saves in a folder that a test can read and write.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "games/platformer/sketch.hpp"
#include "platformer/platformer.hpp"

namespace platformer {

using coinop::Data;
using coinop::Driver;
using coinop::Key;
using coinop::Pad;

// Opens the levels up to this one, with none finished.
inline coinop::Saves with_level_reached(coinop::Saves saves, int level) {
  saves.store("progress", 2, Data::table({{"reached", level}, {"latest", level}, {"finished", Data::list()}}));
  return saves;
}

class Playing : public StageTest {
 protected:
  coinop::Saves saves() const { return coinop::Saves(folder.path("saves")); }
  Driver open(std::vector<std::string> args = {}) const {
    return Driver(program(), {.saves = saves(), .args = std::move(args)});
  }

  Driver start(const Sketch& sketch) const {
    Driver driver = open({"--level", write(sketch.tmx())});
    driver.tap(Key::enter);
    return driver;
  }

  // Begins a round with the saves as they are.
  Driver resume() const {
    Driver driver = open();
    driver.tap(Key::enter);
    return driver;
  }

  // Begins a round whose menu has this level selected.
  Driver resume(int level) const {
    with_level_reached(saves(), level);
    return resume();
  }

  Driver start_time_trial(int level) const {
    with_level_reached(saves(), level);
    Driver driver = open();
    driver.tap({Key::right, Key::enter});
    return driver;
  }

  // The bot plays until the level is cleared.
  static bool clears(Driver& driver) {
    for (int tries = 0; tries < 600 && state(driver) != "cleared"; ++tries) driver.autoplay(10);
    return state(driver) == "cleared";
  }

  Data saved() const { return Data::parse(folder.read("saves/progress.json"), "save")["data"]["finished"]; }
  static int number(const Driver& driver, const char* name) { return driver.report()[name].integer(); }
  static std::string state(const Driver& driver) { return driver.report()["state"].text(); }
  static float hero_at(const Driver& driver, const char* axis) { return driver.report()["player"][axis].number(); }
};

}  // namespace platformer
