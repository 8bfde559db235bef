#include "devtools/inspector/panels.hpp"

#include "devtools/inspector/reported_values.hpp"
#include "draw/draw_list.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

// A game with one variable, which notes what it is asked.
struct ListeningGame final : Debuggee {
  ListeningGame() { lua_game = this; }
  ~ListeningGame() override { lua_game = nullptr; }

  Variables children(const VariablePath& /*path*/, const VariableQuery& /*query*/) override {
    return {{{"step", "speed", "12", Variable::Kind::number, false}}};
  }
  std::optional<std::string> value(const VariablePath& path) override {
    read = path;
    return "12";
  }
  Evaluation evaluate(const std::string& code, std::optional<double> /*seconds*/) override {
    evaluated.push_back(code);
    return {};
  }

  VariablePath read;
  std::vector<std::string> evaluated;
};

class InspectorPanels : public testing::Test {
 protected:
  // Returns whether the game would get the event.
  bool send(const Event& event) { return !panels.consume(event, {}) && !controls.consume(event); }
  bool tap(Button button) {
    const bool is_games = send(Event::press(button));
    EXPECT_EQ(send(Event::release(button)), is_games);
    return is_games;
  }
  void type(std::string_view text) {
    for (const char letter : text) {
      EXPECT_FALSE(tap(Key{static_cast<std::uint16_t>(letter)}));
      EXPECT_FALSE(send(Event::text(letter)));
    }
  }
  void draw(int frames) {
    for (int frame = 0; frame < frames; ++frame)
      list.record({{800, 600}}, Random(), [&](const Canvas& window) { panels.draw(window, window.screen(), nullptr); });
  }

  ListeningGame game;
  Controls controls{false, false};
  Panels panels{controls};
  DrawList list;
};

TEST_F(InspectorPanels, TheConsoleEditsAndRecallsLinesHoweverFastTheyAreTyped) {
  EXPECT_TRUE(tap(Key::f9));
  tap(Key::f3);
  EXPECT_FALSE(tap(Key::f9));
  type("a+c");
  tap(Key::backspace);
  type("b");
  tap(Key::enter);
  type("x");
  tap(Key::enter);
  for (const Key key : {Key::up, Key::up, Key::home}) tap(key);
  type("-");
  tap(Key::enter);
  warnings([&] { draw(60); });
  EXPECT_THAT(game.evaluated, ElementsAre("a+b", "x", "-a+b"));

  EXPECT_FALSE(tap(Key::f5));
  EXPECT_TRUE(controls.is_paused);
  EXPECT_FALSE(tap(Key::escape));
  EXPECT_TRUE(tap(Key::a));
  EXPECT_TRUE(tap(Key::escape));
}

TEST_F(InspectorPanels, AClickPinsAValueWhichStaysWhenTheOverlayIsHidden) {
  tap(Key::f3);
  tap(Key::f8);
  draw(3);
  EXPECT_TRUE(tap(Key::a));
  EXPECT_TRUE(send(Event::mouse({100, 300})));
  EXPECT_TRUE(tap(Mouse::left));
  draw(4);
  EXPECT_FALSE(send(Event::mouse({700, 62})));
  EXPECT_FALSE(tap(Mouse::left));
  draw(4);
  tap(Key::f3);
  game.read.clear();
  draw(2);
  EXPECT_THAT(game.read, ElementsAre("step"));
  EXPECT_GT(list.record_count(), 0);
  EXPECT_TRUE(send(Event::mouse({780, 20})));
  EXPECT_TRUE(tap(Mouse::left));
}

TEST(ReportedValues, AreATreeThatSurvivesANumberWithNoJson) {
  ReportedValues game(Data::table({{"ship", Data::list({1, std::nan("")})}, {"scene", "play"}}));
  const std::string root = game.children({}, {}).shown.at(0).step;
  const Variables ship = game.children({root, "ship"}, {});
  ASSERT_EQ(ship.shown.size(), 2);
  EXPECT_EQ(ship.shown[1].name, "[1]");
  EXPECT_EQ(game.value({root, "ship", ship.shown[1].step}), "nan");
  EXPECT_EQ(game.value({root, "scene"}), "\"play\"");
  EXPECT_EQ(game.value({root, "ship", "2"}), std::nullopt);
  EXPECT_EQ(game.children({root}, {.limit = 1}).left_out, 1);
}

}  // namespace
}  // namespace coinop
