#include "support/support.hpp"

namespace coinop {
namespace {

// Each press of "score" earns 100, and "lose" ends it.
struct Clicker {
  std::int64_t points = 0;
  int updates = 0;
  bool lost = false;
  Data heard;

  void update(Tick& tick) {
    EXPECT_EQ(tick.frame, updates++);
    if (!lost && tick.input.pressed("score")) points += 100;
    lost = lost || tick.input.pressed("lose");
    heard = Data::list({tick.audio.volume(Bus::effects), tick.audio.volume(Bus::music), tick.host.shake});
  }
  void draw(Canvas& /*canvas*/) const {}
  void report(Data& values) const {
    values.set("updates", updates);
    values.set("levels", heard);
  }
  void autoplay(Bot& bot) const { bot.tap(points < 500 ? "score" : "lose"); }
  std::int64_t score() const { return points; }
  bool is_over() const { return lost; }
};

struct Hands {
  Button up, down, left, right, accept, back, start, score, lose, spare;
};

void PrintTo(const Hands& hands, std::ostream* out) { *out << (hands.up.device == Device::pad ? "pad" : "keyboard"); }

// Each test runs by keyboard alone and by pad alone.
class CabinetTest : public testing::TestWithParam<Hands> {
 protected:
  Driver start() const {
    return Driver(
        cabinet<Clicker>({.title = "Clicker", .actions = {{"score", {Key::x, Pad::x}}, {"lose", {Key::l, Pad::y}}}}),
        {.saves = Saves(temp.path())});
  }

  std::vector<HighScores::Entry> saved_scores() const {
    Saves saves(temp.path());
    const HighScores scores(saves);
    return {scores.entries().begin(), scores.entries().end()};
  }

  int value(std::string_view name) const { return driver.report()[name].integer(); }

