#include <coinop/daily.hpp>

#include <set>

#include "hub_support.hpp"
#include "starpath/hub/daily.hpp"

namespace starpath::hub_test {
namespace {

Saves seasoned() { return saves_with({{"best_round", 3}, {"nodes", Data::table({{"shield.gate", 1}})}}); }

void let_go(Driver& driver) {
  for (const Key key : {Key::left, Key::right, Key::up, Key::down}) driver.release(key);
}

// The bot flies, and then nobody does. It returns the report at the debrief.
Data fly_and_wreck(Visitor& visitor, std::string_view command, int seconds) {
  visitor.enter(command);
  visitor.autoplay(seconds * updates_per_second);
  let_go(visitor);
  EXPECT_TRUE(visitor.wait_until([&] { return visitor.scene() == "debrief"; }, 3600));
  visitor.step(40);
  return visitor.report();
}

void expect_watched_as_flown(Visitor& visitor, const Data& flown) {
  ASSERT_EQ(visitor.scene(), "watch");
  ASSERT_TRUE(visitor.wait_until([&] { return visitor.report()["has_ended"].boolean(); }, 7200));
  const Data watched = visitor.report();
  for (const char* value : {"score", "round", "classes", "cause"})
    EXPECT_EQ(watched[value].json(), flown[value].json());
  EXPECT_EQ(watched.find("differs_at"), nullptr);
}

TEST(HubRuns, AFlightWithAPauseAndAClassIsWatchedAsItWasFlown) {
  Visitor visitor(seasoned());
  visitor.enter("start");
  visitor.autoplay(20 * updates_per_second);
  visitor.choose({Key::escape});
  visitor.tap(Key::enter);
  visitor.autoplay(32 * updates_per_second);
  let_go(visitor);
  ASSERT_TRUE(visitor.wait_until([&] { return visitor.scene() == "debrief"; }, 3600));
  const Data flown = visitor.report();
  ASSERT_EQ(flown["classes"].integer(), 1);
  visitor.step(40);
  visitor.choose({Pad::down, Pad::down, Pad::a});
  expect_watched_as_flown(visitor, flown);
  EXPECT_EQ(visitor.career("flights"), 1);
}

TEST(HubRuns, ABestFlightKeepsItsRecordingWhateverTheBuildBecomes) {
  const Saves saves = seasoned();
  Visitor pilot(saves);
  const Data flown = fly_and_wreck(pilot, "start", 10);
  Visitor later(saves);
  later.enter("respec");
  later.enter("yes");
  later.enter("runs");
  later.choose({Key::enter, Key::enter});
  expect_watched_as_flown(later, flown);
}

TEST(HubRuns, AFriendRacesTheFileWithItsBuildAndIsPaidNothing) {
  const TempFolder temp;
  Saves saves = seasoned();
  Visitor pilot(saves);
  fly_and_wreck(pilot, "start", 10);
  temp.write("flight.run", must(SavedRun::load(saves, HighScores(saves).entries().front().run)).bytes());

  // The friend is in a flight of their own when the file comes.
  Visitor racer;
  racer.enter("start");
  racer.send({.kind = Event::Kind::drop, .detail = temp.path("flight.run")});
  racer.step();
  ASSERT_EQ(racer.scene(), "run");
  racer.choose({Key::down, Key::enter, Key::up});
  EXPECT_EQ(racer.scene(), "play");
  EXPECT_NEAR(racer.report()["ship"]["hp"].number(), 116, 0.01);
  ASSERT_TRUE(racer.wait_until([&] { return racer.scene() == "debrief"; }, 3600));
  EXPECT_LT(racer.report()["lead"].integer(), 0);
  EXPECT_EQ(racer.career("flights"), 1);
  racer.step(40);
  racer.choose({Key::enter});
  EXPECT_EQ(racer.scene(), "console");
}

TEST(HubRuns, TheDailyFlightIsTheSameForEveryoneAndHasItsOwnScores) {
  const auto flight_of = [](std::uint64_t seed, const Saves& saves) {
    Driver driver(program(), {.seed = seed, .saves = saves});
    driver.tap(Key::enter);
    driver.step(40);
    driver.type("daily");
    driver.tap(Key::enter);
    driver.step(40);
    driver.hold(Key::left, 15 * updates_per_second);
    const Data report = driver.report();
    driver.session().finish();
    EXPECT_EQ(driver.report()["career"]["flights"].integer(), 0);
    return report["ship"].json() + report["score"].json();
  };
  Saves saves = seasoned();
  EXPECT_EQ(flight_of(1, saves), flight_of(2, {}));
  EXPECT_EQ(HighScores(saves).best(), 0);
  EXPECT_GT(Visitor(saves).game<Hub>().daily_scores().best(), 0);
}

TEST(HubRuns, TheDaysBringEveryShip) {
  const Visitor visitor;
  std::set<const Ship*> ships;
  for (int day = 0; day < 40 && ships.size() < shipped().rules.ships.size(); ++day)
    ships.insert(Daily::of(visitor.game<Hub>(), day).loadout.ship);
  EXPECT_GE(ships.size(), 8U);
}

TEST(HubRuns, ALoadoutThatTheGameLacksIsRefusedByName) {
  const auto complaint = [](std::string_view field, const Data& value) {
    Data data = Loadout{.ship = &shipped().rules.ships.front()}.data();
    data.set(field, value);
    return failure([&] { Loadout::read(Data::parse(data.json(), "the loadout"), shipped().rules); });
  };
  EXPECT_THAT(complaint("ship", "Dodo"), HasSubstr("ship is not a ship of this game"));
  EXPECT_THAT(complaint("skills", Data::table({{"wings", 1}})),
              HasSubstr("skills.wings is not a passive of this game"));
  EXPECT_THAT(complaint("first_round", 0), HasSubstr("first_round must be from 1 to 99"));
}

}  // namespace
}  // namespace starpath::hub_test
