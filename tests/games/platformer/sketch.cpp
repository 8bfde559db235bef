#include "games/platformer/sketch.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "platformer/leg.hpp"

namespace platformer {
namespace {

constexpr std::string_view sketch_letters = ".#=c^~,oB?PEFGS_|xIHbuv-%*fVOA";
constexpr std::array sketch_classes{
    "",     "ledge",      "crumble", "spikes", "hazard", "scenery", "coin",   "brick", "bonus",    "player",
    "exit", "checkpoint", "gloves",  "spring", "plate",  "gate",    "box",    "iron",  "trestle",  "beetle",
    "burr", "bat",        "ice",     "secret", "gem",    "feather", "icicle", "owl",   "avalanche"};

std::string attribute(const std::string& name, std::integral auto value) {
  return " " + name + "=\"" + std::to_string(value) + "\"";
}

}  // namespace

std::string Sketch::layer(const std::string& attributes) const {
  std::string cells;
  for (const std::string& row : rows) {
    for (const char letter : row) cells += (cells.empty() ? "" : ",") + std::to_string(sketch_letters.find(letter));
  }
  return "<layer " + attributes + attribute("width", rows[0].size()) + attribute("height", rows.size()) +
         R"(><data encoding="csv">)" + cells + "</data></layer>\n";
}

std::string Sketch::tmx() const {
  const std::string tile_size = attribute("tilewidth", cell.width) + attribute("tileheight", cell.height);
  const char* rules = has_quick_rules ? R"(<properties><property name="rules" value="quick"/></properties>)" : "";
  std::string text = R"(<map orientation="orthogonal")" + attribute("width", rows[0].size()) +
                     attribute("height", rows.size()) + tile_size + ">" + rules + "\n" + R"(<tileset firstgid="1")" +
                     tile_size + R"(><image source="sheet.png"/>)";
  for (std::size_t id = 0; id < sketch_classes.size(); ++id)
    text += "<tile" + attribute("id", id) + " type=\"" + sketch_classes.at(id) + "\"/>";
  return text + "</tileset>\n<objectgroup name=\"things\">" + objects + "</objectgroup>\n" + layer(R"(name="tiles")") +
         "</map>";
}

Level shipped(int number) {
  static coinop::Assets assets("assets/platformer");
  return built_in_level(assets, number);
}

testing::AssertionResult finishes(Stage& stage, Pilot pilot, const Pilot::Limits& limits) {
  for (int update = 0; update < 9000 && stage.state() == Stage::State::playing; ++update)
    stage.update(pilot.steer(stage, limits));
  if (stage.state() == Stage::State::cleared) return testing::AssertionSuccess();
  return testing::AssertionFailure() << (stage.state() == Stage::State::lost ? "died" : "stuck") << " at "
                                     << testing::PrintToString(stage.hero().feet() / tile);
}

std::string object_with(const std::string& attributes, const std::string& name, const std::string& value) {
  return "<object " + attributes + "><properties><property name=\"" + name + "\" value=\"" + value +
         "\"/></properties></object>";
}

StageTest::StageTest() {
  static const std::string sheet = coinop::Bitmap({320, 256}, coinop::colors::white).png();
  folder.write("sheet.png", sheet);
}

void StageTest::begin(Level level) {
  stage = std::make_unique<Stage>(std::move(level));
  happened_.clear();
  run(1);
}

void StageTest::run(int updates, const Controls& controls) {
  for (int i = 0; i < updates; ++i) {
    stage->update(controls);
    for (const Happening& happening : stage->happenings()) happened_.push_back(happening.what);
  }
}

int StageTest::run_until(const std::function<bool()>& done, const Controls& controls) {
  for (int updates = 1; updates < 30 * coinop::updates_per_second; ++updates) {
    run(1, controls);
    if (done()) return updates;
  }
  throw std::logic_error("it never happened; the hero is at " + testing::PrintToString(feet()));
}

int StageTest::run_until(What what, const Controls& controls) {
  return run_until([this, what, before = times(what)] { return times(what) > before; }, controls);
}

int StageTest::land(const Controls& controls) {
  return run_until([this] { return hero().ground().has_value(); }, controls);
}

void StageTest::walk_to(float x) {
  run_until([&] { return walk_towards(hero(), x) == 0; }, {.walk = walk_towards(hero(), x)});
}

float StageTest::jump_height(int held) {
  const float floor = feet().y;
  float top = floor;
  for (int update = 0; update == 0 || (!hero().ground() && update < 600); ++update) {
    run(1, {.jump = update < held});
    top = std::min(top, feet().y);
  }
  run(1);
  return floor - top;
}

int StageTest::times(What what) const { return static_cast<int>(std::ranges::count(happened_, what)); }

}  // namespace platformer