  const Hands& hands = GetParam();
  TempFolder temp;
  Driver driver = start();
};

INSTANTIATE_TEST_SUITE_P(, CabinetTest,
                         testing::Values(Hands{Key::up, Key::down, Key::left, Key::right, Key::enter, Key::escape,
                                               Key::enter, Key::x, Key::l, Key::z},
                                         Hands{Pad::up, Pad::stick_down, Pad::left, Pad::right, Pad::a, Pad::b,
                                               Pad::start, Pad::x, Pad::y, Pad::left_trigger}));

TEST_P(CabinetTest, PlaysFromTheTitleToTheTableAndRetries) {
  EXPECT_EQ(driver.scene(), "title");
  driver.tap({hands.start, hands.score, hands.score});
  EXPECT_EQ(driver.scene(), "play");
  driver.tap({hands.lose, hands.accept, hands.accept});
  EXPECT_EQ(driver.scene(), "game_over");
  EXPECT_THAT(saved_scores(), ElementsAre(HighScores::Entry{"AAA", 200}));

  driver.step(30);
  driver.tap({hands.up, hands.right, hands.up, hands.up, hands.right, hands.down, hands.accept});
  EXPECT_THAT(saved_scores(), ElementsAre(HighScores::Entry{"BC-", 200}));
  driver.tap({hands.down, hands.accept});
  EXPECT_EQ(driver.scene(), "scores");
  driver.tap({hands.back, hands.up, hands.accept});
  EXPECT_EQ(driver.scene(), "play");
  EXPECT_EQ(value("score"), 0);
  EXPECT_EQ(value("best_score"), 200);
}

TEST_P(CabinetTest, DecliningToRetryQuits) {
  driver.tap({hands.start, hands.lose});
  driver.step(30);
  driver.tap({hands.up, hands.accept});
  EXPECT_TRUE(driver.has_quit());
  EXPECT_THAT(saved_scores(), IsEmpty());
}

TEST_P(CabinetTest, PausingStopsTheRound) {
  const Button pause = hands.up.device == Device::pad ? hands.start : hands.back;
  driver.tap({hands.start, hands.score, pause});
  const int updates = value("updates");
  driver.tap(hands.score);
  EXPECT_EQ(driver.scene(), "pause");
  EXPECT_EQ(value("updates"), updates);
  driver.tap(pause);
  EXPECT_GT(value("updates"), updates);

  driver.send(hands.up.device == Device::pad ? Event::disconnect(2) : Event::blur());
  driver.step();
  EXPECT_EQ(driver.scene(), "pause");
  driver.tap({hands.up, hands.accept});
  EXPECT_EQ(driver.scene(), "title");
  EXPECT_THAT(saved_scores(), ElementsAre(HighScores::Entry{"AAA", 100}));
}

TEST_P(CabinetTest, AButtonStillHeldFromPlayDoesNotWanderThroughTheMenu) {
  driver.tap(hands.start);
  driver.press(hands.up);
  driver.step(5);
  driver.tap(Key::p);
  driver.step(20);
  driver.tap(hands.accept);
  EXPECT_EQ(driver.scene(), "play");
}

TEST_P(CabinetTest, SettingsTakeEffectAndAreSaved) {
  driver.tap({hands.down, hands.down, hands.accept});
  EXPECT_EQ(driver.scene(), "settings");
  driver.tap({hands.right, hands.right, hands.right, hands.down, hands.left, hands.down, hands.accept, hands.down,
              hands.accept});
  EXPECT_TRUE(driver.session().fullscreen());
  driver = start();
  driver.tap(hands.start);
  EXPECT_EQ(driver.report()["levels"].json(), "[1.0,0.25,0.0]");
  EXPECT_TRUE(driver.session().fullscreen());
  driver.tap(Key::f11);
  EXPECT_FALSE(start().session().fullscreen());
}

TEST_P(CabinetTest, ControlsCanBeReboundSwappedAndReset) {
  const auto open_controls = [this] {
    driver = start();
    driver.tap({hands.down, hands.down, hands.accept, hands.up, hands.up, hands.accept});
    ASSERT_EQ(driver.scene(), "keys");
  };
  const auto scores_with = [this](Button button) {
    driver = start();
    driver.tap({hands.start, button});
    return value("score") > 0;
  };
  open_controls();
  driver.tap({hands.accept, hands.spare});
  EXPECT_TRUE(scores_with(hands.spare));
  EXPECT_FALSE(scores_with(hands.score));
  EXPECT_TRUE(scores_with(hands.up.device == Device::pad ? Button(Key::x) : Button(Pad::x)));

  open_controls();
  driver.tap({hands.accept, Key::escape, hands.accept, hands.lose});
  EXPECT_TRUE(scores_with(hands.lose));
  driver.tap(hands.spare);
  EXPECT_EQ(driver.scene(), "game_over");

  open_controls();
  driver.tap({hands.up, hands.up, hands.accept});
  EXPECT_TRUE(scores_with(hands.score));
}

class CabinetOnce : public CabinetTest {};
INSTANTIATE_TEST_SUITE_P(, CabinetOnce, testing::Values(Hands{}));

TEST_P(CabinetOnce, InitialsCanBeTyped) {
  driver.tap({Key::enter, Key::x, Key::l});
  driver.step(30);
  for (const char32_t letter : std::u32string_view(U"z\"é0e")) driver.send(Event::text(letter));
  driver.tap(Key::enter);
  EXPECT_THAT(saved_scores(), ElementsAre(HighScores::Entry{"Z0E", 100}));
}

TEST_P(CabinetOnce, OnlyTheInitialsAskForTextAndNeverForAnInputMethod) {
  for (const Key key : {Key::enter, Key::x, Key::l}) {
    driver.tap(key);
    EXPECT_FALSE(driver.session().wants_text() || driver.session().wants_plain_text()) << driver.scene();
  }
  driver.step(30);
  EXPECT_TRUE(driver.session().wants_plain_text());
  EXPECT_FALSE(driver.session().wants_text());
  driver.tap(Key::enter);
  EXPECT_FALSE(driver.session().wants_plain_text());
}

TEST_P(CabinetOnce, ClosingTheGameInMidRoundKeepsTheScoreOnce) {
  driver.tap({Key::enter, Key::x});
  driver.session().finish();
  driver.session().finish();
  EXPECT_THAT(saved_scores(), ElementsAre(HighScores::Entry{"AAA", 100}));
}

struct LateBinder {
  explicit LateBinder(Setup& setup) { setup.input.bind("score", {Key::j}); }
  void update(Tick& tick) { points += tick.input.pressed("score") ? 1 : 0; }
  void draw(Canvas& /*canvas*/) const {}
  std::int64_t score() const { return points; }
  bool is_over() const { return points > 9; }

