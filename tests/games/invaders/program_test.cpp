#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "audio/speaker.hpp"
#include "invaders/invaders.hpp"
#include "support/loudness.hpp"
#include "support/pictures.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

constexpr int until_the_gunner_arrives = 128;

TEST(Invaders, OpensOnItsTitle) { EXPECT_EQ(Driver(invaders::program()).scene(), "title"); }

TEST(Invaders, EachControlWorksByKeyboardAndPad) {
  using Buttons = std::array<Button, 4>;
  for (const auto& [start, left, right, fire] :
       {Buttons{Key::enter, Key::left, Key::right, Key::space}, Buttons{Key::space, Key::a, Key::d, Key::x},
        Buttons{Pad::start, Pad::left, Pad::right, Pad::a},
        Buttons{Pad::a, Pad::stick_left, Pad::stick_right, Pad::right_trigger}}) {
    Driver driver(invaders::program());
    driver.tap(start);
    driver.step(until_the_gunner_arrives);
    driver.tap({right, right, right, left});
    EXPECT_EQ(driver.report()["gunner_x"].number(), 26);
    driver.hold(right, 42);
    driver.tap(fire);
    driver.step(30);
    EXPECT_EQ(driver.report()["score"].integer(), 10);
  }
}

TEST(Invaders, AHeldButtonFiresOnce) {
  Driver driver(invaders::program());
  driver.tap(Key::enter);
  driver.step(until_the_gunner_arrives);
  driver.hold(Key::right, 44);
  driver.press(Key::space);
  driver.step(300);
  EXPECT_EQ(driver.report()["invaders"].integer(), 54);
}

TEST(Invaders, TheTitleOffersOnePlayerFirstThenTwoThenTheTutorialsRules) {
  for (const auto& [turns, gunner_x] : {std::pair(0, 25), std::pair(1, 24), std::pair(2, 113)}) {
    // The first of two players is still being called.
    Driver driver(invaders::program());
    for (int turn = 0; turn < turns; ++turn) driver.tap(Key::right);
    driver.tap(Key::enter);
    driver.step(until_the_gunner_arrives);
    driver.tap(Key::right);
    EXPECT_EQ(driver.report()["gunner_x"].number(), gunner_x) << turns;
  }
}

TEST(Invaders, BothPlayersScoresEnterATableOfTheirOwnAndOldScoresStay) {
  const TempFolder temp;
  const std::string old_scores =
      R"({"version": 1, "data": {"entries": [{"name": "ABC", "score": 4210}], "last_name": "ABC"}})";
  temp.write("scores.json", old_scores);
  Saves saves(temp.path());
  Driver driver(invaders::program(), {.saves = saves});
  driver.tap({Key::right, Key::enter});
  for (const auto& [player, frames] : {std::pair(1, 600), std::pair(2, 1000)}) {
    ASSERT_TRUE(
        driver.wait_until([&, player = player] { return driver.report()["player"].integer() == player; }, 20'000));
    driver.autoplay(frames);
  }
  ASSERT_TRUE(driver.wait_until([&] { return driver.scene() == "game_over"; }, 60'000));
  const HighScores shared(saves, "scores-two_players");
  ASSERT_EQ(shared.entries().size(), 2U);
  EXPECT_EQ(shared.best(), driver.report()["score"].integer());
  EXPECT_LT(shared.entries().back().score, shared.best());
  EXPECT_EQ(temp.read("scores.json"), old_scores);
  EXPECT_EQ(HighScores(saves).best(), 4210);
}

TEST(Invaders, TheRackIsGoneFromUnderTheGameOverScreensWords) {
  Driver driver(invaders::program());
  driver.tap(Key::enter);
  ASSERT_TRUE(driver.wait_until([&] { return driver.scene() == "game_over"; }, 20'000));
  ASSERT_EQ(driver.report()["invaders"].integer(), 55);
  driver.step(30);
  const Bitmap picture = driver.screenshot();
  int lit = 0;
  for (int y = 180; y < 250; ++y) {
    for (int x = 200; x < 320; ++x) lit += picture.at(x, y).g > 30 ? 1 : 0;
  }
  EXPECT_LT(lit, 20);  // a few stars of the painted backdrop
}

TEST(Invaders, ItsTitleIsSilent) {
  const auto speaker = Speaker::loopback();
  Driver driver(invaders::program(), {.speaker = speaker.get()});
  std::vector<float> samples(2 * Speaker::loopback_rate / updates_per_second);
  for (int frame = 0; frame < 120; ++frame) {
    driver.step();
    speaker->render(samples);
    ASSERT_EQ(std::ranges::max(samples), 0);
  }
}

TEST(Invaders, IsAsLoudAsTheOtherGames) {
  EXPECT_THAT(loudness_of(invaders::program(), 60, {.seed = 1}), has_standard_loudness());
  // A novice loses gunners, which is the loudest sound.
  EXPECT_LT(loudness_of(invaders::program(), 60, {.seed = 2, .skill = Skill::novice}).peak, -1);
}

TEST(Invaders, TheBotWinsAWaveAndPlaysDifferentlyByTheSeed) {
  std::set<std::int64_t> frames;
  for (const std::uint64_t seed : {1, 2, 3}) {
    Driver driver(invaders::program(), {.seed = seed});
    driver.autoplay(200);
    while (driver.report()["wave"].integer() == 1 && driver.scene() == "play") driver.autoplay();
    EXPECT_EQ(driver.report()["wave"].integer(), 2);
    EXPECT_GE(driver.report()["score"].integer(), 990);
    frames.insert(driver.frame());
  }
  EXPECT_GT(frames.size(), 1U);
}

TEST(Invaders, LooksAsItDid) {
  Driver driver(invaders::program());
  driver.autoplay(900);
  const Bitmap picture = driver.screenshot(Size{400, 300});
  EXPECT_TRUE(matches_golden(picture, "games/invaders/play"));
}

}  // namespace
}  // namespace coinop
