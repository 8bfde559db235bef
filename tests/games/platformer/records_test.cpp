// Progress, the menu of levels, medals and ghosts.
#include "games/platformer/playing.hpp"
#include "platformer/ghost.hpp"
#include "platformer/progress.hpp"

namespace platformer {
namespace {

using Records = Playing;

// As version 0.2 wrote it, with each level's number as its coins and ten times that as its seconds.
std::string first_version_of_progress(int finished) {
  std::string text = "{\n  \"version\": 1,\n  \"data\": {\n    \"finished\": [";
  for (int level = 1; level <= finished; ++level) {
    text += std::string(level > 1 ? "," : "") + "\n      {\n        \"coins\": " + std::to_string(level) +
            ",\n        \"seconds\": " + std::to_string(10 * level) + "\n      }";
  }
  return text + "\n    ]\n  }\n}\n";
}

TEST_F(Records, OfVersion1StayWithTheirLevelsAndKeepTheNextOneOpen) {
  const std::array titles{"The Room",        "Clover Hills", "Box Yard",    "Glimmer Grotto", "Heavy Going",
                          "The Long Way Up", "Cloudstep",    "Air Freight", "The Last Tower", "The Owl's Roost"};
  std::vector<std::string> titles_now{""};
  for (int level = 1; level <= level_count; ++level) titles_now.push_back(shipped(level).title);
  const auto number_now = [&](int before) {
    return static_cast<int>(std::ranges::find(titles_now, titles.at(before - 1)) - titles_now.begin());
  };
  for (int finished = 0; finished <= 9; ++finished) {
    folder.write("saves/progress.json", first_version_of_progress(finished));
    coinop::Saves store = saves();
    // A slow run changes no record, but stores them all in the present version.
    if (finished > 0) Progress(store).finish(1, {0, 99'999});
    const Progress progress(store);
    EXPECT_EQ(progress.reached(), number_now(finished + 1));
    for (int level = 1; level <= finished; ++level) {
      const Progress::Record record = progress.record(number_now(level)).value_or(Progress::Record{});
      EXPECT_EQ(record.coins, level);
      EXPECT_EQ(record.hundredths, 1000 * level);
    }
    EXPECT_FALSE(progress.record(4));
    EXPECT_THAT(store.notices(), IsEmpty());
  }
}

TEST_F(Records, KeepTheBestOfEachPartAndStaySmall) {
  coinop::Saves store = saves();
  Progress progress(store);
  for (int level = 1; level <= level_count; ++level) progress.finish(level, {5, 3000, true});
  progress.finish(2, {9, 3100, false});
  progress.finish(2, {1, 2999, false});
  const Progress::Record record = Progress(store).record(2).value_or(Progress::Record{});
  EXPECT_EQ(record.coins, 9);
  EXPECT_EQ(record.hundredths, 2999);
  EXPECT_TRUE(record.has_gem);
  EXPECT_EQ(progress.reached(), level_count);
  EXPECT_LT(folder.read("saves/progress.json").size(), 2000U);
}

TEST_F(Records, AreSavedAtOnceAndTheNextRunGoesOnFromThem) {
  Driver first = resume();
  ASSERT_TRUE(clears(first));
  EXPECT_EQ(saved().items()[0]["coins"].integer(), number(first, "coins"));
  EXPECT_EQ(saved().items()[0]["hundredths"].integer(), number(first, "hundredths"));
  Driver second = resume();
  EXPECT_EQ(state(second), "picking");
  second.tap(Key::enter);
  EXPECT_EQ(state(second), "playing");
  EXPECT_EQ(number(second, "level"), 2);
}

TEST_F(Records, ThatAreDamagedStartAtTheFirstLevel) {
  for (const char* text : {R"({"version": 1, "data": {"finished": [{"coins": -1}]}})",
                           R"({"version": 2, "data": {"reached": 17, "latest": 1, "finished": []}})"}) {
    folder.write("saves/progress.json", text);
    Driver driver = open();
    EXPECT_THAT(coinop::warnings([&] { driver.tap(Key::enter); }), HasSubstr("progress.json"));
    EXPECT_EQ(state(driver), "playing");
    EXPECT_EQ(number(driver, "level"), 1);
  }
}

TEST_F(Records, TheMenuOffersOnlyLevelsThatWereReachedByKeyPadOrPointer) {
  Driver driver = resume(6);
  for (const auto& [button, level] : std::vector<std::pair<coinop::Button, int>>{{Key::right, 1},
                                                                                 {Key::up, 1},
                                                                                 {Pad::down, 5},
                                                                                 {Key::down, 6},
                                                                                 {Pad::up, 2},
                                                                                 {Key::left, 1},
                                                                                 {Key::left, 6}}) {
    driver.tap(button);
    driver.step();
    EXPECT_EQ(number(driver, "level"), level);
  }
  driver.click({530, 210});
  EXPECT_EQ(state(driver), "picking");
  driver.click({530, 130});
  EXPECT_EQ(state(driver), "playing");
  EXPECT_EQ(number(driver, "level"), 3);
}

TEST(Times, AreWrittenInHundredthsAndEarnAMedalUpToItsLimit) {
  EXPECT_EQ(time_text(5), "0.05");
  EXPECT_EQ(time_text(5999), "59.99");
  EXPECT_EQ(time_text(6710), "1:07.10");
  const MedalTimes times{{300, 200, 100}};
  EXPECT_EQ(times.medal_for(100), Medal::gold);
  EXPECT_EQ(times.medal_for(101), Medal::silver);
  EXPECT_EQ(times.medal_for(300), Medal::bronze);
  EXPECT_EQ(times.medal_for(301), Medal::none);
}

using Ghosts = Playing;

TEST_F(Ghosts, GoWhereTheRunWent) {
  Stage run(shipped(4));
  Pilot pilot({.hurries = true});
  Ghost trail;
  trail.follow(run);
  std::vector<Figure> figures{figure_of(run)};
  while (run.state() == Stage::State::playing) {
    run.update(pilot.steer(run));
    trail.follow(run);
    figures.push_back(figure_of(run));
  }
  coinop::Saves store = saves();
  trail.save(store, 4);
  EXPECT_LT(folder.read("saves/ghost-4.json").size(), 3000U);
  const Ghost ghost = Ghost::load(store, 4).value_or(Ghost{});
  ASSERT_EQ(ghost.hundredths(), run.hundredths());
  for (std::size_t update = 0; update < figures.size(); ++update)
    ASSERT_LT(distance(ghost.at(static_cast<double>(update) / 60).feet, figures[update].feet), 20) << update;
  EXPECT_EQ(ghost.at(999).pose, Pose::cheer);
}

TEST_F(Ghosts, AreDrawnChangeNothingElseAndGiveWayOnlyToAQuickerRun) {
  const auto play = [this](int dawdle) {
    Driver driver = resume(2);
    driver.tap(Key::enter);
    driver.step(dawdle);
    driver.autoplay(60);
    const std::uint64_t picture = driver.session().hash();
    EXPECT_TRUE(clears(driver));
    return std::pair(driver.report().json(), picture);
  };
  const auto alone = play(20);
  const std::string ghost = folder.read("saves/ghost-2.json");
  const auto haunted = play(20);
  EXPECT_EQ(haunted.first, alone.first);
  EXPECT_NE(haunted.second, alone.second);
  play(200);
  EXPECT_EQ(folder.read("saves/ghost-2.json"), ghost);
  play(0);
  EXPECT_NE(folder.read("saves/ghost-2.json"), ghost);
}

// A damaged save warns when it is read, which shows when that is.
TEST_F(Ghosts, AreReadOnlyForTheLevelThatIsPlayedAndMayBeDamaged) {
  for (const std::string path : {"", "1 2", "1 2 0", "1 2 99", "1 2 x", "1,2,1", "99999999999 0 1"}) {
    for (const std::string name : {"ghost-1", "ghost-2"})
      saves().store(name, 1, Data::table({{"hundredths", 1}, {"path", path}}));
    std::optional<Driver> driver;
    EXPECT_THAT(coinop::warnings([&] { driver.emplace(resume(2)).tap({Key::left, Key::right}); }), IsEmpty());
    EXPECT_THAT(coinop::warnings([&] { driver->tap(Key::enter); }),
                testing::AllOf(HasSubstr("ghost-2.json"), testing::Not(HasSubstr("ghost-1"))))
        << path;
  }
}

}  // namespace
}  // namespace platformer