  std::int64_t points = 0;
};

TEST_P(CabinetOnce, AnActionThatARoundBindsCanBeRebound) {
  const Program program = cabinet<LateBinder>({});
  EXPECT_FALSE(program.has_bot());
  driver = Driver(program);
  driver.tap(
      {Key::enter, Key::escape, Key::down, Key::down, Key::enter, Key::up, Key::up, Key::enter, Key::enter, Key::k});
  driver.tap({Key::escape, Key::escape, Key::up, Key::enter, Key::j, Key::k, Key::k});
  EXPECT_EQ(value("score"), 2);
}

TEST_P(CabinetOnce, TheMouseChoosesButARestingPointerDoesNot) {
  driver.send(Event::mouse({400, 300}));
  driver.tap(Key::enter);
  EXPECT_EQ(driver.scene(), "play");
  driver = start();
  driver.send(Event::mouse({400, 300}));
  driver.tap(Mouse::left);
  EXPECT_EQ(driver.scene(), "settings");
}

TEST_P(CabinetOnce, TheBotGoesRoundAfterRoundFromTheTitle) {
  driver.autoplay(300);
  EXPECT_EQ(value("best_score"), 500);
  EXPECT_GE(saved_scores().size(), 2U);
}

TEST_P(CabinetOnce, DamagedSavesAreShownOnTheTitleAndKept) {
  const std::uint64_t clean = driver.session().hash();
  temp.write("settings.json", R"({"version": 1, "data": {"effects": 99}})");
  EXPECT_THAT(warnings([&] { driver = start(); }),
              HasSubstr("settings.json:1: data.effects must be from 0 to 10, not 99"));
  EXPECT_NE(driver.session().hash(), clean);
  EXPECT_THAT(temp.list(), ElementsAre("settings.json.damaged"));
}

TEST(CabinetTitle, ALogoReplacesTheNameAndTheMenuCanBeBoxed) {
  const auto look = [](const char* title, const CabinetOptions& options = {}) {
    return Driver(cabinet<Clicker>({.title = title, .actions = {{"score", {Key::x}}, {"lose", {Key::l}}}}, options))
        .session()
        .hash();
  };
  const CabinetOptions with_logo{.theme = [](Assets&) { return Theme{.logo = Logo{Image(Bitmap({8, 8}))}}; }};
  const CabinetOptions with_moved_logo{
      .theme = [](Assets&) { return Theme{.logo = Logo{Image(Bitmap({8, 8})), {20, 20}}}; }};
  EXPECT_NE(look("One"), look("Two"));
  EXPECT_EQ(look("One", with_logo), look("Two", with_logo));
  EXPECT_NE(look("One", with_logo), look("One", with_moved_logo));
  EXPECT_NE(look("One"), look("One", {.theme = [](Assets&) { return Theme{.boxed_title_menu = true}; }}));
}

TEST(CabinetTitle, IsInCapitalsWhateverItsLetters) {
  const auto look = [](const char* title) {
    return Driver(cabinet<Clicker>({.title = title, .actions = {{"score", {Key::x}}, {"lose", {Key::l}}}}))
        .session()
        .hash();
  };
  EXPECT_EQ(look("Été"), look("ÉTÉ"));
  EXPECT_EQ(action_label("éviter_le_tir"), "Éviter le tir");
}

TEST(CabinetTitle, ABoxedOneHasPanelsBehindItsTaglineAndHint) {
  const auto boxed = [](Assets&) { return Theme{.panel = colors::black, .boxed_title_menu = true}; };
  const auto look = [&boxed](const char* tagline) {
    const Config config{.title = "I",
                        .size = {640, 600},
                        .background = colors::white,
                        .actions = {{"score", {Key::x}}, {"lose", {Key::l}}}};
    return Driver(cabinet<Clicker>(config, {.tagline = tagline, .theme = boxed})).screenshot();
  };
  // The title lets 45% of the game through, and a panel 14% of that. These places are just above the letters.
  const Bitmap picture = look("on a sea");
  EXPECT_NEAR(picture.at(320, 156).r, 16, 2);
  EXPECT_NEAR(picture.at(320, 569).r, 16, 2);
  EXPECT_NEAR(picture.at(200, 168).r, 115, 2);
  EXPECT_NEAR(look("").at(320, 168).r, 115, 2);
}

struct Flickering {
  void update(Tick& /*tick*/) {}
  void draw(Canvas& canvas) const {
    const auto flame = [](const Canvas& on) { on.circle({on.random().real(0, 8), 4}, 2, {.fill = colors::red}); };
    flame(canvas);
    canvas.draw_to(target, flame);
  }
  static std::int64_t score() { return 0; }
  static bool is_over() { return false; }

  Target target{{8, 8}};
};

TEST(CabinetPause, WhatFlickersStandsStillBehindIt) {
  Driver driver(cabinet<Flickering>({}));
  const auto changes = [&driver] {
    const std::uint64_t before = driver.session().hash();
    driver.step();
    return driver.session().hash() != before;
  };
  driver.tap(Key::enter);
  EXPECT_TRUE(changes());
  driver.tap(Key::escape);
  EXPECT_FALSE(changes());
}

TEST(HighScores, KeepsTheTenBestWithTheEarlierOfEqualsFirst) {
  Saves saves;
  HighScores scores(saves);
  for (int score = 1; score <= 10; ++score) EXPECT_EQ(scores.add(score), 0U);
  EXPECT_EQ(scores.add(1), std::nullopt);
  EXPECT_EQ(scores.add(9), 2U);
  EXPECT_EQ(HighScores(saves).entries().size(), 10U);
  EXPECT_EQ(HighScores(saves).entries().back().score, 2);
  EXPECT_EQ(score_text(1234567), "1,234,567");
  EXPECT_EQ(score_text(-123), "-123");
  EXPECT_EQ(clock_text(65), "1:05");
  EXPECT_EQ(clock_text(-5), "-0:05");
}

}  // namespace
}  // namespace coinop
