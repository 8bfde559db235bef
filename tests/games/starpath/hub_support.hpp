// What the tests of the hub share.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "starpath/hub/career.hpp"
#include "starpath/palette.hpp"
#include "starpath/starpath.hpp"
#include "support/support.hpp"

namespace starpath::hub_test {

using namespace coinop;
using coinop::Event;  // the game has one too

struct Shipped {
  Assets assets{"assets/starpath"};
  Rulebook rules = Rulebook::load(assets);
  SkillTree tree = SkillTree::read(assets.data("tree.json"), rules);
};

inline Shipped& shipped() {
  static Shipped data;
  return data;
}

inline NodeIndex node(std::string_view id) { return must(shipped().tree.find(id)); }

using Fields = std::initializer_list<std::pair<std::string_view, Data>>;

// A new player's saves, but for `changes` to the career.
inline Saves saves_with(Fields changes) {
  Data career = Data::parse(R"({"loop": 1, "skill_points": 3, "keys": 0, "flights": 0, "best_round": 0,
                                "ship": "Fighter", "ships": {}, "nodes": {}})",
                            "career");
  for (const auto& [key, value] : changes) career.set(key, value);
  Saves saves;
  saves.store("career", 1, career);
  return saves;
}

// Someone at the game, from the console on.
struct Visitor : Driver {
  explicit Visitor(const Saves& saves = {}) : Driver(program(), {.saves = saves}) { choose({Key::enter}); }

  // These wait afterwards, for as long as a change of screen takes.
  void choose(std::initializer_list<Button> buttons) {
    for (const Button button : buttons) lean_on(button, 1);
  }
  void lean_on(Button button, int updates) {
    hold(button, updates);
    step(40);
  }
  void choose_at(Vec2 place, Mouse button = Mouse::left) {
    click(place, button);
    step(40);
  }
  // Returns the console's answer, without the echo.
  std::string enter(std::string_view line) {
    type(line);
    choose({Key::enter});
    const std::string all = text("console", "said");
    return all.substr(all.find('\n') + 1);
  }

  std::string text(std::string_view table, std::string_view field) const { return report()[table][field].text(); }
  int career(std::string_view field) const { return report()["career"][field].integer(); }
};

}  // namespace starpath::hub_test
