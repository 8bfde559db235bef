// The cabinet's modes, and rounds that end with several scores.
#include "support/support.hpp"

namespace coinop {
namespace {

// X and C score for the two players, and L ends it.
struct ModalRound {
  const Settings& settings;
  std::vector<std::int64_t> points = std::vector<std::int64_t>(settings.choice("mode") == "two_players" ? 2 : 1);
  bool has_ended = false;

  void update(Tick& tick) {
    points.front() += tick.input.pressed(Key::x) ? 100 : 0;
    points.back() += tick.input.pressed(Key::c) ? 30 : 0;
    has_ended = has_ended || tick.input.pressed(Key::l);
  }
  void draw(Canvas& /*canvas*/) const {}
  void report(Data& values) const { values.set("mode", settings.choice("mode")); }
  std::int64_t score() const { return std::ranges::max(points); }
  const std::vector<std::int64_t>& player_scores() const { return points; }
  bool is_over() const { return has_ended; }
};

class CabinetModes : public testing::Test {
 protected:
  Driver start() const {
    const Setting mode = Setting::mode({"classic", "arcade", "two_players"}, "arcade")
                             .described({"The old rules", "Quick and loud", "Side by side"});
    return Driver(cabinet<ModalRound>({.size = {640, 600}}, {.settings = {mode, Setting::toggle("assist")}}),
                  {.saves = Saves(temp.path())});
  }
  std::vector<HighScores::Entry> table(const std::string& name) const {
    Saves saves(temp.path());
    const HighScores scores(saves, name);
    return {scores.entries().begin(), scores.entries().end()};
  }
  std::string played_mode() const { return driver.report()["mode"].text(); }

  TempFolder temp;
  Driver driver = start();
};

TEST_F(CabinetModes, TheTitleChangesTheModeAndRemembersIt) {
  driver.tap(Key::enter);
  EXPECT_EQ(played_mode(), "arcade");
  driver = start();
  driver.tap({Key::right, Pad::right, Key::enter});
  EXPECT_EQ(played_mode(), "classic");
  driver = start();
  driver.click({170, 225});
  EXPECT_EQ(driver.scene(), "title");
  driver.click({320, 225});
  EXPECT_EQ(played_mode(), "two_players");
}

TEST_F(CabinetModes, TheSettingsScreenCannotChangeTheMode) {
  driver.tap({Key::enter, Key::escape, Key::down, Key::down, Key::enter, Key::right});
  EXPECT_EQ(played_mode(), "arcade");
  EXPECT_THAT(temp.read("settings.json"), HasSubstr(R"("assist": true)"));
}

TEST_F(CabinetModes, EachHasItsOwnTableAndTheFirstKeepsTheOldOne) {
  temp.write("scores.json",
             R"({"version": 1, "data": {"entries": [{"name": "OLD", "score": 150}], "last_name": "OLD"}})");
  driver = start();
  driver.tap({Key::enter, Key::x, Key::escape, Key::up, Key::enter});
  driver.tap({Key::left, Key::enter, Key::x, Key::x, Key::l});
  EXPECT_THAT(table("scores-arcade"), ElementsAre(HighScores::Entry{"OLD", 100}));
  EXPECT_THAT(table("scores"), ElementsAre(HighScores::Entry{"OLD", 200}, HighScores::Entry{"OLD", 150}));
}

TEST_F(CabinetModes, EachPlayerEntersTheTableBestFirst) {
  driver.tap({Key::right, Key::enter, Key::x, Key::c, Key::c, Key::c, Key::c, Key::l});
  driver.step(30);
  for (const char* name : {"two", "one"}) {
    driver.type(name);
    driver.tap(Key::enter);
  }
  EXPECT_THAT(table("scores-two_players"), ElementsAre(HighScores::Entry{"TWO", 120}, HighScores::Entry{"ONE", 100}));
  driver.tap({Key::enter, Key::x, Key::c});
  driver.session().finish();
  EXPECT_EQ(table("scores-two_players").size(), 4U);
}

TEST(SettingMode, RefusesANameThatNoSaveCouldHaveAndTooFewDescriptions) {
  EXPECT_THROW(Setting::mode({"Two players"}), Error);
  EXPECT_THROW(std::ignore = Setting::mode({"a", "b"}).described({"only one"}), Error);
}

TEST(DailySeed, FollowsTheGameAndTheDate) {
  EXPECT_EQ(date_text(21915 + 58), "2030-02-28");
  // Players of different versions share a daily round, so this number must never change.
  EXPECT_EQ(daily_seed("snake", 21915), 15181941791152872003U);
  EXPECT_NE(daily_seed("snake", 21915), daily_seed("snake", 21916));
  EXPECT_NE(daily_seed("snake", 21915), daily_seed("pong", 21915));
}

}  // namespace
}  // namespace coinop
