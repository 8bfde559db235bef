#include <coinop/high_scores.hpp>
#include <coinop/runs.hpp>

#include <array>

#include "submarine/submarine.hpp"
#include "support/loudness.hpp"
#include "support/pictures.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

SessionOptions classic_submarine(SessionOptions options = {}) {
  options.saves.store("settings", 1,
                      Data::parse(R"({"effects": 8, "music": 6, "shake": 10, "fullscreen": false, "keys": {},
                                                    "game": {"mode": "classic"}})",
                                  "settings"));
  return options;
}

TEST(Submarine, EachControlWorksByKeyboardAndPad) {
  using Buttons = std::array<Button, 6>;
  for (const auto& [start, right, down, left, up, fire] :
       {Buttons{Key::enter, Key::right, Key::down, Key::left, Key::up, Key::space},
        Buttons{Key::enter, Key::d, Key::s, Key::a, Key::w, Key::x},
        Buttons{Pad::start, Pad::stick_right, Pad::down, Pad::left, Pad::stick_up, Pad::a}}) {
    Driver driver(submarine::program(), classic_submarine());
    EXPECT_EQ(driver.scene(), "title");
    driver.tap({start, right, right, right, down, down, left, up, fire});
    const Data values = driver.report();
    EXPECT_NEAR(values["sub"]["x"].number(), 32 + 2 * 200.0 / 60, 1e-3);
    EXPECT_NEAR(values["sub"]["y"].number(), 32 + 200.0 / 60, 1e-3);
    EXPECT_EQ(values["torpedoes"].integer(), 1);
  }
}

TEST(Submarine, ItsBotBeatsTheClassicModesFirstBossFromTheTitle) {
  Driver driver(submarine::program(), classic_submarine());
  driver.autoplay(60);
  while (driver.scene() == "play" && driver.report()["wave"].integer() < 5 && driver.frame() < 20'000)
    driver.autoplay(60);
  EXPECT_EQ(driver.report()["wave"].integer(), 5);
}

TEST(Submarine, ALaterWaveIsForPracticeAndLeavesNoScore) {
  for (const auto& [wave, saved] : {std::pair(1, true), {3, false}}) {
    const TempFolder temp;
    Driver driver(submarine::program(), {.saves = Saves(temp.path()), .args = {"--wave", std::to_string(wave)}});
    driver.autoplay(600);
    EXPECT_EQ(driver.report()["wave"].integer(), wave);
    EXPECT_GT(driver.report()["score"].integer(), 0);
    driver.session().finish();
    EXPECT_EQ(std::ranges::count(temp.list(), "scores-campaign.json") == 1, saved);
  }
}

TEST(Submarine, ScoresFromBeforeTheCampaignAreTheClassicModes) {
  const TempFolder temp;
  const std::string scores =
      R"({"version": 1, "data": {"entries": [{"name": "ANN", "score": 48250}], "last_name": "ANN"}})";
  temp.write("scores.json", scores);
  temp.write("settings.json", R"({"version": 1, "data": {"effects": 5, "music": 5, "shake": 10, "fullscreen": false,
                                            "keys": {"fire": ["z"]}}})");
  Driver campaign(submarine::program(), {.saves = Saves(temp.path())});
  campaign.tap({Key::enter, Key::z});
  EXPECT_EQ(campaign.report()["weapon"].integer(), 1);
  EXPECT_EQ(campaign.report()["torpedoes"].integer(), 1);
  campaign.autoplay(600);
  campaign.session().finish();
  EXPECT_EQ(temp.read("scores.json"), scores);

  Driver classic(submarine::program(), {.saves = Saves(temp.path())});
  classic.tap({Key::left, Key::enter});
  EXPECT_EQ(classic.report()["sub"]["x"].number(), 32);
  classic.autoplay(600);
  classic.session().finish();
  EXPECT_THAT(temp.read("scores.json"), testing::HasSubstr("48250"));
  EXPECT_THAT(temp.read("scores.json"), testing::HasSubstr(std::to_string(classic.report()["score"].integer())));
}

TEST(Submarine, AWavePastTheCampaignsEndIsItsLastBoss) {
  for (const auto& [options, wave] : {std::pair(SessionOptions{.args = {"--wave", "40"}}, 16),
                                      std::pair(classic_submarine({.args = {"--wave", "40"}}), 40)}) {
    Driver driver(submarine::program(), options);
    driver.tap(Key::enter);
    EXPECT_EQ(driver.report()["wave"].integer(), wave);
  }
}

TEST(Submarine, AHighScoresRunEndsAsItDidInEitherMode) {
  for (const auto& [options, table] :
       {std::pair(SessionOptions{.seed = 5}, "scores-campaign"), std::pair(classic_submarine({.seed = 5}), "scores")}) {
    const TempFolder temp;
    Saves saves = options.saves;
    Driver driver(submarine::program(), options);
    driver.autoplay(1200);
    ASSERT_TRUE(driver.wait_until([&] { return driver.scene() == "game_over"; }, 20'000));
    const Data played = driver.report();
    driver.session().finish();
    const HighScores scores(saves, table);
    ASSERT_EQ(scores.entries().size(), 1);
    driver.replay(temp.write("run.rec", must(SavedRun::load(saves, scores.entries().front().run)).bytes()));
    EXPECT_EQ(driver.report()["score"].integer(), played["score"].integer());
    EXPECT_EQ(driver.report()["wave"].integer(), played["wave"].integer());
    EXPECT_EQ(driver.report().find("differs_at"), nullptr);
  }
}

TEST(Submarine, IsAsLoudAsTheOtherGames) {
  EXPECT_THAT(loudness_of(submarine::program(), 60), has_standard_loudness());
  EXPECT_THAT(loudness_of(submarine::program(), 40, classic_submarine()), has_standard_loudness());
  EXPECT_THAT(loudness_of(submarine::program(), 60, {.args = {"--wave", "15"}}), has_standard_loudness());
}

TEST(Submarine, RefusesAWrongOption) {
  using Args = std::vector<std::string>;
  for (const Args& args : {Args{"--wave"}, Args{"--wave", "0"}, Args{"--wave", "100"}, Args{"--wave", "2x"},
                           Args{"--wave", ""}, Args{"--level", "2"}}) {
    EXPECT_THAT(failure([&] { const Driver driver(submarine::program(), {.args = args}); }),
                testing::MatchesRegex("input: .*--wave.*"));
  }
}

TEST(Submarine, LooksAsItShould) {
  Driver driver(submarine::program(), {.args = {"--wave", "9"}});
  driver.autoplay(760);
  const Bitmap picture = driver.screenshot(Size{400, 300});
  EXPECT_TRUE(matches_golden(picture, "games/submarine/golden/play"));
}

}  // namespace
}  // namespace coinop
