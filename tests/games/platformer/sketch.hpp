// Small levels, drawn in letters for a test.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "platformer/course.hpp"
#include "platformer/pilot.hpp"
#include "support/support.hpp"

namespace platformer {

using coinop::ElementsAre;
using coinop::HasSubstr;
using coinop::IsEmpty;
using coinop::near;
using What = Happening::What;

inline constexpr Controls go_left{.walk = -1};
inline constexpr Controls go_right{.walk = 1};
inline constexpr Controls hold_jump{.jump = true};
inline constexpr Controls hold_down{.down = true};
inline constexpr Controls dash_right{.walk = 1, .dash = true};

//   # a tile of no class   = ledge   c crumble   ^ spikes   ~ hazard   , scenery   o coin   B brick   ? bonus
//   P player   E exit   F checkpoint   G gloves   S spring   _ plate   | gate   x box   I iron   H trestle
//   b beetle   u burr   v bat
// and under the quick rules   - ice   % secret   * gem   f feather   V icicle   O owl   A avalanche
struct Sketch {
  std::vector<std::string> rows;
  std::string objects{};  // in TMX, from line 3 of the file
  coinop::Size cell{50, 50};
  bool has_quick_rules = false;

  std::string tmx() const;
  // A tile layer with another name, to go before "</map>".
  std::string layer(const std::string& attributes) const;
};

inline Sketch quick(Sketch sketch) {
  sketch.has_quick_rules = true;
  return sketch;
}

Level shipped(int number);
// The bot plays until the level is lost or cleared.
testing::AssertionResult finishes(Stage& stage, Pilot pilot, const Pilot::Limits& limits = {0, 0});

// One object with one property.
std::string object_with(const std::string& attributes, const std::string& name, const std::string& value);

class StageTest : public testing::Test {
 protected:
  StageTest();

  // Returns the path of "level.tmx".
  std::string write(const std::string& text) const { return folder.write("level.tmx", text); }
  Level read(const Sketch& sketch) const { return open_level(write(sketch.tmx())); }
  // Plays one update, in which whatever stands on the ground finds it.
  void begin(const Sketch& sketch) { begin(read(sketch)); }
  void begin(Level level);

  void run(int updates, const Controls& controls = {});
  // Returns how many updates it took. Throws after half a minute.
  int run_until(const std::function<bool()>& done, const Controls& controls = {});
  int run_until(What what, const Controls& controls = {});
  int land(const Controls& controls = {});
  void walk_to(float x);
  // Holds jump for this many updates, and returns the greatest height before the landing.
  float jump_height(int held);

  const Hero& hero() const { return stage->hero(); }
  Vec2 feet() const { return hero().feet(); }
  bool is_alive() const { return stage->state() != Stage::State::lost; }
  // Since begin().
  int times(What what) const;
  // In order of creation.
  template <class T>
  std::vector<Vec2> feet_of_each() const {
    std::vector<Vec2> all;
    for (const auto [ref, thing] : stage->things().all<T>()) all.push_back(feet_of(thing.body.box));
    return all;
  }

  coinop::TempFolder folder;
  std::unique_ptr<Stage> stage;

 private:
  std::vector<What> happened_;
};

}  // namespace platformer
