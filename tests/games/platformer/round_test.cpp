// The whole game, played through its keys.
#include "games/platformer/sketch.hpp"
#include "platformer/platformer.hpp"
#include "platformer/view.hpp"
#include "support/pictures.hpp"

namespace platformer {
namespace {

using coinop::Data;
using coinop::Driver;
using coinop::Event;
using coinop::Key;
using coinop::Pad;

class Playing : public StageTest {
 protected:
  Driver open(std::vector<std::string> args = {}) const {
    return Driver(program(), {.saves = coinop::Saves(folder.path("saves")), .args = std::move(args)});
  }

  Driver start(const Sketch& sketch) const {
    Driver driver = open({"--level", write(sketch.tmx())});
    driver.tap(Key::enter);
    return driver;
  }

  // With this many levels finished before, the next is chosen from the menu.
  Driver resume(int finished) const {
    Data levels = Data::list();
    for (int level = 0; level < finished; ++level) levels.add(Data::table({{"coins", 3}, {"seconds", 75}}));
    coinop::Saves(folder.path("saves")).store("progress", 1, Data::table({{"finished", levels}}));
    Driver driver = open();
    driver.tap(Key::enter);
    return driver;
  }

  Data saved() const { return Data::parse(folder.read("saves/progress.json"), "save")["data"]["finished"]; }
  static int number(const Driver& driver, const char* name) { return driver.report()[name].integer(); }
  static std::string state(const Driver& driver) { return driver.report()["state"].text(); }
  static float hero_at(const Driver& driver, const char* axis) { return driver.report()["player"][axis].number(); }
};

TEST_F(Playing, TheKeysFinishEveryLevelAtTheFirstTryAndWin) {
  Driver driver = open();
  while (driver.scene() == "title") driver.autoplay();
  std::vector<int> cleared;
  int coins = 0;
  while (driver.scene() == "play" && driver.frame() < 60'000) {
    driver.autoplay(30);
    ASSERT_EQ(number(driver, "tries"), 1) << driver.report().json();
    if (state(driver) != "cleared" || std::ranges::count(cleared, number(driver, "level")) > 0) continue;
    cleared.push_back(number(driver, "level"));
    coins += number(driver, "coins");
  }
  EXPECT_THAT(cleared, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9));
  EXPECT_EQ(driver.scene(), "game_over");
  EXPECT_TRUE(driver.report()["won"].boolean());
  EXPECT_GE(coins, 50);
  EXPECT_EQ(number(driver, "lives"), 5 + coins / 50);
  EXPECT_EQ(saved().items().size(), 9U);
}

TEST_F(Playing, EachControlWorksByKeyboardAndPad) {
  using Buttons = std::array<coinop::Button, 5>;
  for (const auto& [left, right, jump, down, retry] :
       {Buttons{Key::left, Key::right, Key::up, Key::down, Key::r}, Buttons{Key::a, Key::d, Key::space, Key::s, Key::r},
        Buttons{Pad::stick_left, Pad::right, Pad::a, Pad::stick_down, Pad::y}}) {
    Driver driver = start({{"...", ".P.", "===", "###"}});
    driver.tap({right, right, left});
    EXPECT_NEAR(hero_at(driver, "x"), 75 + 200.0 / 60, 0.01);
    driver.tap(jump);
    EXPECT_LT(hero_at(driver, "y"), 95);
    driver.step(60);
    driver.tap(down);
    driver.step(60);
    EXPECT_EQ(hero_at(driver, "y"), 150);
    driver.tap(retry);
    driver.step(60);
    EXPECT_EQ(number(driver, "tries"), 2);
    EXPECT_EQ(hero_at(driver, "y"), 100);
  }
}

TEST_F(Playing, ARetryIsFreeAndFiveDeathsEndTheGame) {
  Driver driver = resume(3);
  driver.tap({Key::enter, Key::r});
  driver.step(60);
  EXPECT_EQ(number(driver, "lives"), 5);
  driver.press(Key::right);
  driver.step(1500);
  EXPECT_EQ(driver.scene(), "game_over");
  EXPECT_EQ(number(driver, "tries"), 6);
  EXPECT_EQ(number(driver, "lives"), 0);
  EXPECT_FALSE(driver.report()["won"].boolean());
}

TEST_F(Playing, AFinishedLevelIsSavedAtOnceAndTheNextRunGoesOnFromIt) {
  Driver first = open();
  while (first.frame() < 3000 && (first.scene() != "play" || state(first) != "cleared")) first.autoplay();
  EXPECT_EQ(saved().items()[0]["coins"].integer(), number(first, "coins"));
  Driver second = open();
  second.tap(Key::enter);
  EXPECT_EQ(state(second), "picking");
  second.tap(Key::enter);
  EXPECT_EQ(state(second), "playing");
  EXPECT_EQ(number(second, "level"), 2);
}

TEST_F(Playing, TheMenuOffersOnlyLevelsThatWereReachedAndAReplayKeepsTheBest) {
  Driver driver = resume(2);
  EXPECT_EQ(number(driver, "level"), 3);
  driver.tap(Key::down);
  EXPECT_EQ(number(driver, "level"), 1);
  while (driver.frame() < 3000 && state(driver) != "cleared") driver.autoplay();
  ASSERT_EQ(saved().items().size(), 2U);
  EXPECT_EQ(saved().items()[0]["coins"].integer(), std::max(3, number(driver, "coins")));
  EXPECT_LT(saved().items()[0]["seconds"].integer(), 75);
}

TEST_F(Playing, ADamagedSaveStartsAtTheFirstLevel) {
  folder.write("saves/progress.json", R"({"version": 1, "data": {"finished": [{"coins": -1}]}})");
  Driver driver = open();
  EXPECT_THAT(coinop::warnings([&] { driver.tap(Key::enter); }), HasSubstr("progress.json"));
  EXPECT_EQ(state(driver), "playing");
  EXPECT_EQ(number(driver, "level"), 1);
}

TEST_F(Playing, AnOwnLevelScoresAndIsWonButSavesNothing) {
  Driver driver = start({{"P...", "....", "....", "b#..", "##oE", "####"}});
  driver.step(50);
  EXPECT_EQ(number(driver, "score"), 200);
  driver.autoplay(200);
  while (driver.scene() == "play" && driver.frame() < 600) driver.step();
  EXPECT_TRUE(driver.report()["won"].boolean());
  EXPECT_THAT(number(driver, "score") - 100 * number(driver, "coins"),
              testing::AllOf(testing::Ge(200 + 2470), testing::Le(200 + 2490)));
  driver.session().finish();
  EXPECT_THAT(folder.list(), ElementsAre("level.tmx", "sheet.png"));
}

TEST_F(Playing, AnOwnLevelCanBeTriedForEver) {
  Driver driver = start({{"P", "^", "#"}});
  driver.step(1500);
  EXPECT_GT(number(driver, "tries"), 10);
  EXPECT_EQ(driver.scene(), "play");
}

TEST_F(Playing, ASignNamesThePlayersFirstButtonOnTheDeviceInUse) {
  const auto look = [this](const std::string& text, coinop::Button last) {
    Driver driver = start({{"P.......", "########"}, object_with(R"(type="sign" x="25" y="50")", "text", text)});
    driver.tap(last);
    return driver.session().hash();
  };
  EXPECT_EQ(look("Press {jump}", Key::z), look("Press Up", Key::z));
  EXPECT_EQ(look("Press {jump}", coinop::Pad::x), look("Press A", coinop::Pad::x));
  EXPECT_NE(look("Press {jump}", Key::z), look("Press A", Key::z));
}

TEST_F(Playing, TheIrisClosesOnTheHeroForARetry) {
  Driver driver = open();
  driver.tap(Key::enter);
  driver.step(60);
  const auto is_dark = [&driver](int x, int y) { return driver.screenshot().at(x, y) == ink; };
  EXPECT_FALSE(is_dark(700, 100));
  driver.tap(Key::r);
  driver.step(13);
  EXPECT_TRUE(is_dark(700, 100));
  EXPECT_FALSE(is_dark(static_cast<int>(hero_at(driver, "x")) + 40, 420));
}

TEST_F(Playing, AWrongArgumentOrMapIsAnInputError) {
  EXPECT_EQ(coinop::failure([&] { open({"--level"}); }), "input: --level needs a value");
  EXPECT_THAT(coinop::failure([&] { open({"--level=" + folder.path("none.tmx")}); }),
              testing::ContainsRegex("^input: .*none.tmx"));
  EXPECT_THAT(coinop::failure([&] { open({"--level", write("<map")}); }),
              testing::ContainsRegex("^input: .*level.tmx:1"));
}

// Plays a stage with the camera of the real game.
struct Filmed {
  Filmed(coinop::Setup& setup, Stage* shown) : stage(shown), art(setup.assets), view(setup.assets, art, *stage) {}

