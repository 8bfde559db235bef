// The whole game, through its keys, pads, saves, screen and speakers.
#include "asteroids/popups.hpp"
#include "games/asteroids/playing.hpp"
#include "support/loudness.hpp"
#include "support/pictures.hpp"

namespace coinop {
namespace {

using asteroids::saves_in_mode;

TEST(Asteroids, AloneEveryShareOfTheKeyboardAndEveryPadFliesTheOneShip) {
  using Buttons = std::array<Button, 4>;
  for (const auto& [mode, x] : {std::pair("tutorial", 100), std::pair("arcade", 400)}) {
    for (const auto& [start, left, thrust, fire] :
         {Buttons{Key::enter, Key::left, Key::up, Key::x}, Buttons{Key::enter, Key::a, Key::w, Key::space},
          Buttons{Pad::start, Pad::stick_left, Pad::b, Pad::a},
          Buttons{Key::enter, {Pad::left, 2}, Key::w, {Pad::right_trigger, 3}}}) {
      Driver driver(asteroids::program(), {.saves = saves_in_mode(mode)});
      driver.tap({start, left, thrust, fire});
      const Data values = driver.report();
      EXPECT_LT(values["ship"]["angle"].number(), 0);
      EXPECT_NEAR(values["ship"]["x"].number(), x + 0.5, 0.499);
      EXPECT_EQ(values["bullets"].integer(), 1);
      EXPECT_EQ(values.find("second_ship"), nullptr);
    }
  }
}

TEST(Asteroids, APadAloneJumpsAndTakesACard) {
  Driver driver(asteroids::program());
  driver.tap({Pad::start, Pad::x});
  EXPECT_NE(driver.report()["ship"]["x"].number(), 400);
  while (!driver.report()["choosing"].boolean() && driver.frame() < 3600) driver.autoplay(10);
  driver.step(40);
  driver.tap({Pad::stick_right, Pad::a});
  EXPECT_EQ(driver.report()["wave"].integer(), 2);
}

TEST(Asteroids, TwoPlayersEachFlyTheirOwnShip) {
  using Buttons = std::array<Button, 2>;
  for (const auto& [first, second] :
       {Buttons{Key::up, Key::w}, Buttons{Key::up, Pad::b}, Buttons{Pad::b, {Pad::b, 2}}}) {
    Driver driver(asteroids::program());
    driver.tap({Key::right, Key::enter});
    driver.hold(first, 10);
    EXPECT_GT(driver.report()["ship"]["x"].number(), 453);
    EXPECT_EQ(driver.report()["second_ship"]["x"].number(), 350);
    driver.hold(second, 10);
    EXPECT_LT(driver.report()["second_ship"]["x"].number(), 347);
  }
}

TEST(Asteroids, TheKeysAndScoresOfTheFirstReleaseStillTakeEffect) {
  const TempFolder temp;
  for (const char* file : {"scores.json", "settings.json"})
    temp.write(file, Folder(SOURCE_DIR "/tests/cli/format-1/saves").read(file));
  Driver driver(asteroids::program(), {.saves = Saves(temp.path())});
  driver.tap({Key::left, Key::enter, Key::space});
  EXPECT_EQ(driver.report()["bullets"].integer(), 0);
  driver.tap(Key::z);
  EXPECT_EQ(driver.report()["bullets"].integer(), 1);

  while (driver.report()["score"].integer() == 0 && driver.frame() < 3600) driver.autoplay(10);
  driver.session().finish();
  Saves saves(temp.path());
  EXPECT_THAT(HighScores(saves).entries(), ElementsAre(HighScores::Entry{"AAA", 1500}, testing::_));
}

TEST(Asteroids, ALaterFirstWaveIsPractice) {
  const TempFolder temp;
  Driver driver(asteroids::program(), {.saves = Saves(temp.path()), .args = {"--wave", "10"}});
  driver.autoplay(400);
  EXPECT_EQ(driver.report()["wave"].integer(), 10);
  EXPECT_GT(driver.report()["score"].integer(), 0);
  driver.session().finish();
  EXPECT_THAT(temp.list(), IsEmpty());
}

TEST(Asteroids, AWatchedRunEndsAsItDidInEveryMode) {
  for (const auto& [table, steps] :
       {std::pair("scores-arcade", 0), std::pair("scores-two_players", 1), std::pair("scores", 2)}) {
    const TempFolder temp;
    Driver driver(asteroids::program(), {.seed = 4, .saves = Saves(temp.path()), .skill = Skill::regular});
    for (int step = 0; step < steps; ++step) driver.tap(Key::right);
    driver.autoplay(2400);
    const Data played = driver.report();
    driver.session().finish();

    Saves saves(temp.path());
    const HighScores scores(saves, table);
    ASSERT_EQ(scores.entries().size(), 1U) << table;
    Driver watcher(asteroids::program());
    watcher.replay(temp.path("runs/" + scores.entries().front().run + ".rec"));
    const Data watched = watcher.report();
    EXPECT_EQ(watched.find("differs_at"), nullptr) << table;
    for (const char* field : {"score", "wave", "lives", "rocks"})
      EXPECT_EQ(watched[field].json(), played[field].json()) << table;
  }
}

TEST(Asteroids, IsAsLoudAsTheOtherGames) {
  for (const char* mode : {"tutorial", "arcade", "two_players"}) {
    EXPECT_THAT(loudness_of(asteroids::program(), 60, {.seed = 1, .saves = saves_in_mode(mode)}),
                has_standard_loudness())
        << mode;
  }
}

struct LonePopup {
  LonePopup(Assets& assets, Vec2 place) : popups(assets.font("vector.ttf")) { popups.add("12500", place); }
  void update(Tick& /*tick*/) { popups.update(Tick::dt); }
  void draw(Canvas& canvas) const { popups.draw(canvas); }

  asteroids::Popups popups;
};

TEST(AsteroidsLooks, APopupInACornerIsWhole) {
  const auto ink_at = [](Vec2 place) {
    Driver driver(Program::of<LonePopup>({.assets = "assets/asteroids"}, place));
    driver.step(45);
    const Bitmap picture = driver.screenshot();
    int ink = 0;
    for (int y = 0; y < 600; ++y) {
      for (int x = 0; x < 800; ++x) ink += picture.at(x, y).g;
    }
    return ink;
  };
  const int whole = ink_at({400, 300});
  ASSERT_GT(whole, 0);
  for (const Vec2 corner : {Vec2{0, 0}, Vec2{799, 599}}) EXPECT_NEAR(ink_at(corner), whole, whole * 0.03);
}

Likeness looks_as_before(const Driver& driver, const std::string& name) {
  return matches_golden(driver.screenshot(Size{400, 300}), "games/asteroids/golden/" + name);
}

TEST(AsteroidsLooks, TheTutorial) {
  Driver driver(asteroids::program(), {.saves = saves_in_mode("tutorial")});
  driver.autoplay(1300);
  EXPECT_TRUE(looks_as_before(driver, "tutorial"));
}

TEST(AsteroidsLooks, ABossAndTwoPlayersCards) {
  Driver driver(asteroids::program(), {.saves = saves_in_mode("two_players"), .args = {"--wave", "15"}});
  driver.autoplay(300);
  EXPECT_TRUE(looks_as_before(driver, "boss"));
  while (!driver.report()["choosing"].boolean() && driver.frame() < 9000) driver.autoplay(10);
  driver.step(60);
  EXPECT_TRUE(looks_as_before(driver, "cards"));
}

}  // namespace
}  // namespace coinop
