#include "arcade/arcade.hpp"
#include "asteroids/asteroids.hpp"
#include "audio/speaker.hpp"
#include "catalogue.hpp"
#include "support/loudness.hpp"
#include "support/pictures.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

// At half size, which keeps the golden images small and tests scaling too.
Likeness shows(const Driver& driver, const std::string& name) {
  EXPECT_EQ(driver.scene(), name);
  return matches_golden(driver.screenshot(Size{400, 300}), "games/golden/" + name);
}

TEST(Screens, Asteroids) {
  Driver driver(asteroids::program());
  EXPECT_TRUE(shows(driver, "title"));
  driver.autoplay(1300);
  EXPECT_TRUE(shows(driver, "play"));
  driver.tap({Key::escape, Key::down, Key::down, Key::enter});
  EXPECT_TRUE(shows(driver, "settings"));
  driver.tap({Key::escape, Key::escape});
  driver.press(Key::up);
  ASSERT_TRUE(driver.wait_until([&] { return driver.scene() == "game_over"; }, 20'000));
  driver.step(40);
  EXPECT_TRUE(shows(driver, "game_over"));
}

// Stands in for more games.
struct Poster {
  void update(Tick& tick) { frame = tick.frame; }
  void draw(Canvas& canvas) const {
    canvas.layer(100).circle(canvas.screen().center(), 60, {.fill = colors::white});
    canvas.rect({static_cast<float>(frame % 200) - 50, -50, 20, 999}, {.fill = colors::black});
  }

  std::int64_t frame = 0;
};

Program three_games(const Program& second = asteroids::program()) {
  return arcade::program({Program::of<Poster>({.title = "Tall", .size = {224, 256}, .background = colors::orange}),
                          second,
                          Program::of<Poster>({.title = "Wide", .size = {480, 270}, .background = colors::blue})});
}

TEST(Screens, Arcade) {
  Driver driver(three_games(Program::of<Poster>({.title = "Plain", .background = colors::green})));
  driver.tap(Key::right);
  driver.step(90);
  EXPECT_TRUE(shows(driver, "arcade"));
}

TEST(Arcade, ChoosesLaunchesAndReturnsByKeyboardOrPad) {
  using Buttons = std::array<Button, 4>;
  for (const auto& [left, right, accept, back] :
       {Buttons{Key::left, Key::right, Key::enter, Key::escape}, Buttons{Pad::left, Pad::right, Pad::a, Pad::b}}) {
    Driver driver(three_games());
    driver.tap(left);
    EXPECT_EQ(driver.report()["game"].text(), "wide");
    driver.tap(right);
    EXPECT_EQ(driver.report()["game"].text(), "tall");
    driver.tap({right, right, right, right, accept});
    EXPECT_EQ(driver.scene(), "title");
    EXPECT_EQ(driver.session().config().title, "Asteroids");
    driver.tap({back, back});
    EXPECT_EQ(driver.scene(), "arcade");
    driver.tap({back, back});
    EXPECT_TRUE(driver.has_quit());
  }
}

TEST(Arcade, AClickTurnsToANeighbourRoundTheEndAndAnotherLaunchesIt) {
  Driver driver(three_games());
  driver.click({60, 268});
  EXPECT_EQ(driver.report()["game"].text(), "wide");
  driver.step(30);
  driver.click({400, 268});
  EXPECT_EQ(driver.session().config().title, "Wide");
}

TEST(Arcade, OpensOnSubmarineWithRoomForEachGameAtItsOwnSize) {
  const std::vector games = arcade::catalogue();
  EXPECT_EQ(games.front().config().name, "submarine");
  const Size window = arcade::program(games).config().size;
  for (const Program& game : games) {
    const Vec2 size = game.config().size.vec();
    EXPECT_EQ(fit(size, Rect::at({}, window.vec())).size(), size) << game.config().name;
  }
}

TEST(Arcade, ALaunchedGameKnowsTheDateAndSavesARunThatOpensWhenDropped) {
  constexpr std::int64_t march_2030 = 1'900'000'000;
  const TempFolder temp;
  const Program menu = arcade::program({invaders::program()});
  Driver driver(menu, {.saves = Saves(temp.path()), .time = march_2030});
  driver.tap({Key::enter, Key::down, Key::enter});
  ASSERT_TRUE(driver.wait_until([&] { return driver.scene() == "game_over"; }, 20'000));
  driver.step(30);
  driver.tap({Key::down, Key::down, Key::down, Key::down, Key::enter});
  ASSERT_THAT(temp.list("invaders/downloads"), ElementsAre(testing::StartsWith("invaders-daily-2030-03-17-")));

  Driver other(menu);
  other.tap(Key::enter);
  other.send(
      {.kind = Event::Kind::drop, .detail = temp.path("invaders/downloads/" + temp.list("invaders/downloads").at(0))});
  other.step();
  EXPECT_EQ(other.scene(), "run");
}

TEST(Arcade, ShowsTheBestScoreOfTheModeThatAGameOpensIn) {
  const auto menu_with = [](const char* table, std::int64_t score) {
    const Saves saves;
    Saves own = saves.within("asteroids");
    HighScores(own, table).add(score);
    return Session(arcade::program({asteroids::program()}), {.saves = saves}).hash();
  };
  EXPECT_NE(menu_with("scores-arcade", 500), menu_with("scores-arcade", 700));
  EXPECT_EQ(menu_with("scores", 500), menu_with("scores", 700));
}

// Its bot would launch a game.
TEST(Arcade, ItsMusicIsAsLoudAsTheGames) {
  const auto speaker = Speaker::loopback();
  Driver driver(arcade::program({Program::of<Poster>({})}), {.speaker = speaker.get()});
  constexpr std::size_t per_update = 2 * Speaker::loopback_rate / updates_per_second;
  std::vector<float> samples(per_update * updates_per_second * 61);
  for (std::size_t done = 0; done < samples.size(); done += per_update) {
    driver.step();
    speaker->render(std::span(samples).subspan(done, per_update));
  }
  EXPECT_THAT(loudness_of(samples, Speaker::loopback_rate), has_standard_loudness());
}

TEST(Arcade, ItsSettingsReachEachGameAndLeaveItsKeys) {
  const TempFolder temp;
  temp.write(
      "asteroids/settings.json",
      R"({"version": 1, "data": {"effects": 1, "music": 1, "shake": 1, "fullscreen": false, "keys": {"fire": ["z"]}}})");
  Driver driver(arcade::program({asteroids::program()}), {.saves = Saves(temp.path())});
  driver.tap({Key::down, Key::enter, Key::left});
  EXPECT_EQ(Data::parse(temp.read("asteroids/settings.json"), "save")["data"].json(),
            R"({"effects":7,"music":6,"shake":10,"fullscreen":false,"flashes":true,"distortion":true,)"
            R"("keys":{"fire":["z"]}})");
}

TEST(Arcade, ItsPreviewsDoNotFlashForAPlayerWhoHasTurnedFlashesOff) {
  struct Flasher {
    void update(Tick& tick) const { *flashes = tick.host.flashes; }
    void draw(Canvas& /*canvas*/) const {}
    coinop::Setup& setup;
    bool* flashes;
  };
  bool flashes = false;
  Driver driver(arcade::program({Program::of<Flasher>({.flashes = true}, &flashes)}));
  driver.tap({Key::down, Key::enter, Key::down, Key::down, Key::down});
  EXPECT_TRUE(flashes);
  driver.tap(Key::enter);
  EXPECT_FALSE(flashes);
}

TEST(Arcade, PreviewsPlayOnAndSaveNothing) {
  const TempFolder temp;
  Driver driver(arcade::program({asteroids::program()}), {.saves = Saves(temp.path())});
  driver.step(120);
  const std::uint64_t before = driver.session().hash();
  driver.step(120);  // the backdrop is now as it was
  EXPECT_NE(driver.session().hash(), before);
  driver.step(60'000);
  EXPECT_THAT(temp.list(), IsEmpty());
}

}  // namespace
}  // namespace coinop