  void update(coinop::Tick& tick) {
    stage->update(go_right);
    view.update(tick);
  }
  void draw(coinop::Canvas& canvas) const { view.draw(canvas); }
  void report(Data& values) const {
    const Rect seen = view.camera().view();
    values.set("sees_hero", seen.contains(stage->hero().feet()) && seen.contains(stage->hero().body().box.corner()));
    values.set("right", seen.right());
    values.set("bottom", seen.bottom());
  }

  Stage* stage;
  Art art;
  View view;
};

TEST_F(Playing, TheCameraKeepsTheHeroInSightAndStaysInTheMap) {
  Sketch cliff{std::vector<std::string>(100, std::string(60, '.'))};
  cliff.rows[2][0] = 'P';
  cliff.rows[3].replace(0, 20, 20, '#');
  cliff.rows[99] = std::string(60, '#');
  begin(cliff);
  Driver driver(coinop::Program::of<Filmed>({.assets = "assets/platformer"}, stage.get()));
  while (driver.frame() < 1200) {
    driver.step();
    ASSERT_TRUE(driver.report()["sees_hero"].boolean()) << driver.frame();
    ASSERT_LE(driver.report()["right"].number(), 3000);
    ASSERT_LE(driver.report()["bottom"].number(), 5000);
  }
  EXPECT_NEAR(driver.report()["right"].number(), 3000, 1);
  EXPECT_NEAR(driver.report()["bottom"].number(), 5000, 1);
}

TEST_F(Playing, LooksAsItShould) {
  Driver driver = resume(1);
  driver.autoplay(400);
  const coinop::Bitmap picture = driver.screenshot(coinop::Size{400, 300});
  EXPECT_TRUE(matches_golden(picture, "games/golden/platformer"));
}

}  // namespace
}  // namespace platformer
