#include "hub_support.hpp"

namespace starpath::hub_test {
namespace {

void await(Driver& driver, std::string_view screen, void (Driver::*play)(int) = &Driver::step) {
  for (int wait = 0; wait < 3000 && driver.scene() != screen; ++wait) (driver.*play)(10);
  ASSERT_EQ(driver.scene(), screen);
}

TEST(Hangar, BuysAndBoardsByKeyboardPadOrMouse) {
  const Saves saves = saves_with({{"skill_points", 26}});
  Visitor visitor(saves);
  visitor.enter("ships");
  visitor.choose({Key::left, Key::enter});
  EXPECT_EQ(visitor.report()["shown"].text(), "Wisp");
  EXPECT_EQ(visitor.text("career", "ship"), "Fighter");
  visitor.choose({Pad::right, Pad::right, Pad::a});
  EXPECT_EQ(visitor.text("career", "ship"), "Crusader");
  visitor.choose_at({276, 450});
  visitor.choose_at({690, 376});
  EXPECT_EQ(visitor.career("skill_points"), 1);

  Visitor again(saves);
  again.enter("start");
  EXPECT_EQ(again.text("career", "ship"), "Rogue");
  EXPECT_EQ(again.report()["ship"]["hp"].number(), 80);
}

TEST(HubFlight, TakesTheTreeAlong) {
  Visitor visitor(saves_with({{"nodes", Data::table({{"shield.gate", 1}})}}));
  visitor.enter("start");
  EXPECT_NEAR(visitor.report()["ship"]["hp"].number(), 116, 0.01);
}

TEST(HubFlight, ANewPlayersShipWaitsForAButtonHoweverLongThatTakes) {
  const auto is_flying = [](Visitor& visitor) {
    const std::string before = visitor.report()["ship"].json();
    visitor.step();
    return visitor.report()["ship"].json() != before;
  };
  Visitor visitor(saves_with({{"best_round", 1}}));
  visitor.enter("start");
  visitor.step(60 * updates_per_second);
  EXPECT_FALSE(is_flying(visitor));
  visitor.tap(Pad::left);
  EXPECT_TRUE(is_flying(visitor));
  Visitor veteran(saves_with({{"best_round", 2}}));
  veteran.enter("start");
  EXPECT_TRUE(is_flying(veteran));
}

TEST(HubFlight, StandsStillWhilePaused) {
  for (const Event& cause :
       {Event::press(Key::escape), Event::press(Key::p), Event::press(Pad::start), Event::blur()}) {
    Visitor visitor(saves_with({{"best_round", 2}}));
    visitor.enter("start");
    visitor.send(cause);
    visitor.step();
    const std::string ship = visitor.report()["ship"].json();
    visitor.step(600);
    EXPECT_EQ(visitor.scene(), "pause");
    EXPECT_EQ(visitor.report()["ship"].json(), ship);
    visitor.tap(Key::enter);
    EXPECT_EQ(visitor.scene(), "play");
    EXPECT_NE(visitor.report()["ship"].json(), ship);
  }
}

TEST(HubFlight, AWreckLeadsToADebriefThatAHeldKeyDoesNotDismiss) {
  Visitor visitor(saves_with({{"best_round", 3}}));
  visitor.enter("start");
  await(visitor, "debrief");
  visitor.lean_on(Pad::a, 200);
  EXPECT_EQ(visitor.scene(), "debrief");
  EXPECT_EQ(visitor.career("flights"), 1);
  visitor.choose({Key::down, Key::enter});
  EXPECT_EQ(visitor.scene(), "play");
  await(visitor, "debrief");
  visitor.step(40);
  visitor.choose({Key::enter});
  EXPECT_EQ(visitor.scene(), "console");
  EXPECT_THAT(visitor.text("console", "said"), testing::StartsWith("Flight 2: round 1, "));
  EXPECT_THAT(visitor.text("console", "said"), HasSubstr("Flew into the edge of the field."));
}

TEST(HubFlight, IsPaidOnceWhetherItIsEndedOrTheWindowIsClosed) {
  for (const bool from_the_menu : {true, false}) {
    const Saves saves;
    Visitor visitor(saves);
    visitor.enter("start");
    visitor.autoplay(25 * updates_per_second);
    ASSERT_EQ(visitor.scene(), "play");
    visitor.send(Event::blur());
    visitor.step();
    if (from_the_menu) visitor.choose({Key::up, Key::enter});
    EXPECT_EQ(visitor.scene(), from_the_menu ? "debrief" : "pause");
    const std::int64_t score = visitor.report()["score"].integer64();
    EXPECT_EQ(visitor.report()["best_score"].integer64(), score);
    visitor.session().finish();

    Visitor again(saves);
    EXPECT_EQ(again.career("flights"), 1);
    EXPECT_GE(again.career("skill_points"), 4);
    EXPECT_THAT(again.enter("scores"), testing::MatchesRegex(" 1 +" + score_text(score) + "   Fighter\n"));
    EXPECT_EQ(again.report()["best_score"].integer(), 0);
  }
}

TEST(HubFlight, ClassicAndPracticeFlightsPayNothing) {
  Visitor classic;
  classic.enter("classic");
  Driver practice(program(), {.args = {"--round", "5"}});
  for (Driver* driver : std::array<Driver*, 2>{&classic, &practice}) {
    await(*driver, "play", &Driver::autoplay);
    driver->autoplay(10 * updates_per_second);
    driver->tap({Key::escape, Key::up, Key::enter});
    EXPECT_EQ(driver->scene(), "debrief");
    EXPECT_EQ(driver->report()["career"]["flights"].integer(), 0);
  }
  EXPECT_EQ(practice.report()["guardian"]["name"].text(), "Warden");
}

TEST(HubSettings, TurnOffFlashesAndDistortionFromThePauseMenuAndAreKept) {
  const TempFolder temp;
  Visitor visitor{Saves(temp.path())};
  visitor.enter("start");
  visitor.choose({Key::escape, Key::down, Key::enter});
  EXPECT_EQ(visitor.scene(), "settings");
  visitor.choose({Key::down, Key::down, Key::down, Key::enter, Key::down, Key::enter, Key::escape});
  EXPECT_EQ(visitor.scene(), "pause");
  const Data saved = Data::parse(temp.read("settings.json"), "settings")["data"];
  EXPECT_FALSE(saved["flashes"].boolean());
  EXPECT_FALSE(saved["distortion"].boolean());
}

TEST(Ending, NeedsAllEightKeys) {
  Visitor visitor(saves_with({{"keys", 7}}));
  EXPECT_EQ(visitor.enter("escape"),
            "The helm is locked: 7 of 8 keys.\nThe next is held by the Helmsman, in round 40.\n");
}

TEST(Ending, PlaysToItsLastCardAndOnlyThenBeginsANewLoop) {
  const Saves saves = saves_with({{"keys", 8},
                                  {"best_round", 41},
                                  {"nodes", Data::table({{"sword.gate", 1}})},
                                  {"ships", Data::table({{"Rogue", 15}})},
                                  {"ship", "Rogue"}});
  Visitor visitor(saves);
  visitor.enter("escape");
  visitor.choose({Pad::right, Pad::a});
  visitor.step(60 * updates_per_second);
  EXPECT_EQ(visitor.scene(), "ending");
  EXPECT_EQ(Visitor(saves).career("keys"), 8);
  visitor.choose({Pad::a});
  EXPECT_EQ(visitor.scene(), "console");
  EXPECT_EQ(Visitor(saves).report()["career"].json(),
            R"({"loop":2,"skill_points":20,"nodes":0,"keys":0,"ship":"Fighter","flights":0,"best_round":41})");
}

TEST(HubBot, FliesWithinFourSecondsOfTheTitle) {
  Driver driver(program());
  EXPECT_EQ(driver.scene(), "title");
  driver.autoplay(4 * updates_per_second);
  EXPECT_EQ(driver.scene(), "play");
}

TEST(HubBot, SpendsItsPointsAfterAFlightAndFliesAgain) {
  Visitor visitor(saves_with({{"skill_points", 12}, {"best_round", 3}}));
  visitor.enter("start");
  await(visitor, "debrief");
  await(visitor, "tree", &Driver::autoplay);
  await(visitor, "play", &Driver::autoplay);
  EXPECT_GE(visitor.career("nodes"), 6);
  EXPECT_LT(visitor.career("skill_points"), 6);
}

TEST(HubBot, EscapesWithEightKeysAndStartsOver) {
  Visitor visitor(saves_with({{"keys", 8}}));
  await(visitor, "ending", &Driver::autoplay);
  await(visitor, "play", &Driver::autoplay);
  EXPECT_EQ(visitor.career("loop"), 2);
}

TEST(HubBot, FindsItsWayToAFlightFromWhereverRandomInputLeavesIt) {
  const std::array<Button, 16> buttons{Key::enter, Key::enter, Key::escape, Key::tab,       Key::left, Key::right,
                                       Key::right, Key::up,    Key::down,   Key::backspace, Key::q,    Key::d,
                                       Pad::a,     Pad::right, Mouse::left, Mouse::right};
  int recovered = 0;
  for (int seed = 0; seed <= key_count; ++seed) {
    Visitor visitor(saves_with({{"skill_points", 70}, {"keys", seed}}));
    Random random(seed);
    for (int move = 0; move < 200; ++move) {
      if (random.chance(0.2F)) visitor.point(random.point_in({0, 0, 960, 540}));
      if (random.chance(0.05F)) visitor.type(random.pick(std::array{"s", "t", "h", " ", "\u00E9"}));
      visitor.tap(random.pick(buttons));
      visitor.session().hash();
    }
    if (visitor.has_quit()) continue;
    await(visitor, "play", &Driver::autoplay);
    ++recovered;
  }
  EXPECT_GE(recovered, 5);
}

}  // namespace
}  // namespace starpath::hub_test
