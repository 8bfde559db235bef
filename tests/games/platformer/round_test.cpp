// The whole game, played through its keys.
#include <filesystem>
#include <set>

#include "games/platformer/playing.hpp"
#include "platformer/view.hpp"
#include "support/pictures.hpp"

namespace platformer {
namespace {

TEST_F(Playing, TheKeysFinishEveryLevelAtTheFirstTryFindEveryGemAndWin) {
  Driver driver = open();
  while (driver.scene() == "title") driver.autoplay();
  std::vector<int> cleared;
  int coins = 0;
  int gems = 0;
  while (driver.scene() == "play" && driver.frame() < 60'000) {
    driver.autoplay(30);
    ASSERT_EQ(number(driver, "tries"), 1) << driver.report().json();
    if (state(driver) != "cleared" || std::ranges::count(cleared, number(driver, "level")) > 0) continue;
    cleared.push_back(number(driver, "level"));
    coins += number(driver, "coins");
    gems += number(driver, "gems");
  }
  EXPECT_THAT(cleared, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16));
  EXPECT_EQ(gems, 14);
  EXPECT_EQ(driver.scene(), "game_over");
  EXPECT_TRUE(driver.report()["won"].boolean());
  EXPECT_GE(coins, 50);
  EXPECT_EQ(number(driver, "lives"), 5 + coins / 50 + gems);
  EXPECT_EQ(saved().items().size(), 16U);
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
  Driver driver = resume(5);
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

TEST_F(Playing, EachButtonOfTheDashWorks) {
  for (const coinop::Button dash : std::array<coinop::Button, 3>{Key::x, Key::left_shift, Pad::x}) {
    Driver driver = start(quick({{"P....", "#####"}}));
    driver.step(5);
    driver.tap(dash);
    driver.step(30);
    EXPECT_NEAR(hero_at(driver, "x"), 25 + 128, 0.1);
  }
}

TEST_F(Playing, ARetryAtAnyMomentOfAFatalFallStillCostsTheLife) {
  // The fox walks off the first edge of Cloudstep after 52 updates.
  for (const int updates : {54, 60, 70, 80}) {
    Driver driver = resume(13);
    driver.tap(Key::enter);
    driver.hold(Key::right, updates);
    ASSERT_EQ(state(driver), "playing");
    driver.tap(Key::r);
    driver.step(240);
    EXPECT_EQ(number(driver, "lives"), 4) << updates;
    EXPECT_EQ(number(driver, "tries"), 2) << updates;
  }
}

TEST_F(Playing, ARetryInAJumpThatEndsWellIsFreeAndWaitsForTheLanding) {
  Driver driver = resume(13);
  driver.tap(Key::enter);
  driver.step(5);
  driver.press(Key::up);
  driver.step(5);
  driver.tap(Key::r);
  driver.step(40);
  EXPECT_EQ(number(driver, "tries"), 1);
  driver.step(60);
  EXPECT_EQ(number(driver, "tries"), 2);
  EXPECT_EQ(number(driver, "lives"), 5);
}

TEST_F(Playing, ATimeTrialIsOneLevelWithNoLivesAndARetryStartsItAfresh) {
  Driver driver = start_time_trial(5);
  driver.tap(Key::enter);
  driver.hold(Key::right, 1500);
  EXPECT_GT(number(driver, "tries"), 6);
  driver.tap(Key::r);
  ASSERT_TRUE(driver.wait_until([&] { return number(driver, "hundredths") == 0; }, 30));
  ASSERT_TRUE(clears(driver));
  coinop::Assets assets("assets/platformer");
  EXPECT_EQ(load_medal_times(assets).at(4).medal_for(number(driver, "hundredths")), Medal::gold);
  driver.step(200);
  EXPECT_EQ(driver.scene(), "game_over");
  EXPECT_EQ(number(driver, "level"), 5);
  EXPECT_EQ(number(driver, "score"), 30'000 - number(driver, "hundredths"));
}

TEST_F(Playing, ARunThatBeatItsGhostIsWatchedAsItWasPlayed) {
  Driver first = resume(4);
  ASSERT_TRUE(clears(first));
  Driver driver = start_time_trial(4);
  ASSERT_TRUE(clears(driver));
  driver.step(300);
  const Data played = driver.report();
  const std::string progress = folder.read("saves/progress.json");
  driver.tap({Key::down, Key::down, Key::enter});
  ASSERT_EQ(driver.scene(), "watch");
  driver.step(played["hundredths"].integer() * 60 / 100 + 300);
  EXPECT_EQ(driver.report().find("differs_at"), nullptr);
  EXPECT_EQ(number(driver, "hundredths"), played["hundredths"].integer());
  EXPECT_EQ(state(driver), "cleared");
  EXPECT_EQ(folder.read("saves/progress.json"), progress);
}

TEST_F(Playing, TheDailyRunIsTheSameWhateverThePlayersProgressAndLeavesItAlone) {
  const auto play = [this] {
    Driver driver = open();
    driver.tap({Key::down, Key::enter});
    std::set<int> levels;
    while (driver.scene() == "play" && driver.frame() < 15'000) {
      levels.insert(number(driver, "level"));
      driver.autoplay(30);
    }
    EXPECT_TRUE(driver.report()["won"].boolean());
    EXPECT_EQ(levels.size(), 4U);
    return std::pair(levels, number(driver, "score"));
  };
  const auto newcomers = play();
  EXPECT_FALSE(std::filesystem::exists(folder.path("saves/progress.json")));
  with_level_reached(saves(), level_count);
  EXPECT_EQ(play(), newcomers);
  EXPECT_THAT(saved().items(), IsEmpty());
}

TEST(DailyCourse, IsOneLevelFromEachWorldAndMayBeAnyButTheRoom) {
  std::set<int> seen;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    coinop::Random random(seed);
    const std::vector<int> course = daily_course(random);
    ASSERT_EQ(course.size(), 4U);
    for (std::size_t world = 0; world < 4; ++world) EXPECT_EQ(static_cast<std::size_t>(course[world] - 1) / 4, world);
    seen.insert(course.begin(), course.end());
  }
  EXPECT_EQ(seen.size(), 15U);
  EXPECT_FALSE(seen.contains(1));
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
  driver.step(120);
  const auto is_dark = [&driver](int x, int y) { return driver.screenshot().at(x, y) == ink; };
  EXPECT_FALSE(is_dark(700, 100));
  driver.tap(Key::r);
  driver.step(13);
  EXPECT_TRUE(is_dark(700, 100));
  EXPECT_FALSE(is_dark(static_cast<int>(hero_at(driver, "x")) + 40, 520));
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
  Driver driver = resume(4);
  driver.autoplay(700);
  const coinop::Bitmap picture = driver.screenshot(coinop::Size{400, 300});
  EXPECT_TRUE(matches_golden(picture, "games/golden/platformer"));
}

}  // namespace
}  // namespace platformer
